#include "bearings.h"

#include "regression.h"

/* The fitting script has the same two. A side that misses by ECCENTRICITY counts half. */
constexpr int LEARNING_ROUNDS = 3;
constexpr float ECCENTRICITY = 0.2f;

/* Absurd references must not push a glyph out of the range of coordinates. */
constexpr float MAX_BEARING = 1000.0f;

/* The results of the regression. */
typedef struct {
    float usual;
    float log_trust; /* how well such a side shows its designer's habits */
    float effects[GW_N_HABITS];
} Estimate;

typedef struct {
    Estimate estimate;
    float bearing;
} Example;

/* 1 for the inside of a bracket and -1 for its outside. */
static float bracket_facing(GUnicodeType type, GwHand hand)
{
    if (type != G_UNICODE_OPEN_PUNCTUATION && type != G_UNICODE_CLOSE_PUNCTUATION)
        return 0;
    return (type == G_UNICODE_OPEN_PUNCTUATION) == (hand == GW_RIGHT) ? 1 : -1;
}

static float scaled(float length, float usual)
{
    return CLAMP(length / usual, 0, 3) - 1;
}

GwBearingFeatures gw_bearing_features(const GwSpacing *spacing, gunichar character,
                                      const GwProfile *profile, GwHand hand)
{
    GUnicodeType type = g_unichar_type(character);
    bool is_capital = g_unichar_isupper(character), is_letter = g_unichar_isalpha(character);
    bool is_low_quote = character == 0x201a || character == 0x201e;
    float sign = hand == GW_RIGHT ? 1 : -1;
    GwBearingFeatures features = {
        .far_depth = gw_side_depth(&profile->sides[!hand], GW_BAND_BASELINE, GW_BAND_ASCENDER),
        .width = scaled(profile->width, 500),
        .counter = scaled(profile->counter, 200),
        .stroke = scaled(profile->stroke, 100),
        .hand = sign,
        .lean = sign * spacing->slant,
        .is_capital = (float) is_capital,
        .is_small = (float) (is_letter && !is_capital),
        .is_figure = (float) (g_unichar_isdigit(character) || type == G_UNICODE_CURRENCY_SYMBOL),
        .is_punctuation = (float) (!is_letter && g_unichar_isgraph(character) &&
                                   type != G_UNICODE_DECIMAL_NUMBER),
        .is_operator = (float) (type == G_UNICODE_MATH_SYMBOL),
        .bracket_facing = is_low_quote ? 0 : bracket_facing(type, hand),
        .font_x_height = scaled(spacing->x_height, 500),
        .font_counter = scaled(spacing->counter, 200),
        .font_stroke = scaled(spacing->stroke, 100),
        .font_serif = spacing->serif,
        .font_slant = spacing->slant,
    };
    for (int band = 0; band < GW_N_BANDS; band++)
        features.depths[band] = gw_side_depth(&profile->sides[hand], band, band + 1);
    return features;
}

static Estimate estimate_side(const GwSpacing *spacing, gunichar character,
                              const GwProfile *profile, GwHand hand)
{
    GwBearingFeatures features = gw_bearing_features(spacing, character, profile, hand);
    Estimate estimate;
    gw_regression_run(&gw_bearing_regression, (const float *) &features, (float *) &estimate);
    return estimate;
}

static float with_habits(const Estimate *estimate, const float *habits)
{
    float bearing = estimate->usual;
    for (int i = 0; i < GW_N_HABITS; i++)
        bearing += estimate->effects[i] * habits[i];
    return bearing;
}

float gw_bearing_choose(const GwSpacing *spacing, gunichar character, const GwProfile *profile,
                        GwHand hand)
{
    Estimate estimate = estimate_side(spacing, character, profile, hand);
    float bearing = with_habits(&estimate, spacing->habits) * GW_REGRESSION_UNIT;
    return CLAMP(bearing, -MAX_BEARING, MAX_BEARING);
}

/* Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
static void solve(double equations[GW_N_HABITS][GW_N_HABITS + 1], float *unknowns)
{
    for (int pivot = 0; pivot < GW_N_HABITS; pivot++)
        for (int row = 0; row < GW_N_HABITS; row++) {
            double factor = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
            for (int column = pivot; column <= GW_N_HABITS; column++)
                equations[row][column] -= factor * equations[pivot][column];
        }
    for (int row = 0; row < GW_N_HABITS; row++)
        unknowns[row] = (float) (equations[row][GW_N_HABITS] / equations[row][row]);
}

/* Ridge regression, so that a habit which no example shows stays at zero. */
static void refine_habits(const GArray *examples, bool doubts_eccentrics, float *habits)
{
    double equations[GW_N_HABITS][GW_N_HABITS + 1] = {};
    for (int i = 0; i < GW_N_HABITS; i++)
        equations[i][i] = 1;
    for (guint e = 0; e < examples->len; e++) {
        const Example *example = &g_array_index(examples, Example, e);
        const Estimate *estimate = &example->estimate;
        float miss = (example->bearing - with_habits(estimate, habits)) / ECCENTRICITY;
        double weight =
            expf(MIN(estimate->log_trust, 8)) / (doubts_eccentrics ? 1 + miss * miss : 1);
        for (int i = 0; i < GW_N_HABITS; i++) {
            double pull = weight * estimate->effects[i];
            for (int j = 0; j < GW_N_HABITS; j++)
                equations[i][j] += pull * estimate->effects[j];
            equations[i][GW_N_HABITS] += pull * (example->bearing - estimate->usual);
        }
    }
    solve(equations, habits);
}

void gw_bearings_learn_habits(GwSpacing *spacing, const GPtrArray *glyphs,
                              const GwProfile *profiles)
{
    g_autoptr(GArray) examples = g_array_new(false, false, sizeof(Example));
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        /* A picture's letter has no advance until it is spaced, as tightly as its word was. */
        bool is_spaced = glyph->origin == GW_ORIGIN_FONT ||
                         (glyph->origin == GW_ORIGIN_PICTURE && glyph->advance > 0);
        for (GwHand hand = 0; hand < GW_N_HANDS && is_spaced; hand++) {
            Example example = {estimate_side(spacing, glyph->character, &profiles[i], hand),
                               profiles[i].sides[hand].bearing / GW_REGRESSION_UNIT};
            g_array_append_val(examples, example);
        }
    }
    for (int round = 0; round < LEARNING_ROUNDS; round++)
        refine_habits(examples, round > 0, spacing->habits);
}
