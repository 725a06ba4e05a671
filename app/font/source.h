/* A file that a designer gave as a reference, held in memory. */
#pragma once

#include <glib.h>

/* Counted and never changed, so any thread may read it. */
typedef struct {
    char *name; /* the file's name, in UTF-8 */
    char *text; /* what a picture shows, or what to take from a font; may be nullptr */
    GBytes *bytes;
    char *layout; /* a GwLayout as a string, once the designer has reviewed it; else nullptr */
} GwSource;

GwSource *gw_source_new(const char *name, const char *text, GBytes *bytes);

/* A copy of @source that is imported as @layout says, whatever its text. */
GwSource *gw_source_new_with_layout(const GwSource *source, const char *layout);

GwSource *gw_source_ref(GwSource *source);
void gw_source_unref(GwSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSource, gw_source_unref)

/* An array that owns the sources added to it. */
GPtrArray *gw_source_array_new();

/* The character of a picture: its text, or else its name ("A.png", "A_.png", "uni0041.png",
 * "U+0041.png"). Zero where neither is one visible character. */
gunichar gw_source_get_character(const GwSource *source);

/* The number that is all of its name, as in "33.png"; else -1. */
int gw_source_get_number(const GwSource *source);
