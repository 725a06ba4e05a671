/* Reads the measures and style that a font declares. */
#pragma once

#include "face.h"
#include "font.h"

/* In the face's own units. */
GwFontMetrics gw_face_read_metrics(GwFace *face);

GwFontStyle gw_face_read_style(GwFace *face);

/* Whether it is an italic that does not call itself oblique. */
bool gw_face_is_true_italic(GwFace *face);
