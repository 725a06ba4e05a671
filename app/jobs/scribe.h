/* Draws characters with DA-Font in the manner of a glyph set, finished, spaced and judged. A glyph
 * does not depend on which others are drawn, or in what order. Blocking. */
#pragma once

#include "engine.h"
#include "glyph-set.h"
#include "style.h"

typedef struct GwScribe GwScribe;

/* Borrows all three. Others may use the engine between its calls. */
GwScribe *gw_scribe_new(GwEngine *engine, const GwGlyphSet *set, GCancellable *cancellable,
                        GError **error);
void gw_scribe_free(GwScribe *scribe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwScribe, gw_scribe_free)

/* A departure from the way in which the set is drawn. All zero, there is none. */
typedef struct {
    GwStyleChoice style;
    float widening;        /* a share, which may be negative */
    bool takes_other_form; /* such as the a of one storey */
} GwVariant;

/* Whether there is such a form. */
bool gw_character_has_other_form(gunichar character);

typedef struct {
    GwGlyph *glyph; /* with its doubt */
    float gravity;  /* of that doubt: the less, the better */
} GwTrial;

/* An array that owns the glyphs of the GwTrial added to it. */
GArray *gw_trials_new();

/* Appends to @trials, in order, one for each of the @count @characters that has a skeleton. They
 * must share a gw_style_script(). */
bool gw_scribe_draw(GwScribe *scribe, const gunichar *characters, guint count, GwVariant variant,
                    GArray *trials, GError **error);

/* The same in two halves, between which the glyphs are traced and others may be started. */
typedef struct GwWetInk GwWetInk;
GwWetInk *gw_scribe_start(GwScribe *scribe, const gunichar *characters, guint count,
                          GwVariant variant, GError **error);
bool gw_scribe_finish(GwScribe *scribe, GwWetInk *ink, GArray *trials, GError **error);
void gw_wet_ink_free(GwWetInk *ink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWetInk, gw_wet_ink_free)

/* A new string: the digest of the skeleton outlines that have been drawn from. */
char *gw_scribe_get_skeleton_sha256(const GwScribe *scribe);
