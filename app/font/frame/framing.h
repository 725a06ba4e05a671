/* Recovers the size and baseline that letters lost when they were saved as separate pictures. */
#pragma once

#include "glyph.h"
#include "picture.h"

typedef struct {
    const GwPicture *picture;
    const GwGlyph *skeleton; /* a plain drawing of the same character */
} GwLooseLetter;

/* Appends a glyph for each of @loose, an array of GwLooseLetter that are all full-width or all
 * not. Proportional ones are still to be spaced. */
void gw_frame_letters(const GArray *loose, GPtrArray *glyphs);
