#include "pair.h"

#include "regression.h"
#include "samples.h"

constexpr int MAX_MEASURED = 52;
constexpr float DEFAULT_GAP = 80.0f;

/* The bands of the x-height are pooled as foot, waist and shoulder. */
enum {
    BAND_WAIST = GW_BAND_BASELINE + 2,
    BAND_SHOULDER = GW_BAND_ASCENDER - 2,
};

GwRhythm gw_rhythm_measure(const GPtrArray *glyphs)
{
    GwSpacing spacing = gw_spacing_measure(glyphs);
    GArray *gaps = gw_samples_new();
    for (guint i = 0; i < glyphs->len && gaps->len < MAX_MEASURED; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        if (g_unichar_isupper(glyph->character) || g_unichar_islower(glyph->character))
            gw_samples_add(gaps,
                           glyph->advance -
                               gw_profile_measure(glyph, spacing.slant, spacing.x_height).width);
    }
    return (GwRhythm){spacing, gw_samples_take_median(gaps, DEFAULT_GAP)};
}

static GwKind kind_of(gunichar character)
{
    if (g_unichar_isupper(character))
        return GW_KIND_CAPITAL;
    if (g_unichar_islower(character))
        return GW_KIND_SMALL;
    return g_unichar_isdigit(character) ? GW_KIND_FIGURE : GW_KIND_SIGN;
}

GwFlank gw_flank_new(const GwRhythm *rhythm, gunichar character, const GwSide *side)
{
    GwKind kind = kind_of(character);
    GwFlankFeatures features = {
        .is_capital = (float) (kind == GW_KIND_CAPITAL),
        .is_small = (float) (kind == GW_KIND_SMALL),
        .is_figure = (float) (kind == GW_KIND_FIGURE),
        .bearing = gw_perceived_depth(side->bearing - rhythm->gap / 2),
        .descender_depth = gw_side_depth(side, 0, GW_BAND_BASELINE),
        .foot_depth = gw_side_depth(side, GW_BAND_BASELINE, BAND_WAIST),
        .waist_depth = gw_side_depth(side, BAND_WAIST, BAND_SHOULDER),
        .shoulder_depth = gw_side_depth(side, BAND_SHOULDER, GW_BAND_ASCENDER),
        .ascender_depth = gw_side_depth(side, GW_BAND_ASCENDER, GW_BAND_ACCENT),
    };
    return (GwFlank){kind, *side, features};
}

/* The eye follows the white between two glyphs twice as deep as that beside one. */
static float perceived_gap(const GwRhythm *rhythm, float gap)
{
    return gw_perceived_depth((gap - rhythm->gap) / 2);
}

GwPairFeatures gw_pair_features(const GwRhythm *rhythm, const GwFlank *first, const GwFlank *second)
{
    GwPairFeatures features = {
        .first = first->features,
        .second = second->features,
        .closest =
            perceived_gap(rhythm, gw_sides_distance(&first->side, &second->side, 0, GW_N_BANDS)),
        .font_gap = gw_perceived_depth(rhythm->gap),
        .font_x_height = MIN(rhythm->spacing.x_height / GW_CAP_HEIGHT, 1.5f),
        .font_stroke = gw_perceived_depth(rhythm->spacing.stroke),
    };
    for (int band = 0; band < GW_N_BANDS; band++)
        features.gaps[band] =
            perceived_gap(rhythm, first->side.white[band] + second->side.white[band]);
    return features;
}

float gw_pair_choose_kerning(const GwRhythm *rhythm, const GwFlank *first, const GwFlank *second)
{
    GwPairFeatures features = gw_pair_features(rhythm, first, second);
    float value = 0;
    gw_regression_run(&gw_pair_regression, (const float *) &features, &value);
    return value * GW_REGRESSION_UNIT;
}
