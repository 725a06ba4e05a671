#pragma once

#include "kerning.h"
#include "markup.h"

/* Reads the dictionaries of kerning.plist and groups.plist, either of which may be nullptr. @glifs
 * holds each GwGlif by name; no two have a character in common. Returns nullptr if there is more
 * kerning than a font could hold. */
GwKerning *gw_ufo_read_kerning(const GwElement *pairs, const GwElement *groups, GHashTable *glifs);
