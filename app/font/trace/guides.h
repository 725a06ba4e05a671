/* Makes the heights and stem widths of generated glyphs agree, much as hinting would. The guides
 * are learnt from a fixed few letters, so a glyph does not depend on which others are drawn. */
#pragma once

#include "finish.h"

/* Between them, these show every line, flat and round, and the stems of both cases. */
#define GW_GUIDE_LETTERS "HOnoxdp7"
#define GW_FULL_WIDTH_GUIDE_LETTERS "国正"

typedef struct GwGuides GwGuides;

/* The less regular the @finish, the more freedom glyphs keep. */
GwGuides *gw_guides_new(const GwFinish *finish);
void gw_guides_free(GwGuides *guides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGuides, gw_guides_free)

/* The designer's glyphs overrule generated ones. */
void gw_guides_learn(GwGuides *guides, const GwGlyph *glyph, const GwGlyph *skeleton);

/* Moves the edges of @outline, which was drawn from @skeleton, onto the guides that they are near.
 */
void gw_guides_apply(const GwGuides *guides, GwOutline *outline, const GwGlyph *skeleton);
