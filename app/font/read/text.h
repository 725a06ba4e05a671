/* Searching in a file's bytes, which may hold zeros and have none at their end. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
    const char *at, *end;
} GwText;

static inline GwText gw_text_of(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *start = data != nullptr ? data : "";
    return (GwText) {start, start + size};
}

static inline gsize gw_text_length(GwText text)
{
    return text.end - text.at;
}

/* Moves @text past @word if it starts with it. */
static inline bool gw_text_take(GwText *text, const char *word)
{
    gsize length = strlen(word);
    if (gw_text_length(*text) < length || memcmp(text->at, word, length) != 0)
        return false;
    text->at += length;
    return true;
}

/* Moves @text past the next @word, or else to its end. */
static inline bool gw_text_pass(GwText *text, const char *word)
{
    for (const char *next; (next = memchr(text->at, *word, gw_text_length(*text))) != nullptr;
         text->at++) {
        text->at = next;
        if (gw_text_take(text, word))
            return true;
    }
    text->at = text->end;
    return false;
}

static inline bool gw_text_contains(GwText text, const char *word)
{
    return gw_text_pass(&text, word);
}

static inline void gw_text_skip_spaces(GwText *text)
{
    while (text->at < text->end && g_ascii_isspace(*text->at))
        text->at++;
}

/* Takes all before the first of the characters in @stops, or a zero. */
static inline GwText gw_text_take_until(GwText *text, const char *stops)
{
    const char *start = text->at;
    while (text->at < text->end && strchr(stops, *text->at) == nullptr)
        text->at++;
    return (GwText) {start, text->at};
}
