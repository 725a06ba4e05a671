/* Writes the XML property lists of a UFO. */
#pragma once

#include <glib.h>

typedef enum {
    GW_PLIST_DICT,
    GW_PLIST_ARRAY,
} GwPlistContainer;

typedef struct {
    GString *xml;
    int depth;
    GwPlistContainer open[4];
} GwPlist;

GwPlist gw_plist_begin(GwPlistContainer outermost);

/* Closes all that is open, and hands over the text. */
GString *gw_plist_end(GwPlist *plist);

/* These append a value, after its @key unless that is nullptr. A key needs no escaping. */
void gw_plist_open(GwPlist *plist, const char *key, GwPlistContainer container);
void gw_plist_put_number(GwPlist *plist, const char *key, double value);
void gw_plist_put_boolean(GwPlist *plist, const char *key, bool value);

/* Appends nothing if @text is nullptr or empty. */
void gw_plist_put_string(GwPlist *plist, const char *key, const char *text);

void gw_plist_close(GwPlist *plist);
