#include "reshape.h"

#include "offset.h"
#include "tidy.h"
#include "unite.h"

/* In font units. */
constexpr float OVERSHOOT_ZONE = 25.0f;
constexpr float EXTREMUM_SLACK = 0.8f;
constexpr float MERGE_TOLERANCE = 0.8f;
constexpr float CRUMB_SIZE = 2.5f;

/* Takes @united. */
static GwPath *tidy(GwOutline *united)
{
    GwPath *path = gw_path_new_from_outline(united);
    g_array_unref(united);
    gw_path_add_extrema(path, EXTREMUM_SLACK);
    gw_path_merge_curves(path, MERGE_TOLERANCE);
    gw_path_remove_crumbs(path, CRUMB_SIZE);
    return path;
}

GwPoint gw_glyphs_measure_strokes(const GPtrArray *glyphs, bool is_full_width, guint count)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify) g_ptr_array_unref);
    for (guint i = 0; i < glyphs->len && paths->len < count; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        if (g_unichar_isalnum(glyph->character) &&
            gw_character_is_full_width(glyph->character) == is_full_width)
            g_ptr_array_add(paths, tidy(gw_outline_unite(glyph->outline)));
    }
    return gw_measure_strokes((GwPath **) paths->pdata, paths->len);
}

void gw_glyph_transform(GwGlyph *glyph, float scale, float slant)
{
    g_autoptr(GwPath) path = gw_path_new_from_outline(glyph->outline);
    gw_path_transform(path, (GwPoint){scale, 1}, slant);
    gw_path_add_extrema(path, EXTREMUM_SLACK);
    gw_path_merge_curves(path, MERGE_TOLERANCE);
    gw_path_store(path, glyph->outline);
    for (int kind = 0; kind < GW_N_ANCHORS; kind++) {
        GwPoint *at = &glyph->anchors[kind].at;
        at->x = at->x * scale + at->y * slant;
    }
}

static GwSwelling plan_swelling(const GwGlyph *glyph, float x_height)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    /* Dots, dashes and marks grow all round, away from the line that they are beside. */
    if (gw_box_height(box) < GW_SMALL_GLYPH && box.top < -OVERSHOOT_ZONE)
        return (GwSwelling){.rise = -1};
    if (gw_box_height(box) < GW_SMALL_GLYPH)
        return (GwSwelling){
            .rise = box.bottom > x_height || fabsf(box.bottom) < OVERSHOOT_ZONE ? 1 : 0};
    bool is_lower = g_unichar_islower(glyph->character) && box.bottom < x_height / 2;
    float bottom = g_unichar_isalpha(glyph->character) && box.top > GW_SMALL_GLYPH
                       ? MAX(box.bottom, 0)
                       : box.bottom;
    return (GwSwelling){.low = bottom + OVERSHOOT_ZONE,
                        .high = (is_lower ? MIN(box.top, x_height) : box.top) - OVERSHOOT_ZONE};
}

static guint count_holes(const GwPath *path)
{
    guint count = 0;
    for (guint l = 0; l < path->len; l++)
        count += gw_loop_area(path->pdata[l]) < 0;
    return count;
}

/* No counter may fill. In a letter, nor may pieces join or part, or an opening close; the strokes
 * of a full-width character may well do so. */
static bool is_intact(const GwGlyph *glyph, const GwPath *before, const GwPath *after, bool thins)
{
    if (gw_character_is_full_width(glyph->character))
        return thins ? after->len - count_holes(after) >= before->len - count_holes(before)
                     : count_holes(after) >= count_holes(before);
    return count_holes(after) == count_holes(before) && after->len == before->len;
}

void gw_glyph_swell(GwGlyph *glyph, GwPoint gain, float stroke_share, float x_height)
{
    static const float strengths[] = {1, 0.85f, 0.7f};
    GwSwelling swelling = plan_swelling(glyph, x_height);
    GwOutline *outline = glyph->outline;
    g_autoptr(GwPath) regular = tidy(gw_outline_unite(outline));
    for (gsize i = 0; i < G_N_ELEMENTS(strengths); i++) {
        gw_path_store(regular, outline);
        g_autoptr(GwPath) swollen = gw_path_new_from_outline(outline);
        swelling.amount = gw_point_scale(gain, strengths[i]);
        swelling.stroke_share = stroke_share * (gain.x < 0 ? strengths[i] : 1);
        gw_path_swell(swollen, &swelling);
        gw_path_store(swollen, outline);
        g_autoptr(GwPath) changed = tidy(gw_outline_unite_positive(outline));
        /* A glyph that is thinner than its font's others could vanish. */
        gw_path_store(changed->len > 0 ? changed : regular, outline);
        if (is_intact(glyph, regular, changed, gain.x < 0))
            return;
    }
}
