#pragma once

#include <glib.h>

/* Replaces each var(--name) in an SVG document, since librsvg does not know them. A variable has
 * its first value everywhere. One with no value or fallback becomes the text colour: the web page
 * that defined it is gone, but its letters should still show. */
GBytes *gw_resolve_css_variables(GBytes *svg);
