/* From a designer's files to reference glyphs. Blocking; errors name the file. */
#pragma once

#include "glyph-set.h"
#include "layout.h"

#include <gio/gio.h>

/* Called with each file that cannot be used, which is then passed over. Where a function is given
 * none, such a file makes it fail. */
typedef void (*GwRejectFunc)(const GError *error, gpointer data);

/* Appends to @sources the contents of @file or, for a folder, of the pictures and fonts in it.
 * @text says what a picture shows or what to take from a font, and may be nullptr. */
bool gw_read_sources(GFile *file, const char *text, GPtrArray *sources, GwRejectFunc reject,
                     gpointer data, GCancellable *cancellable, GError **error);

/* Whether @source is a picture whose name gives no character, or a figure that may only number it.
 */
bool gw_source_needs_text(const GwSource *source);

/* Whether @source has a layout to review, as fonts do not. */
bool gw_source_is_picture(const GwSource *source);

typedef struct {
    GwLayout *layout;
    cairo_surface_t *preview; /* an image, already straightened, of the layout's whole extent */
    char *doubt; /* what was found, if that does not match the text or name; else nullptr */
} GwReview;

/* The stored layout of a picture, or else the one that its text, name or shapes suggest.
 * The preview's longer side has about @preview_side pixels at most. */
GwReview *gw_review_source(const GwSource *source, int preview_side, GCancellable *cancellable,
                           GError **error);
void gw_review_free(GwReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReview, gw_review_free)

/* Makes the glyphs of @set from its sources, and removes those that are rejected. */
bool gw_import(GwGlyphSet *set, GwRejectFunc reject, gpointer data, GCancellable *cancellable,
               GError **error);

typedef struct {
    GwRejectFunc reject;
    void (*notice)(const char *message, gpointer data); /* of a guess, or of ink passed over */
    gpointer data;
} GwImportObserver;

/* The same, for a caller that shows no review and so must be told. Either function may be nullptr.
 */
bool gw_import_observed(GwGlyphSet *set, const GwImportObserver *observer,
                        GCancellable *cancellable, GError **error);
