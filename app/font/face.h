/* Reads glyphs from a font file. One thread may use a face at a time. */
#pragma once

#include "glyph.h"

typedef struct GwFace GwFace;

/* Keeps a reference to @bytes. @index picks a face of a collection. */
GwFace *gw_face_new(GBytes *bytes, int index, GError **error);
GwFace *gw_face_open(const char *path, int index, GError **error);
void gw_face_free(GwFace *face);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFace, gw_face_free)

/* The mapped characters, as a new array of gunichar in rising order. */
GArray *gw_face_list_characters(GwFace *face);

/* A new glyph, or NULL where the face lacks @character or leaves a visible one blank. */
GwGlyph *gw_face_load_glyph(GwFace *face, gunichar character);
