/* A character as text that can be seen. */
#pragma once

#include <glib.h>

typedef struct {
    char text[12];
} GwCharacterText;

/* A mark stands on a dotted circle, and a space is shown by its sign. */
static inline GwCharacterText gw_character_text(gunichar character)
{
    GwCharacterText shown = {};
    char *end = g_stpcpy(shown.text, g_unichar_ismark(character) ? "◌" : "");
    g_unichar_to_utf8(g_unichar_isspace(character) ? 0x2423 : character, end);
    return shown;
}

/* A new sentence that counts these gunichar, which the font lacks, and names the first few. */
char *gw_characters_describe_missing(const GArray *characters);
