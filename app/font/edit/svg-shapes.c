#include "svg-shapes.h"

#include "unite.h"

/* Uniting takes quadratic time, and no glyph has this many. */
constexpr int MAX_SEGMENTS = 4000;
constexpr double MAX_NUMBER = 1e6;
constexpr int MAX_DEPTH = 64;

typedef struct {
    const char *text;
    GwOutline *outline;
    GwPoint start, at;
    GwSegment last;
} Pen;

static void skip_separators(const char **text)
{
    *text += strspn(*text, " \t\r\n,");
}

static bool read_number(const char **text, double *number)
{
    skip_separators(text);
    char *end = nullptr;
    *number = g_ascii_strtod(*text, &end);
    bool found = end != *text;
    *text = end;
    return found && fabs(*number) < MAX_NUMBER;
}

static bool read_coordinate(Pen *pen, float origin, float *coordinate)
{
    double number = 0;
    if (!read_number(&pen->text, &number))
        return false;
    *coordinate = origin + (float) number;
    return true;
}

static bool read_point(Pen *pen, GwPoint origin, GwPoint *point)
{
    return read_coordinate(pen, origin.x, &point->x) && read_coordinate(pen, origin.y, &point->y);
}

/* Relative commands come back to the start only to within their rounding. */
static void close_contour(Pen *pen)
{
    GwSegment *last =
        pen->outline->len > 0 ? gw_outline_segment(pen->outline, pen->outline->len - 1) : nullptr;
    if (last != nullptr && gw_point_distance(last->end, pen->start) < 0.02f)
        last->end = pen->start;
    else if (last != nullptr)
        gw_outline_add(pen->outline, (GwSegment){GW_LINE, .end = pen->start});
    pen->last = (GwSegment){GW_MOVE};
}

static GwPoint reflect_control(const Pen *pen, GwVerb verb)
{
    return pen->last.verb == verb ? gw_point_mix(pen->last.controls[verb - 2], pen->at, 2)
                                  : pen->at;
}

static bool read_segment(Pen *pen, char command, GwSegment *segment)
{
    GwPoint origin = g_ascii_islower(command) ? pen->at : (GwPoint){};
    char kind = g_ascii_toupper(command);
    *segment = (GwSegment){GW_LINE, .end = pen->at};
    if (kind == 'H')
        return read_coordinate(pen, origin.x, &segment->end.x);
    if (kind == 'V')
        return read_coordinate(pen, origin.y, &segment->end.y);
    if (kind == '\0' || strchr("MLQTCS", kind) == nullptr)
        return false;
    segment->verb = kind == 'M'                  ? GW_MOVE
                    : kind == 'L'                ? GW_LINE
                    : kind == 'Q' || kind == 'T' ? GW_QUAD
                                                 : GW_CUBIC;
    int control = 0;
    if (kind == 'T' || kind == 'S')
        segment->controls[control++] = reflect_control(pen, segment->verb);
    for (; control < (int) segment->verb - 1; control++)
        if (!read_point(pen, origin, &segment->controls[control]))
            return false;
    return read_point(pen, origin, &segment->end);
}

static GwOutline *read_path(const char *data)
{
    g_autoptr(GwOutline) outline = gw_outline_new();
    Pen pen = {data, outline};
    char command = '\0';
    for (skip_separators(&pen.text); *pen.text != '\0'; skip_separators(&pen.text)) {
        if (g_ascii_isalpha(*pen.text))
            command = *pen.text++;
        if (g_ascii_toupper(command) == 'Z') {
            close_contour(&pen);
            pen.at = pen.start;
            command = '\0';
            continue;
        }
        GwSegment segment;
        if (!read_segment(&pen, command, &segment) || outline->len > MAX_SEGMENTS ||
            (outline->len == 0 && segment.verb != GW_MOVE))
            return nullptr;
        if (segment.verb == GW_MOVE) {
            close_contour(&pen);
            pen.start = segment.end;
            command = command == 'm' ? 'l' : 'L';
        }
        gw_outline_add(outline, segment);
        pen.last = segment;
        pen.at = segment.end;
    }
    close_contour(&pen);
    return g_steal_pointer(&outline);
}

