/* Draws with DA-Font the characters that a glyph set asks for and lacks. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"

/* A new array of the glyphs that decide the look of @set: its key letters, then the designer's. */
GPtrArray *gw_list_references(const GwGlyphSet *set);

typedef struct {
    GPtrArray *glyphs;
    guint done, total;           /* characters, drawn or not */
    const char *skeleton_sha256; /* of all the skeleton outlines so far */
} GwBatch;

typedef gboolean (*GwBatchFunc)(const GwBatch *batch, gpointer data, GError **error);

/* Hands the glyphs of the @missing characters to @take, batch by batch. Those that cannot be drawn
 * are appended to @omitted. */
gboolean gw_complete(GwEngine *engine, const GwGlyphSet *set, const GArray *missing,
                     GArray *omitted, GwBatchFunc take, gpointer data, GCancellable *cancellable,
                     GError **error);

/* Adds to @set, which is in no project, what it needs to show @text. */
gboolean gw_complete_specimen(GwEngine *engine, GwGlyphSet *set, const char *text,
                              GCancellable *cancellable, GError **error);
