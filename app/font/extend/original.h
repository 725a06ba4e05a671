/* The font that a glyph set extends: the last of its sources that is a whole font. A project holds
 * that font's glyphs rescaled and rounded, so whatever is to be kept exactly is read from the file
 * again. One thread may use it at a time. */
#pragma once

#include "face.h"
#include "source.h"

typedef struct {
    GwSource *source;
    GwFace *face;
    float scale;            /* from the units of glyph.h to its own */
    GHashTable *overridden; /* characters that later sources take from other fonts */
} GwOriginal;

/* nullptr if none of the GwSource in @sources is a whole font. */
GwOriginal *gw_original_find(const GPtrArray *sources);
void gw_original_free(GwOriginal *original);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwOriginal, gw_original_free)

/* Changes @glyphs, the sorted copies of a set's own, so that those of GW_ORIGIN_FONT are exactly
 * the original's, and so that its one scale suits them all, Han included. */
void gw_original_merge(GwOriginal *original, GPtrArray *glyphs);

/* Does that for one more @glyph, as far as its size goes. */
void gw_original_resize(const GwOriginal *original, GwGlyph *glyph);

/* Adds what the original maps to blank glyphs and @glyphs still lack. This comes last, because
 * fonts leave blank the letters that they never got round to, and those should be drawn. */
void gw_original_add_blanks(GwOriginal *original, GPtrArray *glyphs);

/* In the original's own units, or nullptr if it is damaged. */
GwGlyph *gw_original_load_notdef(GwOriginal *original);
