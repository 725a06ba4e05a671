#include "svg-glyphs.h"

#include "folder.h"
#include "glyph-order.h"
#include "xml.h"

/* Names that the importer reads, and that stay apart on disks that ignore case. */
static char *file_name(gunichar character)
{
    if (character < 0x80 && g_ascii_isalpha(character))
        return g_strdup_printf(g_ascii_isupper(character) ? "%c_.svg" : "%c.svg", character);
    return g_strdup_printf(character > 0xffff ? "u%X.svg" : "uni%04X.svg", character);
}

static void put_point(GString *svg, GwPoint point)
{
    gw_xml_put_number(g_string_append_c(svg, ' '), point.x);
    gw_xml_put_number(g_string_append_c(svg, ' '), -point.y);
}

static void put_path(GString *svg, const GwOutline *outline)
{
    g_string_append(svg, "  <path d=\"");
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        g_string_append_c(svg, "MLQC"[segment->verb]);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            put_point(svg, segment->controls[control]);
        put_point(svg, segment->end);
        if (i + 1 == outline->len || segment[1].verb == GW_MOVE)
            g_string_append_c(svg, 'Z');
    }
    g_string_append(svg, "\"/>\n");
}

/* Inkscape shows these, and measures them from the bottom left of the page. */
static void put_guides(GString *svg, const GwFontMetrics *metrics, int advance, int left)
{
    const struct {
        const char *label, *normal;
        int x, y;
    } guides[] = {
        {"baseline", "0,1", 0, 0},
        {"x-height", "0,1", 0, metrics->x_height},
        {"cap height", "0,1", 0, metrics->cap_height},
        {"origin", "1,0", 0, 0},
        {"advance", "1,0", advance, 0},
    };
    g_string_append(svg, "  <sodipodi:namedview>\n");
    for (gsize i = 0; i < G_N_ELEMENTS(guides); i++)
        g_string_append_printf(
            svg,
            "    <sodipodi:guide inkscape:label=\"%s\" position=\"%d,%d\" orientation=\"%s\"/>\n",
            guides[i].label, guides[i].x - left, guides[i].y - metrics->clip_bottom,
            guides[i].normal);
    g_string_append(svg, "  </sodipodi:namedview>\n");
}

/* The origin is the glyph's own. The page is as high as the font and as wide as the advance, or
 * wider where ink hangs over. */
static GString *drawing(const GwFont *font, const GwGlyph *glyph)
{
    GwBox ink = gw_outline_bounds(glyph->outline);
    int left = (int) floorf(fminf(ink.left, 0));
    int width = (int) ceilf(fmaxf(ink.right, glyph->advance)) - left;
    int height = font->metrics.clip_top - font->metrics.clip_bottom;
    GString *svg = gw_xml_new();
    g_string_append_printf(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\"\n"
        "     xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"\n"
        "     xmlns:sodipodi=\"http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd\"\n"
        "     width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" data-advance=\"%d\">\n"
        "  <title>%s, ",
        width, height, left, -font->metrics.clip_top, width, height, (int) glyph->advance,
        gw_character_name(glyph->character).text);
    gw_xml_put_text(svg, font->info.family);
    g_string_append(svg, "</title>\n");
    put_guides(svg, &font->metrics, (int) glyph->advance, left);
    put_path(svg, glyph->outline);
    return g_string_append(svg, "</svg>\n");
}

gboolean gw_svg_glyphs_write(const GwFont *font, const char *path, GError **error)
{
    g_autoptr(GwFolder) folder = gw_folder_open(path, NULL, error);
    if (folder == NULL)
        return FALSE;
    for (guint i = 0; i < font->glyphs->len; i++) {
        const GwGlyph *glyph = font->glyphs->pdata[i];
        g_autofree char *name = file_name(glyph->character);
        if (glyph->outline->len > 0)
            gw_folder_add(folder, name, drawing(font, glyph));
    }
    return gw_folder_commit(folder, error);
}