/* Editors write one of these three. */
static bool apply_transform(const char *text, cairo_matrix_t *matrix)
{
    const char *rest = strchr(text, '(');
    double n[6] = {};
    int count = 0;
    for (rest = rest != nullptr ? rest + 1 : ""; count < 6 && read_number(&rest, &n[count]);)
        count++;
    cairo_matrix_t own = {n[0], n[1], n[2], n[3], n[4], n[5]};
    if (g_str_has_prefix(text, "translate"))
        cairo_matrix_init_translate(&own, n[0], n[1]);
    else if (g_str_has_prefix(text, "scale"))
        cairo_matrix_init_scale(&own, n[0], n[count > 1]);
    else if (!g_str_has_prefix(text, "matrix"))
        return false;
    cairo_matrix_multiply(matrix, &own, matrix);
    return count > 0 && g_str_equal(rest, ")");
}

/* Whether a property with this value leaves a path as plain black ink. */
static bool is_plain_property(const char *name, const char *value)
{
    static const char *const plain[][2] = {
        {"fill", " #000000 #000 black "},
        {"fill-rule", " nonzero "},
        {"fill-opacity", " 1 "},
        {"opacity", " 1 "},
        {"stroke", " none "},
        {"display", " inline "},
        {"visibility", " visible "},
        {"clip-path", " none "},
        {"mask", " none "},
        {"filter", " none "},
    };
    g_autofree char *word = g_strconcat(" ", value, " ", nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        if (g_str_equal(name, plain[i][0]))
            return strstr(plain[i][1], word) != nullptr;
    return true;
}

static bool is_plain_style(const char *style)
{
    g_auto(GStrv) declarations = g_strsplit(style, ";", 0);
    for (char **declaration = declarations; *declaration != nullptr; declaration++) {
        g_auto(GStrv) parts = g_strsplit(*declaration, ":", 2);
        if (g_strv_length(parts) == 2 &&
            !is_plain_property(g_strstrip(parts[0]), g_strstrip(parts[1])))
            return false;
    }
    return true;
}

static bool read_attributes(const xmlNode *element, cairo_matrix_t *matrix)
{
    bool ok = true;
    for (const xmlAttr *each = element->properties; ok && each != nullptr; each = each->next) {
        /* Those of an editor's own namespace draw nothing. */
        if (each->ns != nullptr || each->children == nullptr)
            continue;
        if (each->children->type != XML_TEXT_NODE)
            return false;
        const char *name = (const char *) each->name, *value = (char *) each->children->content;
        ok = g_str_equal(name, "transform") ? apply_transform(value, matrix)
             : g_str_equal(name, "style")
                 ? is_plain_style(value)
                 : !g_str_equal(name, "class") && is_plain_property(name, value);
    }
    return ok;
}

static bool add_path(const xmlNode *path, const cairo_matrix_t *matrix, GwOutline *ink)
{
    g_autoptr(GwOutline) outline = read_path(gw_svg_get(path, "d"));
    if (outline == nullptr || ink->len > MAX_SEGMENTS)
        return false;
    gw_outline_transform(outline, matrix);
    GwBox box = gw_outline_bounds(outline);
    if (outline->len > 0 && !(gw_box_longer_side(box) < MAX_NUMBER))
        return false;
    /* Each path is filled by itself, whichever way it runs. */
    g_autoptr(GwOutline) united = gw_outline_unite(outline);
    g_array_append_vals(ink, united->data, united->len);
    return true;
}

static bool add_element(xmlNode *element, int depth, cairo_matrix_t matrix, GwOutline *ink)
{
    static const char *const unseen[] = {"title", "desc", "defs", "metadata", "namedview", nullptr};
    if (g_strv_contains(unseen, (const char *) element->name))
        return true;
    if (depth > MAX_DEPTH || !read_attributes(element, &matrix))
        return false;
    if (gw_svg_element_is(element, "path"))
        return add_path(element, &matrix, ink);
    bool ok = gw_svg_element_is(element, depth == 0 ? "svg" : "g");
    for (xmlNode *child = xmlFirstElementChild(element); ok && child != nullptr;
         child = xmlNextElementSibling(child))
        ok = add_element(child, depth + 1, matrix, ink);
    return ok;
}

GwOutline *gw_svg_read_shapes(xmlNode *svg)
{
    /* Entities are not expanded, and might hold ink. */
    if (svg->doc->intSubset != nullptr && svg->doc->intSubset->entities != nullptr)
        return nullptr;
    g_autoptr(GwOutline) ink = gw_outline_new();
    bool ok = add_element(svg, 0, (cairo_matrix_t){.xx = 1, .yy = 1}, ink);
    return ok && ink->len > 0 ? gw_outline_unite(ink) : nullptr;
}
