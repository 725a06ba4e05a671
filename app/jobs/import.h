/* From a designer's files to reference glyphs. Blocking; errors name the file. */
#pragma once

#include "glyph-set.h"

#include <gio/gio.h>

#define GW_MAX_FILE_MEBIBYTES 256

/* Called with each file that cannot be used, which is then passed over. Where a function is given
 * none, such a file makes it fail. */
typedef void (*GwRejectFunc)(const GError *error, gpointer data);

/* Appends to @sources the contents of @file or, for a folder, of the pictures and fonts in it.
 * @text says what a picture shows or what to take from a font, and may be NULL. */
gboolean gw_read_sources(GFile *file, const char *text, GPtrArray *sources, GwRejectFunc reject,
                         gpointer data, GCancellable *cancellable, GError **error);

/* Whether @source is a picture whose name gives no character, or a figure that may only number it.
 */
gboolean gw_source_needs_text(const GwSource *source);

/* Makes the glyphs of @set from its sources, and removes those that are rejected. */
gboolean gw_import(GwGlyphSet *set, GwRejectFunc reject, gpointer data, GCancellable *cancellable,
                   GError **error);
