/* From a designer's files to reference glyphs. Blocking; errors name the file. */
#pragma once

#include "glyph-set.h"

#include <gio/gio.h>

#define GW_MAX_FILE_MEBIBYTES 256

/* Appends to @sources the contents of @file or, for a folder, of the pictures and fonts in it.
 * @text says what a picture shows or what to take from a font, and may be NULL. */
gboolean gw_read_sources(GFile *file, const char *text, GPtrArray *sources,
                         GCancellable *cancellable, GError **error);

/* Whether @source is a picture whose character is not known. */
gboolean gw_source_needs_text(const GwSource *source);

/* Called with each source that cannot be used, and why. */
typedef void (*GwRejectFunc)(const GError *error, gpointer data);

/* Makes the glyphs of @set from its sources. With @reject, a bad source is reported, removed and
 * passed over; without, it fails the import. */
gboolean gw_import(GwGlyphSet *set, GwRejectFunc reject, gpointer data, GCancellable *cancellable,
                   GError **error);
