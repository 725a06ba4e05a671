/* Texts that type designers test with, in the scripts that a font has or is getting. */
#pragma once

#include "glyph-set.h"

typedef enum {
    GW_TEXT_LINE, /* one line, for a proof that has no text yet */
    GW_TEXT_PANGRAM,
    GW_TEXT_KEY_WORDS,
    GW_TEXT_SPACING,
    GW_TEXT_KERNING,
    GW_TEXT_FIGURES,
    GW_N_TEXTS,
} GwTextKind;

/* A new string, which is empty if @set can spell nothing of that kind. Its glyphs are sorted. */
char *gw_ready_text_new(const GwGlyphSet *set, GwTextKind kind);
