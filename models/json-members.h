/* Reads JSON that may be damaged. @object may be nullptr, and a member that is absent or of another
 * type reads as nullptr or zero. */
#pragma once

#include <json-glib/json-glib.h>

/* A new reference to the object that @text holds, or nullptr. */
JsonObject *gw_json_parse(const char *text, gsize length);

JsonObject *gw_json_object(JsonObject *object, const char *name);
const char *gw_json_string(JsonObject *object, const char *name);
double gw_json_number(JsonObject *object, const char *name);

/* Reads an array of at most @capacity numbers, and returns how many there were or -1. */
int gw_json_numbers(JsonObject *object, const char *name, gint64 *numbers, guint capacity);
