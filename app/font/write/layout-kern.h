#pragma once

#include "lookups.h"

/* Appends the lookup of the kern feature, if @font has kerning. Fails if it cannot be held. */
bool gw_lookups_add_kerning(GArray *lookups, const GwFont *font, GError **error);
