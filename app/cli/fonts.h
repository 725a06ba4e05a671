/* The work of "generate", with its progress on standard error. */
#pragma once

#include "outputs.h"

typedef struct {
    const char *device, *project; /* each may be nullptr */
    const GwOutputs *outputs;
    GwBrief brief;    /* but for the seed, which is the set's */
    guint candidates; /* zero without keywords */
} GwOrder;

/* Makes a font of @set, which holds the references if there are any, or one for each candidate. */
bool gw_make_fonts(const GwOrder *order, GwGlyphSet *set, GError **error);
