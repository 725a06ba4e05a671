/* Finds what a font has that one made from its glyphs will not. */
#pragma once

#include "face.h"

/* Appends to @losses a new translated phrase for each, such as "hinting". */
void gw_face_list_losses(GwFace *face, GPtrArray *losses);

/* Whether its outlines are cubic, as in CFF, rather than TrueType's quadratic. */
bool gw_face_has_cubics(GwFace *face);
