// Winograd's method for 3x3 filters: a patch of inputs gives a tile of outputs, through one matrix
// product for each of the patch's planes. PATCH is a GwWinograd of gpu/pack.h.
layout(constant_id = 2) const int PATCH = 6;
const int TILE = PATCH == 6 ? 4 : 2, STRIDE = PATCH == 5 ? 2 : 1;

// The tile and quad of this invocation; false past the end.
bool find_own_tile(Shape image, int side, out Place tile)
{
    Shape tiles = Shape(0, ceiling_of(image.h, side), ceiling_of(image.w, side), image.quads);
    tile = place_of(tiles, invocation());
    return tile.n < image.n;
}
