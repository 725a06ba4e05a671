#pragma once

#include <glib.h>

/* An SVG or SVGZ @file as librsvg should get it: unpacked, within the limits, and with its CSS
 * variables resolved. */
GBytes *gw_svg_prepare(GBytes *file, GError **error);
