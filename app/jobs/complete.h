/* Draws with DA-Font the characters that a glyph set asks for and lacks, and tries again where one
 * is doubtful. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

typedef struct {
    GPtrArray *glyphs;
    guint done, total;           /* characters, drawn or not */
    const char *skeleton_sha256; /* of all the skeleton outlines so far */
} GwBatch;

/* Both may use the engine. */
typedef struct {
    bool (*take)(const GwBatch *batch, gpointer data, GError **error);
    /* As in generate.h, and may be nullptr. */
    GArray *(*wishes)(gpointer data);
    gpointer data;
} GwRecipient;

/* Hands over the glyphs of the @missing characters, batch by batch, but for those that no skeleton
 * has. Each is final when it is handed over. */
bool gw_complete(GwEngine *engine, const GwGlyphSet *set, const GArray *missing,
                 const GwRecipient *recipient, GCancellable *cancellable, GError **error);

/* Adds to @set, which is in no project, what it needs to show @text. Nothing is tried again. */
bool gw_complete_specimen(GwEngine *engine, GwGlyphSet *set, const char *text,
                          GCancellable *cancellable, GError **error);
