#include "bars.h"

#include "pieces.h"
#include "shape.h"
#include "unite.h"

constexpr float SLASH_RISE = 0.62f;  /* over its run: 32 degrees */
constexpr float SLASH_LEVEL = 0.51f; /* of the letter's height */
constexpr float SLASH_WEIGHT = 0.9f; /* of the stem, at most */
constexpr float MAX_SLASH_WEIGHT = 125.0f;
constexpr float SLASH_MARGIN = 8.0f; /* keeps łł apart */

/* How far the slash shows beside the stem: further in a face that is loosely set, and over a
 * foot. */
constexpr float MIN_REACH = 62.0f;
constexpr float MAX_REACH = 105.0f;
constexpr float FOOT_SHARE = 0.5f;

/* Maps each point of @outline to x * @x_axis + y * @y_axis. */
static void map_outline(GwOutline *outline, GwPoint x_axis, GwPoint y_axis)
{
    for (guint i = 0; i < outline->len; i++) {
        GwSegment *segment = gw_outline_segment(outline, i);
        GwPoint *points[] = {&segment->controls[0], &segment->controls[1], &segment->end};
        for (gsize p = 0; p < G_N_ELEMENTS(points); p++)
            *points[p] = gw_point_add(gw_point_scale(x_axis, points[p]->x),
                                      gw_point_scale(y_axis, points[p]->y));
    }
}

static void centre_on(GwOutline *outline, GwPoint centre)
{
    GwPoint offset = gw_point_sub(centre, gw_box_centre(gw_outline_bounds(outline)));
    gw_outline_place(outline, (GwPlacement){1, offset});
}

/* Some hyphens rise, and some lean with their font. */
static GwOutline *straighten(const GwHabits *habits, const GwGlyph *hyphen)
{
    GwOutline *bar = g_array_copy(hyphen->outline);
    map_outline(bar, (GwPoint){1, 0}, (GwPoint){-habits->slant, 1});
    g_autoptr(GwShape) shape = gw_shape_new(bar, 0);
    float x = gw_box_centre(shape->box).x, step = gw_box_width(shape->box) / 4;
    GwSpan left = gw_shape_lowest_stroke(shape, x - step);
    GwSpan right = gw_shape_lowest_stroke(shape, x + step);
    float rise = (right.start + right.end - left.start - left.end) / (4 * step);
    if (isfinite(rise))
        map_outline(bar, (GwPoint){1, -rise}, (GwPoint){0, 1});
    return bar;
}

/* It has the ends and the roughness of @hyphen. */
static GwOutline *make_slash(const GwHabits *habits, const GwGlyph *hyphen, float run, float stem)
{
    GwOutline *slash = straighten(habits, hyphen);
    GwBox box = gw_outline_bounds(slash);
    float height = MAX(gw_box_height(box), 1), stretch = run / MAX(gw_box_width(box), 1);
    float weight = MIN(height * hypotf(1, SLASH_RISE), MIN(SLASH_WEIGHT * stem, MAX_SLASH_WEIGHT));
    map_outline(slash, (GwPoint){stretch, SLASH_RISE * stretch}, (GwPoint){0, weight / height});
    map_outline(slash, (GwPoint){1, 0}, (GwPoint){habits->slant, 1});
    return slash;
}

GwGlyph *gw_slash_letter(const GwHabits *habits, gunichar character, const GwGlyph *letter,
                         const GwGlyph *hyphen)
{
    g_autoptr(GwShape) shape = gw_shape_new(letter->outline, habits->slant);
    float y = SLASH_LEVEL * shape->box.top;
    GwSpan stem = gw_shape_span(shape, y, y);
    if (stem.start > stem.end)
        stem = (GwSpan){shape->box.left, shape->box.right};
    /* Slanted letters are spaced at half the x-height. */
    float lean = habits->slant * habits->x_height / 2;
    float reach = CLAMP(stem.start + lean, MIN_REACH, MAX_REACH);
    GwSpan span = {stem.start - reach,
                   stem.end + MAX(reach, FOOT_SHARE * (shape->box.right - stem.end))};
    g_autoptr(GwOutline) parts =
        make_slash(habits, hyphen, span.end - span.start, stem.end - stem.start);
    y += SLASH_RISE * (span.end - stem.end - reach) / 2;
    centre_on(parts, (GwPoint){(span.start + span.end) / 2 + habits->slant * y, y});
    gw_add_piece(parts, letter->outline, (GwPoint){});

    GwGlyph *glyph =
        gw_glyph_new(character, GW_ORIGIN_COMPOSED, gw_outline_unite(parts), letter->advance);
    if (habits->fixed_advance > 0)
        return glyph;
    float indent = rintf(MAX(SLASH_MARGIN - span.start - lean, 0));
    gw_outline_place(glyph->outline, (GwPlacement){1, {indent, 0}});
    glyph->advance = indent + MAX(letter->advance, rintf(span.end + lean + SLASH_MARGIN));
    return glyph;
}

GwGlyph *gw_make_minus(const GwHabits *habits, gunichar character, const GwGlyph *equals,
                       const GwGlyph *plus)
{
    GwPoint centre = gw_box_centre(gw_outline_bounds(equals->outline));
    GwOutline *bar = gw_keep_below(equals->outline, centre.y);
    if (bar == nullptr)
        return nullptr;
    float y = gw_box_centre(gw_outline_bounds(plus->outline)).y;
    centre_on(bar, (GwPoint){centre.x + habits->slant * (y - centre.y), y});
    return gw_glyph_new(character, GW_ORIGIN_COMPOSED, bar, equals->advance);
}
