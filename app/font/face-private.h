/* A face as FreeType and HarfBuzz see it, for the code that reads its other tables. */
#pragma once

#include "face.h"

#include <freetype/freetype.h>
#include <hb.h>

struct GwFace {
    GBytes *bytes;
    FT_Library library;
    FT_Face ft;
    hb_face_t *hb;
    float cap_height; /* in its own units */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_blob_t, hb_blob_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_set_t, hb_set_destroy)

/* Glyph @index in the face's own units, however blank or large, or nullptr if it is damaged. */
GwGlyph *gw_face_load_unscaled(GwFace *face, guint index, gunichar character);

/* The top of the first of the UTF-8 @characters that the face has, in its own units, or zero. */
float gw_face_measure_top(GwFace *face, const char *characters);
