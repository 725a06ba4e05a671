/* Who made a font, and on what terms. */
#pragma once

#include "face.h"

/* In UTF-8; any may be nullptr. */
typedef struct {
    char *designer, *copyright, *licence, *licence_url;
} GwCredits;

/* For a font that extends no other: the SIL Open Font License, and nothing else. */
GwCredits *gw_credits_new_open();

GwCredits *gw_face_read_credits(GwFace *face);
void gw_credits_free(GwCredits *credits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCredits, gw_credits_free)

/* A Reserved Font Name of @credits that is part of @family, as a new string, or nullptr. */
char *gw_credits_find_reserved_name(const GwCredits *credits, const char *family);
