/* The characters that a set asks for, as UTF-8, and the named sets among them. Any thread. */
#pragma once

#include "charset.h"

/* @charset is an index of gw_charsets. */
const char *gw_charset_get_members(guint charset);

/* Has the bit 1 << charset for each named set that @characters hold whole. */
guint gw_characters_find_charsets(const char *characters);

/* A new string that also has what a font can hold of @text. */
char *gw_characters_join(const char *characters, const char *text);

/* A new string without the members of @charset, but for those of another whole set. */
char *gw_characters_drop_charset(const char *characters, guint charset);
