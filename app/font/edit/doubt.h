/* Finds the generated glyphs that a designer should look at. A glyph is judged against its
 * skeletons, allowing for the ways in which a few letters of its font depart from theirs. */
#pragma once

#include "skeleton.h"

/* For the proportional glyphs of a font, or for its full-width ones. */
typedef struct GwStandard GwStandard;

GwStandard *gw_standard_new();
void gw_standard_free(GwStandard *standard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStandard, gw_standard_free)

/* Only the designer's glyphs show whether broken strokes are meant. */
void gw_standard_learn(GwStandard *standard, const GwGlyph *glyph, const GwGlyph *skeleton);

typedef struct {
    GwDoubt doubt;
    float gravity; /* of the worst fault; above 1 there is a doubt */
} GwVerdict;

/* @forms are the GwGlyph that the character may be built like, that of the font's skeleton first.
 * More of them can only lessen a doubt. */
GwVerdict gw_standard_judge(const GwStandard *standard, const GwGlyph *glyph,
                            const GPtrArray *forms);

/* A translated sentence, or nullptr for no doubt. */
const char *gw_doubt_describe(GwDoubt doubt);
