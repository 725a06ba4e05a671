/* What each character of a text is expected to look like. One thread at a time. */
#pragma once

#include "templates.h"

typedef struct {
    gunichar character;
    GArray *templates; /* of GwTemplate */
    GwBox box;         /* of a plain drawing, in font units */
    int pieces;
} GwPattern;

typedef struct GwPatterns GwPatterns;

/* @skeletons must outlive it. */
GwPatterns *gw_patterns_new(GwSkeletons *skeletons);
void gw_patterns_free(GwPatterns *patterns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPatterns, gw_patterns_free)

/* Owned by @patterns. Fails for a character that no skeleton font has. */
const GwPattern *gw_patterns_get(GwPatterns *patterns, gunichar character, GError **error);

/* Some ink, to be compared with patterns. */
typedef struct {
    GwFigure postures[GW_N_POSTURES];
    GwBox box;
    int pieces;
} GwShape;

void gw_shape_measure(const GwOutline *outline, int pieces, GwShape *shape);

/* Below GW_GOOD_MISFIT for most true drawings, and above GW_POOR_MISFIT for most other letters.
 * @stretch is the logarithm of how much wider than plain ones the letters tend to be. */
constexpr float GW_GOOD_MISFIT = 0.9f;
constexpr float GW_POOR_MISFIT = 1.45f;
float gw_pattern_misfit(const GwPattern *pattern, const GwShape *shape, float stretch);

/* The logarithm of how much wider than its pattern a @box is, for its height. */
float gw_pattern_measure_stretch(const GwPattern *pattern, GwBox box);
