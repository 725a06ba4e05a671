/* An SVG as a tree, whatever its encoding or packing. No other file is ever looked up. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

xmlDoc *gw_svg_parse(GBytes *file, GError **error);

/* Whatever its namespace. */
bool gw_svg_element_is(const xmlNode *element, const char *name);

/* The value of the attribute @name of any namespace, which @element keeps; or else "". */
const char *gw_svg_get(const xmlNode *element, const char *name);

/* The element after @element in the document's order, or nullptr. */
xmlNode *gw_svg_next(xmlNode *element);
