/* Outlines as text: SVG path data with absolute M, L, Q and C commands only. */
#pragma once

#include "outline.h"

/* Coordinates are kept to a sixteenth of a unit. */
char *gw_outline_to_path(const GwOutline *outline);

/* nullptr unless @path is as gw_outline_to_path() writes it. */
GwOutline *gw_outline_from_path(const char *path);
