#include "glyph-svg.h"

#include "charset.h"
#include "glyph-order.h"
#include "svg-shapes.h"
#include "xml.h"

char *gw_glyph_svg_name(gunichar character)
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
GString *gw_glyph_svg_new(const GwGlyph *glyph, const GwFontMetrics *metrics, const char *family)
{
    GwBox ink = gw_outline_bounds(glyph->outline);
    int left = (int) floorf(fminf(ink.left, 0));
    int width = (int) ceilf(fmaxf(ink.right, glyph->advance)) - left;
    int height = metrics->clip_top - metrics->clip_bottom;
    GString *svg = gw_xml_new();
    g_string_append_printf(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\"\n"
        "     xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"\n"
        "     xmlns:sodipodi=\"http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd\"\n"
        "     width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" data-advance=\"%d\"\n"
        "     data-character=\"%X\">\n"
        "  <title>%s, ",
        width, height, left, -metrics->clip_top, width, height, (int) lrintf(glyph->advance),
        glyph->character, gw_character_name(glyph->character).text);
    gw_xml_put_text(svg, family);
    g_string_append(svg, "</title>\n");
    put_guides(svg, metrics, (int) lrintf(glyph->advance), left);
    put_path(svg, glyph->outline);
    return g_string_append(svg, "</svg>\n");
}

GBytes *gw_glyph_to_svg(const GwGlyph *glyph)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, (gpointer) glyph);
    GwFontMetrics metrics = gw_font_metrics_measure(alone);
    return g_string_free_to_bytes(gw_glyph_svg_new(glyph, &metrics, "Glyphwright"));
}

/* One of a list of numbers, or NAN. */
static float read_number(const char *list, guint index)
{
    g_auto(GStrv) numbers = g_strsplit_set(list != NULL ? list : "", " ,", (int) index + 2);
    return g_strv_length(numbers) > index ? gw_parse_number(numbers[index], NAN) : NAN;
}

static float read_guide(const GwElement *svg, const char *label, guint axis)
{
    for (const GwElement *view = svg->children; view != NULL; view = view->next)
        for (const GwElement *guide = view->children; guide != NULL; guide = guide->next)
            if (gw_element_is(guide, "sodipodi:guide") &&
                g_strcmp0(gw_element_get(guide, "inkscape:label"), label) == 0)
                return read_number(gw_element_get(guide, "position"), axis);
    return NAN;
}

static float first_known(float number, float otherwise)
{
    return isnan(number) ? otherwise : number;
}

GwGlyph *gw_glyph_from_svg(GBytes *bytes, gunichar character)
{
    g_autoptr(GwElement) svg = gw_markup_parse(bytes, "svg", NULL);
    if (svg == NULL)
        return NULL;
    float advance = read_number(gw_element_get(svg, "data-advance"), 0);
    GwOutline *outline = advance >= 0 ? gw_svg_read_shapes(svg) : NULL;
    if (outline == NULL)
        return NULL;
    /* The guides stay with the drawing if the page is resized. Some editors drop them. */
    const char *page = gw_element_get(svg, "viewBox");
    float left = read_guide(svg, "origin", 0), baseline = read_guide(svg, "baseline", 1);
    GwPoint origin = {first_known(read_number(page, 0) + left, 0),
                      first_known(read_number(page, 1) + read_number(page, 3) - baseline, 0)};
    float cap_height = read_guide(svg, "cap height", 1) - baseline;
    /* An extended font is exported in its own units, and sizes Han by its own em. */
    float scale = !(cap_height >= 1) || fabsf(cap_height - GW_CAP_HEIGHT) < 0.5f ? 1
                  : gw_character_is_full_width(character) && advance >= 1
                      ? GW_UNITS_PER_EM / advance
                      : GW_CAP_HEIGHT / cap_height;
    advance = MAX(first_known(read_guide(svg, "advance", 0) - left, advance), 0);
    gw_outline_transform(
        outline, &(cairo_matrix_t){scale, 0, 0, -scale, -scale * origin.x, scale * origin.y});
    gw_outline_reverse(outline);
    return gw_glyph_new(character, GW_ORIGIN_PICTURE, outline, scale * advance);
}

gunichar gw_glyph_svg_character(GBytes *bytes)
{
    g_autoptr(GwElement) svg = gw_markup_parse(bytes, "svg", NULL);
    const char *code = svg != NULL ? gw_element_get(svg, "data-character") : NULL;
    guint64 character = 0;
    return code != NULL && g_ascii_string_to_unsigned(code, 16, 1, 0x10ffff, &character, NULL) &&
                   gw_character_is_drawable(character)
               ? character
               : 0;
}
