#pragma once

#include "font.h"

/* Writes a UFO 3 source for font editors to the folder @path, as folder.h describes. */
bool gw_ufo_write(const GwFont *font, const char *path, GError **error);
