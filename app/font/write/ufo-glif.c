#include "ufo-glif.h"

#include "glyph-order.h"
#include "marks.h"
#include "xml.h"

/* A join is smooth if rounding explains its bend, and the bend is slight. */
constexpr float MAX_SMOOTH_OFFSET = 1.0f;
constexpr float MIN_SMOOTH_COSINE = 0.99f;

/* By GwAnchorKind. A mark's own anchor keeps the underscore. */
static const char *const anchor_names[GW_N_ANCHORS] = {"_top", "_bottom", "_ogonek"};

static void put_position(GString *glif, GwPoint point)
{
    gw_xml_put_attribute(glif, "x", point.x);
    gw_xml_put_attribute(glif, "y", point.y);
}

static void put_point(GString *glif, GwPoint point, const char *attributes)
{
    put_position(g_string_append(glif, "      <point"), point);
    g_string_append(g_string_append(glif, attributes), "/>\n");
}

static bool is_smooth(const GwOutline *outline, guint before, guint after)
{
    const GwSegment *in = gw_outline_segment(outline, before);
    const GwSegment *out = gw_outline_segment(outline, after);
    if (in->verb == GW_LINE && out->verb == GW_LINE)
        return false;
    GwPoint from = in->verb == GW_LINE ? in[-1].end : in->controls[in->verb - GW_QUAD];
    GwPoint to = out->verb == GW_LINE ? out->end : out->controls[0];
    GwLine chord = {from, gw_point_direction(from, to)};
    return fabsf(gw_line_offset(chord, in->end)) <= MAX_SMOOTH_OFFSET &&
           gw_point_dot(gw_point_direction(from, in->end), gw_point_direction(in->end, to)) >=
               MIN_SMOOTH_COSINE;
}

static void put_end(GString *glif, const GwOutline *outline, guint index, guint next)
{
    static const char *const types[2][2] = {{" type=\"curve\"", " type=\"curve\" smooth=\"yes\""},
                                            {" type=\"line\"", " type=\"line\" smooth=\"yes\""}};
    const GwSegment *segment = gw_outline_segment(outline, index);
    put_point(glif, segment->end, types[segment->verb == GW_LINE][is_smooth(outline, index, next)]);
}

/* Quadratic curves become the same curves as cubic ones, which compilers need to join overlaps. */
static void put_contour(GString *glif, const GwOutline *outline, guint first, guint last)
{
    g_string_append(glif, "    <contour>\n");
    put_end(glif, outline, last, first);
    for (guint i = first; i <= last; i++) {
        if (gw_outline_segment(outline, i)->verb != GW_LINE) {
            GwPoint curve[4];
            gw_outline_get_cubic(outline, i, curve);
            put_point(glif, curve[1], "");
            put_point(glif, curve[2], "");
        }
        if (i < last)
            put_end(glif, outline, i, i + 1);
    }
    g_string_append(glif, "    </contour>\n");
}

static void put_contours(GString *glif, const GwOutline *outline)
{
    for (guint move = 0, last = 0; move < outline->len; move = ++last) {
        while (last + 1 < outline->len && gw_outline_segment(outline, last + 1)->verb != GW_MOVE)
            last++;
        if (last > move)
            put_contour(glif, outline, move + 1, last);
    }
}

static void put_component(GString *glif, GwComponent component)
{
    g_string_append_printf(glif, "    <component base=\"%s\"",
                           gw_character_name(component.character).text);
    if (component.offset.x != 0)
        gw_xml_put_attribute(glif, "xOffset", component.offset.x);
    if (component.offset.y != 0)
        gw_xml_put_attribute(glif, "yOffset", component.offset.y);
    g_string_append(glif, "/>\n");
}

static void put_anchor(GString *glif, const char *name, GwAnchor anchor)
{
    if (!anchor.is_set)
        return;
    put_position(g_string_append(glif, "  <anchor"), anchor.at);
    g_string_append_printf(glif, " name=\"%s\"/>\n", name);
}

GString *gw_glif_new(const GwFont *font, guint id)
{
    const GwGlyph *glyph = gw_font_get_glyph(font, id);
    GString *glif = gw_xml_new();
    g_string_append_printf(glif, "<glyph name=\"%s\" format=\"2\">\n  <advance width=\"%d\"/>\n",
                           gw_font_get_glyph_name(font, id).text, (int) glyph->advance);
    if (id != 0)
        g_string_append_printf(glif, "  <unicode hex=\"%04X\"/>\n", glyph->character);
    for (GwAnchorKind kind = 0; kind < GW_N_ANCHORS; kind++) {
        if (gw_glyph_attaches_to(glyph, kind))
            put_anchor(glif, anchor_names[kind], glyph->anchors[kind]);
        put_anchor(glif, anchor_names[kind] + 1, gw_glyph_get_seat(glyph, kind));
    }
    g_string_append(glif, "  <outline>\n");
    for (guint i = 0; i < glyph->n_components; i++)
        put_component(glif, glyph->components[i]);
    if (glyph->n_components == 0)
        put_contours(glif, glyph->outline);
    return g_string_append(glif, "  </outline>\n</glyph>\n");
}
