/* Chooses what a specimen says, using only characters that the font has. */
#pragma once

#include "font.h"

typedef struct {
    char *title;     /* the family's name, if the font can spell it */
    GStrv lines;     /* a sentence for each script; there is at least one */
    char *paragraph; /* enough to fill a column */
} GwSpecimenText;

GwSpecimenText *gw_specimen_text_new(const GwFont *font);
void gw_specimen_text_free(GwSpecimenText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSpecimenText, gw_specimen_text_free)
