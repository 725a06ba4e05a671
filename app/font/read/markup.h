/* Reads a small XML document into a tree. No entity or other file is ever looked up. */
#pragma once

#include <glib.h>

typedef struct GwElement GwElement;
struct GwElement {
    char *name;
    GStrv attribute_names, attribute_values; /* nullptr if it has none */
    char *text;                              /* nullptr if it has none, or has children */
    GwElement *children, *next;
};

/* The root, which must be called @name. Fails with G_MARKUP_ERROR. */
GwElement *gw_markup_parse(GBytes *xml, const char *name, GError **error);
void gw_element_free(GwElement *root);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwElement, gw_element_free)

/* False of nullptr. */
bool gw_element_is(const GwElement *element, const char *name);

/* An attribute's value, or nullptr. */
const char *gw_element_get(const GwElement *element, const char *name);

/* @by_default if @text is nullptr, and NaN if it is not one number that a font could use. */
float gw_parse_number(const char *text, float by_default);

/* A property list's dictionary has keys and values by turns. This walks through them. */
typedef struct {
    const GwElement *next;
    const char *key;
    const GwElement *value;
} GwEntries;

/* Anything but a <dict> has none. */
GwEntries gw_entries_of(const GwElement *dictionary);
bool gw_entries_next(GwEntries *entries);

/* The value under @key, or nullptr. */
const GwElement *gw_dictionary_find(const GwElement *dictionary, const char *key);
