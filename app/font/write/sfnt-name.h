#pragma once

#include <glib.h>

#define GW_MAX_FAMILY_LENGTH 100

/* Fails unless @family is UTF-8 of a usable length, with no control characters. */
gboolean gw_family_check(const char *family, GError **error);

GByteArray *gw_name_table_new(const char *family);
