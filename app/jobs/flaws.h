/* Tells the designer of the glyphs that are missing, blank or doubtful. Any thread. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* Each says nothing if there are none. This one takes gunichar. */
void gw_tell_left_out(const GArray *characters, GwWarnFunc warn, gpointer data);

/* Those that a font of @set leaves out for being blank, and those that it has with no ink. */
void gw_tell_blanks(const GwGlyphSet *set, GwWarnFunc warn, gpointer data);

/* Those that have ink, and a doubt that the designer has not dismissed. */
void gw_tell_doubts(const GwGlyphSet *set, GwWarnFunc warn, gpointer data);
