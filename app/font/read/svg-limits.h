#pragma once

#include "svg-document.h"

/* Checks what librsvg would learn only by drawing @document: that the pictures in it are within
 * the limits, and that its <use> elements do not multiply beyond reason. */
bool gw_svg_check_limits(xmlDoc *document, GError **error);
