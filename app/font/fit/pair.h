/* The kerning that a designer would give two facing sides. */
#pragma once

#include "profile.h"
#include "spacing.h"

/* What a pair is judged against. */
typedef struct {
    GwSpacing spacing;
    float gap; /* between the bodies of two typical letters */
} GwRhythm;

typedef enum {
    GW_KIND_CAPITAL,
    GW_KIND_SMALL,
    GW_KIND_FIGURE,
    GW_KIND_SIGN,
} GwKind;

/* What the regression knows of one glyph of a pair. All its members are floats. */
typedef struct {
    float is_capital, is_small, is_figure;
    float bearing, descender_depth, foot_depth, waist_depth, shoulder_depth, ascender_depth;
} GwFlankFeatures;

/* The side that a glyph turns to its neighbour. */
typedef struct {
    GwKind kind;
    GwSide side;
    GwFlankFeatures features;
} GwFlank;

typedef struct {
    float gaps[GW_N_BANDS];
    GwFlankFeatures first, second;
    float closest, font_gap, font_x_height, font_stroke;
} GwPairFeatures;

GwRhythm gw_rhythm_measure(const GPtrArray *glyphs);

GwFlank gw_flank_new(const GwRhythm *rhythm, gunichar character, const GwSide *side);

GwPairFeatures gw_pair_features(const GwRhythm *rhythm, const GwFlank *first,
                                const GwFlank *second);

float gw_pair_choose_kerning(const GwRhythm *rhythm, const GwFlank *first, const GwFlank *second);
