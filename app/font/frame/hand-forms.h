/* The ways of writing characters by hand that no skeleton font shows. */
#pragma once

#include "glyph.h"

/* A new array of glyphs, several for some characters. They are strokes of no width. */
GPtrArray *gw_hand_forms_list();
