#include "companion.h"

#include "reshape.h"
#include "spacing.h"

/* Each side of a stem or bar gains a share of its width, within limits in font units. */
constexpr float STEM_GAIN = 0.28f;
constexpr float BAR_GAIN = 0.22f;
constexpr float MIN_STEM_GAIN = 11.0f;
constexpr float MAX_STEM_GAIN = 25.0f;
constexpr float MIN_BAR_GAIN = 3.0f;
constexpr float MAX_BAR_GAIN = 16.0f;
constexpr float FULL_WIDTH_GAIN = 0.85f;
constexpr float HAIRLINE_SHARE = 0.32f;
constexpr int MAX_MEASURED = 60;

/* Letters widen, so that counters pay for only part of the gain, and side bearings for a little. */
constexpr float WIDENING = 1.04f;
constexpr float BEARING_LOSS = 0.3f;

static GwPoint choose_gain(const GPtrArray *glyphs, bool is_full_width)
{
    GwPoint strokes = gw_glyphs_measure_strokes(glyphs, is_full_width, MAX_MEASURED);
    GwPoint gain = {CLAMP(STEM_GAIN * strokes.x, MIN_STEM_GAIN, MAX_STEM_GAIN),
                    CLAMP(BAR_GAIN * strokes.y, MIN_BAR_GAIN, MAX_BAR_GAIN)};
    /* A monoline face stays one. */
    gain.y = MAX(gain.y, MIN(MAX_BAR_GAIN, gain.x * powf(MIN(1, strokes.y / strokes.x), 2) * 0.8f));
    return gw_point_round(gw_point_scale(gain, is_full_width ? FULL_WIDTH_GAIN : 1));
}

/* How much to narrow ink that must stay within its advance, before it swells by @gain. */
static float find_squeeze(const GwGlyph *glyph, GwBox box, float gain)
{
    if (glyph->advance == 0 || gw_box_width(box) < GW_SMALL_GLYPH)
        return 1;
    float spare = CLAMP((glyph->advance - gw_box_width(box)) / 8, 0, gain);
    return 1 - 2 * (gain - spare) / gw_box_width(box);
}

static void embolden(GwGlyph *glyph, GwPoint gain, const GwSpacing *spacing)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    bool keeps_advance = gw_character_is_full_width(glyph->character) ||
                         spacing->fixed_advance > 0 || glyph->advance == 0;
    float scale = keeps_advance ? find_squeeze(glyph, box, gain.x) : WIDENING;
    gw_glyph_transform(glyph, scale, 0);
    gw_glyph_swell(glyph, gain, HAIRLINE_SHARE, spacing->x_height);
    if (keeps_advance || glyph->outline->len == 0) {
        gw_glyph_move_across(glyph, gw_box_centre(box).x * (1 - scale));
        return;
    }
    GwBox bold = gw_outline_bounds(glyph->outline);
    gw_glyph_move_across(glyph, box.left - bold.left - BEARING_LOSS * gain.x);
    glyph->advance += gw_box_width(bold) - gw_box_width(box) - 2 * BEARING_LOSS * gain.x;
}

static void embolden_kind(GPtrArray *glyphs, const GPtrArray *regular, bool is_full_width)
{
    GwSpacing spacing = gw_spacing_measure(regular);
    GwPoint gain = choose_gain(regular, is_full_width);
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->outline->len > 0 &&
            gw_character_is_full_width(glyph->character) == is_full_width)
            embolden(glyph, gain, &spacing);
    }
}

void gw_glyphs_embolden_proportional(GPtrArray *glyphs)
{
    embolden_kind(glyphs, glyphs, false);
}

void gw_glyphs_embolden_full_width(GPtrArray *glyphs, const GPtrArray *regular)
{
    embolden_kind(glyphs, regular, true);
}

void gw_glyphs_slant(GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        gw_glyph_transform(glyph, 1, GW_OBLIQUE_SLANT);
        gw_glyph_move_across(glyph, -GW_OBLIQUE_SLANT * GW_SLANT_PIVOT);
        for (guint c = 0; c < glyph->n_components; c++)
            glyph->components[c].offset.x += GW_OBLIQUE_SLANT * glyph->components[c].offset.y;
    }
}
