/* Completes a glyph set from its references. Blocking. */
#pragma once

#include "device.h"
#include "glyph-set.h"

#include <gio/gio.h>

/* Called on the thread that generates. Each may be NULL. */
typedef struct {
    /* The set is in the project. @missing holds the gunichar that are still to be drawn. */
    void (*started)(const GwGlyphSet *set, const GArray *missing, const GwDeviceInfo *device,
                    gpointer data);
    /* These new glyphs are in the project too. */
    void (*drew)(GPtrArray *glyphs, guint done, guint total, gpointer data);
    /* Something that the designer should know, such as characters that were left out. */
    void (*warned)(const char *message, gpointer data);
    gpointer data;
} GwGenerateObserver;

/* Adds @set, whose glyphs are its references, to @project. Then draws the characters that it asks
 * for and lacks, and stores them batch by batch, so that a cancelled set keeps what it has. */
gboolean gw_generate(GwProject *project, GwGlyphSet *set, const char *device_name,
                     const GwGenerateObserver *observer, GCancellable *cancellable, GError **error);
