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

/* A new glyph, or nullptr where the face lacks @character or leaves a visible one blank. */
GwGlyph *gw_face_load_glyph(GwFace *face, gunichar character);

/* In East Asian fonts, half-width kana belong to the em's grid too, and so do signs such as box
 * drawing and circles where each @fills_em. */
bool gw_character_is_sized_by_em(gunichar character, bool fills_em);

/* Scales the outline and advance of a @glyph that no one else holds. */
void gw_glyph_scale(GwGlyph *glyph, float scale);
