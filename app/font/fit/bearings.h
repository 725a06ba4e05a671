/* The side bearing that a designer would give a shape.
 *
 * A regression gives the usual bearing, and how much it moves with each of a few habits, such as
 * setting all letters loosely, or only the capitals. A font's habits are those that best explain
 * the bearings of its references. */
#pragma once

#include "profile.h"
#include "spacing.h"

/* What the regression knows of one side of a glyph. All its members are floats. */
typedef struct {
    float depths[GW_N_BANDS];
    float far_depth, width, counter, stroke;
    float hand, lean;
    float is_capital, is_small, is_figure, is_punctuation, is_operator, bracket_facing;
    float font_x_height, font_counter, font_stroke, font_serif, font_slant;
} GwBearingFeatures;

GwBearingFeatures gw_bearing_features(const GwSpacing *spacing, gunichar character,
                                      const GwProfile *profile, GwHand hand);

float gw_bearing_choose(const GwSpacing *spacing, gunichar character, const GwProfile *profile,
                        GwHand hand);

/* Sets the habits of @spacing from those of @glyphs that have their designer's bearings. */
void gw_bearings_learn_habits(GwSpacing *spacing, const GPtrArray *glyphs,
                              const GwProfile *profiles);
