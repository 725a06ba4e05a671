/* Reads the kerning of a font as classes of characters. */
#pragma once

#include "face.h"
#include "kerning.h"

/* Gives each pair among the sorted @glyphs of GW_ORIGIN_FONT the kerning that a shaper would find
 * in @face, in the units of glyph.h. Sets @is_partial if the face has some that is left out. */
GwKerning *gw_face_read_kerning(GwFace *face, const GPtrArray *glyphs, bool *is_partial);
