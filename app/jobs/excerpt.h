/* Real font files of only the characters of a text, which shape it as the whole export would.
 * Blocking, but quick at any size of font. They need no project or engine. */
#pragma once

#include "font.h"
#include "glyph-set.h"

/* Remembers the slow work, such as kerning, until a glyph that it depends on changes. One thread
 * at a time. */
typedef struct GwExcerpter GwExcerpter;

GwExcerpter *gw_excerpter_new();
void gw_excerpter_free(GwExcerpter *excerpter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwExcerpter, gw_excerpter_free)

typedef struct {
    GBytes *bytes; /* TrueType */
    GwFont *font;  /* that they were written from */
    float scale;   /* from the units of glyph.h and of edits to those of the font */
} GwExcerpt;

/* @set may be unfinished. To preview a slider or a pair, pass a copy with other edits. */
GwExcerpt *gw_excerpt_new(GwExcerpter *excerpter, const GwGlyphSet *set, GwFontStyle style,
                          const char *text, GError **error);
void gw_excerpt_free(GwExcerpt *excerpt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwExcerpt, gw_excerpt_free)
