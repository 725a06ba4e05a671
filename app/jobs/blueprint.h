/* The slow half of making a font: its glyphs gathered and composed, its kerning and its measures.
 * Bearings, pairs and sliders come after it, so one serves for any of those. Blocking; one thread
 * may use it at a time. */
#pragma once

#include "font.h"
#include "glyph-set.h"
#include "original.h"

typedef struct {
    GwOriginal *original; /* the font that is extended, or nullptr */
    float scale;          /* from the units of glyph.h to the font's */
    GPtrArray *glyphs;    /* sorted and shared */
    GwKerning *kerning;
    GwFontMetrics metrics; /* of the regular, so that all four styles share its lines */
} GwBlueprint;

/* Takes the kerning of @earlier, which may be nullptr, if that is still right. */
GwBlueprint *gw_blueprint_new(const GwGlyphSet *set, bool is_bold, GwBlueprint *earlier);
void gw_blueprint_free(GwBlueprint *blueprint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwBlueprint, gw_blueprint_free)
