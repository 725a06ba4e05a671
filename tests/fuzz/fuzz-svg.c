/* What we read of an SVG ourselves: gzip, data URIs, copies, CSS variables and our own glyph pages.
 */
#include "exported-page.h"
#include "fuzz.h"
#include "svg-path.h"
#include "svg-prepare.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_bytes_unref(gw_svg_prepare(bytes, &(const char *){}, nullptr));
    g_autoptr(GwOutline) outline = gw_outline_from_path("M 0 0L 500 0L 250 700L 0 0");
    GwGlyph *glyph = gw_exported_page_restore(
        &(GwTracedLetter){'A', outline, .canvas_height = 1000, .file = bytes});
    g_clear_pointer(&glyph, gw_glyph_unref);
    return 0;
}
