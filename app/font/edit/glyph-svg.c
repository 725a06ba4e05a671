#include "glyph-svg.h"

#include "svg-path.h"

GBytes *gw_glyph_to_svg(const GwGlyph *glyph)
{
    g_autofree char *path = gw_outline_to_path(glyph->outline);
    char *svg =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 -960 1000 1250'>"
                        "<path transform='scale(1 -1)' d='%s'/></svg>",
                        path);
    return g_bytes_new_take(svg, strlen(svg));
}

char *gw_glyph_svg_name(gunichar character)
{
    return g_strdup_printf("uni%04X.svg", character);
}
