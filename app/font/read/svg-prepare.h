#pragma once

#include <glib.h>

/* An SVG or SVGZ @file as librsvg should get it: unpacked, in UTF-8, within the limits, and with
 * its CSS variables resolved. @caveat becomes a static sentence on how it may differ here from what
 * its author saw, or nullptr. */
GBytes *gw_svg_prepare(GBytes *file, const char **caveat, GError **error);
