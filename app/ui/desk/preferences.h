/* What the application remembers between runs, in a key file, so that it needs no installed schema.
 * Any thread. */
#pragma once

#include <glib.h>

/* The UUID of the device that the designer chose, or nullptr for the best. */
char *gw_preferences_dup_device();
void gw_preferences_set_device(const char *uuid);

typedef struct {
    int width, height;
    bool is_maximised;
    bool hides_panel;
} GwWindowShape;

GwWindowShape gw_preferences_get_shape();
void gw_preferences_set_shape(const GwWindowShape *shape);
