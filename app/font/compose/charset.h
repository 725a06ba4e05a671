/* Named sets of characters, and lists of characters as users type them. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *title; /* to be translated */
} GwCharset;

#define GW_N_CHARSETS 7
extern const GwCharset gw_charsets[GW_N_CHARSETS];

/* Appends the set's characters in UTF-8. Returns FALSE if there is no such @name. */
gboolean gw_charset_append(const char *name, GString *characters);

/* A new array of the distinct gunichar of the UTF-8 @text that a font can hold, composed and in
 * the order below. */
GArray *gw_characters_parse(const char *text);

/* The order in which characters are shown and drawn: letters, then figures, then the rest. */
int gw_characters_compare(gunichar a, gunichar b);

/* False for controls, line breaks, format marks and what is not a character. */
gboolean gw_character_is_drawable(gunichar character);
