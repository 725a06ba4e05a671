/* A glyph's SVG as it comes back from an editor: its guides, transforms and path data. */
#include "fuzz.h"
#include "glyph-svg.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    GwGlyph *glyph = gw_glyph_from_svg(bytes, gw_glyph_svg_character(bytes));
    g_clear_pointer(&glyph, gw_glyph_unref);
    return 0;
}
