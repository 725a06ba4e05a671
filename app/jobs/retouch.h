/* What a designer does to one glyph. Each call is blocking, and stores one edit in the project,
 * leaving @set as it is. Glyphs and points are as gw_list_edited() gives them, without sliders. */
#pragma once

#include "brush.h"
#include "glyph-set.h"

#include <gio/gio.h>

/* Stores @edit with @glyph as its drawing. */
bool gw_retouch_replace(GwProject *project, const GwGlyphSet *set, GwGlyphEdit edit,
                        const GwGlyph *glyph, GError **error);

/* A locked glyph stays as it is when the font is drawn again, or its base letter changes. */
bool gw_retouch_lock(GwProject *project, const GwGlyphSet *set, gunichar character, bool is_locked,
                     GError **error);

/* Takes effect at the next drawing. Fails rather than leave the set with no reference. */
bool gw_retouch_mark_reference(GwProject *project, const GwGlyphSet *set, gunichar character,
                               bool is_reference, GError **error);

/* Drops the doubt of a glyph that the designer has looked at. */
bool gw_retouch_accept(GwProject *project, const GwGlyphSet *set, gunichar character,
                       GError **error);

/* Adds to the side bearings that the glyph now has. */
bool gw_retouch_move_bearings(GwProject *project, const GwGlyphSet *set, gunichar character,
                              float left, float right, GError **error);

bool gw_retouch_brush(GwProject *project, const GwGlyphSet *set, gunichar character,
                      const GwBrushStroke *stroke, GError **error);

/* From the @bytes of an SVG or a picture, which errors call @name. What gw_glyph_to_svg() wrote
 * returns to its place and advance; anything else is framed to suit the font. */
bool gw_retouch_import(GwProject *project, const GwGlyphSet *set, gunichar character,
                       const char *name, GBytes *bytes, GCancellable *cancellable, GError **error);

/* Takes the glyph as it now is in the set @from. */
bool gw_retouch_borrow(GwProject *project, const GwGlyphSet *set, const GwGlyphSet *from,
                       gunichar character, GError **error);

typedef enum {
    GW_REVERT_OUTLINE = 1 << 0,
    GW_REVERT_BEARINGS = 1 << 1,
} GwRevertParts;

bool gw_retouch_revert(GwProject *project, const GwGlyphSet *set, gunichar character,
                       GwRevertParts parts, GError **error);
