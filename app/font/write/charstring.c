#include "charstring.h"

#include "cff-data.h"
#include "grid.h"
#include "sfnt.h"

enum {
    RLINETO = 5,
    HLINETO = 6,
    VLINETO = 7,
    RRCURVETO = 8,
    ENDCHAR = 14,
    RMOVETO = 21,
    VHCURVETO = 30,
    HVCURVETO = 31,
};

#define put_operation(bytes, code, ...)                                                            \
    put_arguments(bytes, code, (const float[]){__VA_ARGS__},                                       \
                  sizeof((float[]){__VA_ARGS__}) / sizeof(float))

static void put_arguments(GByteArray *bytes, guint code, const float *values, gsize count)
{
    for (gsize i = 0; i < count; i++)
        gw_cff_put_integer(bytes, (int) values[i]);
    gw_put8(bytes, code);
}

static void put_line(GByteArray *bytes, GwPoint step)
{
    if (step.y == 0)
        put_operation(bytes, HLINETO, step.x);
    else if (step.x == 0)
        put_operation(bytes, VLINETO, step.y);
    else
        put_operation(bytes, RLINETO, step.x, step.y);
}

static void put_curve(GByteArray *bytes, GwPoint start, const GwSegment *segment)
{
    GwPoint a = gw_point_sub(segment->controls[0], start);
    GwPoint b = gw_point_sub(segment->controls[1], segment->controls[0]);
    GwPoint c = gw_point_sub(segment->end, segment->controls[1]);
    if (a.y == 0 && c.x == 0)
        put_operation(bytes, HVCURVETO, a.x, b.x, b.y, c.y);
    else if (a.x == 0 && c.y == 0)
        put_operation(bytes, VHCURVETO, a.y, b.x, b.y, c.x);
    else
        put_operation(bytes, RRCURVETO, a.x, a.y, b.x, b.y, c.x, c.y);
}

static GwOutline *whole_cubics(const GwOutline *outline)
{
    GwOutline *cubics = g_array_copy((GwOutline *) outline);
    for (guint i = 0; i < outline->len; i++) {
        if (gw_outline_segment(outline, i)->verb != GW_QUAD)
            continue;
        GwPoint curve[4];
        gw_outline_get_cubic(outline, i, curve);
        *gw_outline_segment(cubics, i) = (GwSegment){GW_CUBIC, {curve[1], curve[2]}, curve[3]};
    }
    gw_outline_round(cubics);
    return cubics;
}

static GwCharstringBoxes measure(const GwOutline *outline)
{
    GwBox ink = gw_outline_bounds(outline);
    ink = (GwBox){rintf(ink.left), rintf(ink.bottom), rintf(ink.right), rintf(ink.top)};
    GwBox points = ink;
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            gw_box_include(&points, segment->controls[control]);
    }
    return (GwCharstringBoxes){ink, points};
}

GwCharstringBoxes gw_charstring_append(GByteArray *bytes, const GwGlyph *glyph)
{
    g_autoptr(GwOutline) outline = whole_cubics(glyph->outline);
    /* CFF has no components, and a copy of the designer's letter need not repeat its faults. */
    if (glyph->n_components > 0)
        gw_outline_fit_grid(outline);
    gw_cff_put_integer(bytes, (int) glyph->advance);
    GwPoint pen = {};
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        bool is_last = i + 1 == outline->len || segment[1].verb == GW_MOVE;
        if (is_last && segment->verb == GW_LINE)
            continue; /* Contours close themselves, and leave the pen where it was. */
        GwPoint step = gw_point_sub(segment->end, pen);
        if (segment->verb == GW_MOVE)
            put_operation(bytes, RMOVETO, step.x, step.y);
        else if (segment->verb == GW_LINE)
            put_line(bytes, step);
        else
            put_curve(bytes, pen, segment);
        pen = segment->end;
    }
    gw_put8(bytes, ENDCHAR);
    return measure(outline);
}
