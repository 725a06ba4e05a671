// Winograd's F(TILE x TILE, 3x3): a patch of PATCH x PATCH inputs gives a tile of outputs, through
// one matrix product for each of the patch's planes.
layout(constant_id = 2) const int TILE = 4;
const int PATCH = TILE + 2;

// The tile and quad of this invocation; false past the end.
bool find_own_tile(Shape image, out Place tile)
{
    Shape tiles = Shape(0, ceiling_of(image.h, TILE), ceiling_of(image.w, TILE), image.quads);
    tile = place_of(tiles, invocation());
    return tile.n < image.n;
}
