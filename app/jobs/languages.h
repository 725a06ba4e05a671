#pragma once

#include <glib.h>

/* Appends the characters of each language in @list, whose tags are parted by commas or spaces. */
bool gw_languages_append(const char *list, GString *characters, GError **error);
