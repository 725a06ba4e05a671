#include "companion.h"

#include "offset.h"
#include "spacing.h"
#include "tidy.h"
#include "unite.h"

/* Each side of a stem or bar gains a share of its width, within limits in font units. */
#define STEM_GAIN 0.28f
#define BAR_GAIN 0.22f
#define MIN_STEM_GAIN 11.0f
#define MAX_STEM_GAIN 25.0f
#define MIN_BAR_GAIN 3.0f
#define MAX_BAR_GAIN 16.0f
#define FULL_WIDTH_GAIN 0.85f
#define MAX_MEASURED 60

/* Letters widen, so that counters pay for only part of the gain, and side bearings for a little. */
#define WIDENING 1.04f
#define BEARING_LOSS 0.3f

/* In font units. */
#define OVERSHOOT_ZONE 25.0f
#define SMALL_GLYPH 260.0f
#define EXTREMUM_SLACK 0.8f
#define MERGE_TOLERANCE 0.8f
#define CRUMB_SIZE 2.5f

/* Slanting about this height keeps letters in the middle of their advance. */
#define SLANT_PIVOT 300.0f

static GwPath *clean_path(const GwOutline *outline)
{
    g_autoptr(GwOutline) united = gw_outline_unite(outline);
    GwPath *path = gw_path_new_from_outline(united);
    gw_path_add_extrema(path, EXTREMUM_SLACK);
    gw_path_merge_curves(path, MERGE_TOLERANCE);
    gw_path_remove_crumbs(path, CRUMB_SIZE);
    return path;
}

/* From the first letters, which a font keeps as more characters are added. */
static GwPoint choose_gain(const GPtrArray *glyphs, gboolean is_full_width)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify) g_ptr_array_unref);
    for (guint i = 0; i < glyphs->len && paths->len < MAX_MEASURED; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        if (g_unichar_isalnum(glyph->character) &&
            gw_character_is_full_width(glyph->character) == is_full_width)
            g_ptr_array_add(paths, clean_path(glyph->outline));
    }
    GwPoint strokes = gw_measure_strokes((GwPath **) paths->pdata, paths->len);
    GwPoint gain = {CLAMP(STEM_GAIN * strokes.x, MIN_STEM_GAIN, MAX_STEM_GAIN),
                    CLAMP(BAR_GAIN * strokes.y, MIN_BAR_GAIN, MAX_BAR_GAIN)};
    /* A monoline face stays one. */
    gain.y = MAX(gain.y, MIN(MAX_BAR_GAIN, gain.x * powf(MIN(1, strokes.y / strokes.x), 2) * 0.8f));
    return gw_point_round(gw_point_scale(gain, is_full_width ? FULL_WIDTH_GAIN : 1));
}

static GwSwelling plan_swelling(const GwGlyph *glyph, GwBox box, float x_height)
{
    /* Dots, dashes and marks grow all round, away from the line that they are beside. */
    if (gw_box_height(box) < SMALL_GLYPH)
        return (GwSwelling){
            .rise = box.bottom > x_height || fabsf(box.bottom) < OVERSHOOT_ZONE ? 1 : 0};
    gboolean is_lower = g_unichar_islower(glyph->character) && box.bottom < x_height / 2;
    float bottom = g_unichar_isalpha(glyph->character) && box.top > SMALL_GLYPH ? MAX(box.bottom, 0)
                                                                                : box.bottom;
    return (GwSwelling){.low = bottom + OVERSHOOT_ZONE,
                        .high = (is_lower ? MIN(box.top, x_height) : box.top) - OVERSHOOT_ZONE};
}

/* How much to narrow ink that must stay within its advance, before it swells by @gain. */
static float find_squeeze(const GwGlyph *glyph, GwBox box, float gain)
{
    if (glyph->advance == 0 || gw_box_width(box) < SMALL_GLYPH)
        return 1;
    float spare = CLAMP((glyph->advance - gw_box_width(box)) / 8, 0, gain);
    return 1 - 2 * (gain - spare) / gw_box_width(box);
}

static guint count_holes(const GwPath *path)
{
    guint count = 0;
    for (guint l = 0; l < path->len; l++)
        count += gw_loop_area(path->pdata[l]) < 0;
    return count;
}

/* Swells by less where that would fill a counter. In a letter, so it does where pieces would join
 * or an opening would close; the strokes of a full-width character may well touch. */
static void swell(GwGlyph *glyph, GwSwelling swelling, GwPoint gain)
{
    static const float strengths[] = {1, 0.85f, 0.7f};
    GwOutline *outline = glyph->outline;
    g_autoptr(GwPath) regular = clean_path(outline);
    for (gsize i = 0; i < G_N_ELEMENTS(strengths); i++) {
        gw_path_store(regular, outline);
        g_autoptr(GwPath) swollen = gw_path_new_from_outline(outline);
        swelling.amount = gw_point_scale(gain, strengths[i]);
        gw_path_swell(swollen, &swelling);
        gw_path_store(swollen, outline);
        g_autoptr(GwPath) bold = clean_path(outline);
        gw_path_store(bold, outline);
        if (gw_character_is_full_width(glyph->character)
                ? count_holes(bold) >= count_holes(regular)
                : count_holes(bold) == count_holes(regular) && bold->len == regular->len)
            return;
    }
}

static void move_across(GwGlyph *glyph, float shift)
{
    gw_outline_place(glyph->outline, (GwPlacement){1, {shift}});
    for (int kind = 0; kind < GW_N_ANCHORS; kind++)
        glyph->anchors[kind].at.x += shift;
}

/* Maps the x of each point to x * @scale + y * @slant. */
static void transform_glyph(GwGlyph *glyph, float scale, float slant)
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

static void embolden(GwGlyph *glyph, GwPoint gain, const GwSpacing *spacing)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    gboolean keeps_advance = gw_character_is_full_width(glyph->character) ||
                             spacing->fixed_advance > 0 || glyph->advance == 0;
    float scale = keeps_advance ? find_squeeze(glyph, box, gain.x) : WIDENING;
    transform_glyph(glyph, scale, 0);
    swell(glyph, plan_swelling(glyph, box, spacing->x_height), gain);
    if (keeps_advance || glyph->outline->len == 0) {
        move_across(glyph, gw_box_centre(box).x * (1 - scale));
        return;
    }
    GwBox bold = gw_outline_bounds(glyph->outline);
    move_across(glyph, box.left - bold.left - BEARING_LOSS * gain.x);
    glyph->advance += gw_box_width(bold) - gw_box_width(box) - 2 * BEARING_LOSS * gain.x;
}

void gw_glyphs_embolden(GPtrArray *glyphs)
{
    GwSpacing spacing = gw_spacing_measure(glyphs);
    const GwPoint gains[] = {choose_gain(glyphs, FALSE), choose_gain(glyphs, TRUE)};
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->outline->len > 0)
            embolden(glyph, gains[gw_character_is_full_width(glyph->character)], &spacing);
    }
}

void gw_glyphs_slant(GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        transform_glyph(glyph, 1, GW_OBLIQUE_SLANT);
        move_across(glyph, -GW_OBLIQUE_SLANT * SLANT_PIVOT);
        for (guint c = 0; c < glyph->n_components; c++)
            glyph->components[c].offset.x += GW_OBLIQUE_SLANT * glyph->components[c].offset.y;
    }
}
