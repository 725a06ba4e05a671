/* How combining marks attach, for the formats that say so. */
#pragma once

#include "font.h"

constexpr int GW_N_DOTTED_LETTERS = 4;

bool gw_glyph_is_mark(const GwGlyph *glyph);

/* Whether @glyph is a mark that attaches to anchors of @kind. */
bool gw_glyph_attaches_to(const GwGlyph *glyph, GwAnchorKind kind);

/* Where @glyph takes marks of @kind. A mark takes those of its own kind, beyond its ink. */
GwAnchor gw_glyph_get_seat(const GwGlyph *glyph, GwAnchorKind kind);

/* The marks of @kind, as a new array of glyph numbers (guint) in rising order. */
GArray *gw_font_list_marks(const GwFont *font, GwAnchorKind kind);

/* The letters that lose their dot under a top mark, by glyph number and in rising order. */
typedef struct {
    guint count;
    guint dotted[GW_N_DOTTED_LETTERS], dotless[GW_N_DOTTED_LETTERS];
} GwDotlessForms;

GwDotlessForms gw_font_find_dotless_forms(const GwFont *font);
