/* Writes XML, the same in every locale. */
#pragma once

#include <glib.h>

/* A new document that holds its declaration. */
GString *gw_xml_new();

/* Appends UTF-8 @text as text, without the control characters that XML cannot hold. */
void gw_xml_put_text(GString *xml, const char *text);

/* Appends @value to at most three decimal places. */
void gw_xml_put_number(GString *xml, double value);

/* Appends a space and an attribute. */
void gw_xml_put_attribute(GString *xml, const char *name, double value);
