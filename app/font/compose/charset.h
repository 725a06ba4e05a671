/* Named sets of characters, and lists of characters as users type them. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *title; /* to be translated */
} GwCharset;

constexpr int GW_N_CHARSETS = 7;
extern const GwCharset gw_charsets[GW_N_CHARSETS];

/* Appends the set's characters in UTF-8. Returns false if there is no such @name. */
bool gw_charset_append(const char *name, GString *characters);

/* The same for a language such as "pl" or "pt-BR": ASCII, its letters, and its quotes and signs.
 * Appends nothing and returns false if @tag is unknown. */
bool gw_language_append(const char *tag, GString *characters);

/* Appends @character if a font can hold it, so that gw_characters_parse() gives it back. */
void gw_characters_append(GString *characters, gunichar character);

/* A new array of the distinct gunichar of the UTF-8 @text that a font can hold, composed and in
 * the order below. */
GArray *gw_characters_parse(const char *text);

/* The order in which characters are shown and drawn: letters, then figures, then the rest. */
int gw_characters_compare(gunichar a, gunichar b);
void gw_characters_sort(GArray *characters);

/* False for controls, line breaks, format marks and what is not a character. */
bool gw_character_is_drawable(gunichar character);
