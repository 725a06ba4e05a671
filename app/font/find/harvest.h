/* Traces the letters that a layout points out in a picture. */
#pragma once

#include "find.h"
#include "framing.h"

/* A new array that owns the outlines of its GwTracedLetter. */
GArray *gw_traced_letters_new();

/* Appends a letter for each box that is not skipped and has ink, in the scene's units from its
 * bottom left corner. Of several with one character, all but the most typical are spare. */
bool gw_harvest_letters(GwFinder *finder, const GwPicture *picture, const GwLayout *layout,
                        GArray *letters, GError **error);
