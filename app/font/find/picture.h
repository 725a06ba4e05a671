/* Traces a picture of one letter. */
#pragma once

#include "glyph.h"

typedef struct {
    GwOutline *outline; /* in the picture's pixels, from its bottom left corner */
    int height;         /* of the whole picture */
    float stroke_width;
} GwPicture;

/* Ink may be dark on light, light on dark, or anything on a clear background.
 * @skeleton is a plain drawing of the character that it shows. */
GwPicture *gw_picture_new_from_png(GBytes *png, const GwGlyph *skeleton, GError **error);
void gw_picture_free(GwPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPicture, gw_picture_free)
