/* Reads where a font puts its combining marks. */
#pragma once

#include "face.h"

/* Sets the anchors of those @glyphs that are of GW_ORIGIN_FONT, which no one else holds. Returns
 * false if some mark will not sit on some base exactly as it does in @face. */
bool gw_face_read_anchors(GwFace *face, GPtrArray *glyphs);
