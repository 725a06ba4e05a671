/* Finds where marks meet letters. Anchors lie on whole units, and one that is set is kept. */
#pragma once

#include "habits.h"

/* Follows the designer's accented forms of @letter, if @stock has any. */
void gw_anchor_letter(const GwHabits *habits, GwStock *stock, GwGlyph *letter);

/* Unless the designer drew @mark, it is also brought to size, and over the letter before it. */
void gw_anchor_mark(const GwHabits *habits, GwGlyph *mark);

/* Moves an anchor of @letter beyond the mark that it now carries there, which fills @box. */
void gw_anchor_stack(const GwHabits *habits, GwGlyph *letter, GwAnchorKind kind, GwBox box);
