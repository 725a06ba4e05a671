#pragma once

#include "glif.h"

/* Replaces the components of @glif, and of all that it uses, with their contours. @glifs holds each
 * GwGlif by name, and a component that names none is passed over, as font compilers do. Takes what
 * it copies from the @allowance of segments. Fails with G_MARKUP_ERROR. */
bool gw_glif_flatten(GwGlif *glif, GHashTable *glifs, gssize *allowance, GError **error);
