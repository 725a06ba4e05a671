/* Reads the very curves of a plain SVG, which drawing and tracing it would only come near. */
#pragma once

#include "outline.h"
#include "svg-document.h"

/* The ink of @svg in its user units, y down. nullptr if it has none, or anything but groups of
 * paths of lines and curves that are filled in black. */
GwOutline *gw_svg_read_shapes(xmlNode *svg);
