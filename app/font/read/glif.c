#include "glif.h"

#include "markup.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GwPoint at;
    const char *type; /* nullptr off the curve */
} Point;

static bool read_position(const GwElement *element, GwPoint *point)
{
    *point = (GwPoint){gw_parse_number(gw_element_get(element, "x"), NAN),
                       gw_parse_number(gw_element_get(element, "y"), NAN)};
    return !isnan(point->x + point->y);
}

static bool read_anchor(GwGlif *glif, const GwElement *element)
{
    static const char *const names[GW_N_ANCHORS] = {"top", "bottom", "ogonek"};
    const char *name = gw_element_get(element, "name");
    for (int kind = 0; name != nullptr && kind < GW_N_ANCHORS; kind++) {
        GwAnchor *anchor = *name == '_' ? &glif->attachments[kind] : &glif->seats[kind];
        if (g_str_equal(name + (*name == '_'), names[kind]))
            return anchor->is_set = read_position(element, &anchor->at);
    }
    return true;
}

/* Between two quadratic controls, a point on the curve is implied. */
static void add_quadratics(GwOutline *outline, const Point *controls, guint count, GwPoint end)
{
    for (guint i = 0; i < count; i++) {
        GwPoint to = i + 1 < count ? gw_point_mix(controls[i].at, controls[i + 1].at, 0.5f) : end;
        gw_outline_add(outline, (GwSegment){GW_QUAD, {controls[i].at}, to});
    }
}

static bool add_segment(GwOutline *outline, const Point *controls, guint count, Point end)
{
    bool is_curve = g_str_equal(end.type, "curve");
    if (!is_curve && !g_str_equal(end.type, "qcurve") &&
        (!g_str_equal(end.type, "line") || count > 0))
        return false;
    if (count == 0)
        gw_outline_add(outline, (GwSegment){GW_LINE, .end = end.at});
    else if (is_curve && count == 2)
        gw_outline_add(outline, (GwSegment){GW_CUBIC, {controls[0].at, controls[1].at}, end.at});
    else
        add_quadratics(outline, controls, count, end.at);
    return !is_curve || count <= 2;
}

static bool add_closed_contour(GwOutline *outline, GArray *points)
{
    guint count = points->len, first = 0;
    while (first < count && g_array_index(points, Point, first).type == nullptr)
        first++;
    if (first == count) { /* TrueType needs no point on the curve at all. */
        const Point *controls = (const Point *) points->data;
        Point implied = {gw_point_mix(controls[count - 1].at, controls[0].at, 0.5f), "qcurve"};
        g_array_append_val(points, implied);
    }
    /* Going round again as far as the first point on the curve closes the contour. */
    for (guint i = 0; i <= first; i++) {
        Point again = g_array_index(points, Point, i);
        g_array_append_val(points, again);
    }
    const Point *all = (const Point *) points->data;
    gw_outline_add(outline, (GwSegment){GW_MOVE, .end = all[first].at});
    for (guint start = first + 1, i = start; i < points->len; i++) {
        if (all[i].type == nullptr)
            continue;
        if (!add_segment(outline, all + start, i - start, all[i]))
            return false;
        start = i + 1;
    }
    return true;
}

static bool read_contour(GwGlif *glif, const GwElement *contour)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Point));
    for (const GwElement *element = contour->children; element != nullptr;
         element = element->next) {
        Point point = {.type = gw_element_get(element, "type")};
        if (!read_position(element, &point.at))
            return false;
        if (g_strcmp0(point.type, "offcurve") == 0)
            point.type = nullptr;
        g_array_append_val(points, point);
    }
    if (points->len == 1) /* the first version's way to give an anchor */
        return read_anchor(glif, contour->children);
    return points->len == 0 || g_strcmp0(g_array_index(points, Point, 0).type, "move") == 0 ||
           add_closed_contour(glif->outline, points);
}

static bool read_component(GwGlif *glif, const GwElement *element)
{
    static const char *const names[] = {"xScale", "xyScale", "yxScale",
                                        "yScale", "xOffset", "yOffset"};
    double terms[] = {1, 0, 0, 1, 0, 0}, sum = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(terms); i++)
        sum += terms[i] = gw_parse_number(gw_element_get(element, names[i]), (float) terms[i]);
    GwGlifComponent component = {g_strdup(gw_element_get(element, "base")),
                                 {terms[0], terms[1], terms[2], terms[3], terms[4], terms[5]}};
    g_array_append_val(glif->components, component);
    return component.base != nullptr && !isnan(sum);
}

static bool read_character(GwGlif *glif, const GwElement *element)
{
    const char *hex = gw_element_get(element, "hex");
    char *end = nullptr;
    guint64 code = hex != nullptr ? g_ascii_strtoull(hex, &end, 16) : 0;
    if (end == hex || code > 0x10ffff)
        return false;
    g_array_append_vals(glif->characters, &(gunichar){code}, 1);
    return true;
}

static bool read_children(GwGlif *glif, const GwElement *parent, GError **error)
{
    for (const GwElement *element = parent->children; element != nullptr; element = element->next) {
        bool is_sound = true;
        if (gw_element_is(element, "outline") && !read_children(glif, element, error))
            return false;
        if (gw_element_is(element, "advance")) {
            glif->advance = gw_parse_number(gw_element_get(element, "width"), 0);
            is_sound = !isnan(glif->advance);
        } else if (gw_element_is(element, "unicode")) {
            is_sound = read_character(glif, element);
        } else if (gw_element_is(element, "anchor")) {
            is_sound = read_anchor(glif, element);
        } else if (gw_element_is(element, "contour")) {
            is_sound = read_contour(glif, element);
        } else if (gw_element_is(element, "component")) {
            is_sound = read_component(glif, element);
        }
        if (!is_sound) {
            g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                        _("one <%s> is not valid"), element->name);
            return false;
        }
    }
    return true;
}

static void clear_component(gpointer data)
{
    g_free(((GwGlifComponent *) data)->base);
}

GwGlif *gw_glif_parse(GBytes *xml, GError **error)
{
    g_autoptr(GwElement) root = gw_markup_parse(xml, "glyph", error);
    g_autoptr(GwGlif) glif = g_new0(GwGlif, 1);
    glif->characters = g_array_new(false, false, sizeof(gunichar));
    glif->outline = gw_outline_new();
    glif->components = g_array_new(false, false, sizeof(GwGlifComponent));
    g_array_set_clear_func(glif->components, clear_component);
    return root != nullptr && read_children(glif, root, error) ? g_steal_pointer(&glif) : nullptr;
}

void gw_glif_free(GwGlif *glif)
{
    g_array_unref(glif->characters);
    g_array_unref(glif->outline);
    g_array_unref(glif->components);
    g_free(glif);
}
