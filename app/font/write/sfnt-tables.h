/* The tables that TrueType and CFF fonts share, and the file that holds them. */
#pragma once

#include "description.h"

/* A font file in the making. */
typedef struct GwSfnt GwSfnt;

/* @font must outlive it. */
GwSfnt *gw_sfnt_new(const GwFont *font);
void gw_sfnt_free(GwSfnt *sfnt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSfnt, gw_sfnt_free)

/* Records the next glyph, in whole units: the box that gives its side bearings, and that of all its
 * points. A blank one has GW_EMPTY_BOX. */
void gw_sfnt_add_box(GwSfnt *sfnt, GwBox box, GwBox points);

/* The box of all the points recorded. */
GwBox gw_sfnt_get_box(const GwSfnt *sfnt);

const GwDescription *gw_sfnt_get_description(const GwSfnt *sfnt);

/* Takes @table. */
void gw_sfnt_add_table(GwSfnt *sfnt, const char *tag, GByteArray *table);

/* Sets @error to say that @glyph is too intricate for the format. */
void gw_sfnt_refuse_glyph(const GwGlyph *glyph, GError **error);

/* Adds the shared tables, once every glyph has its box. CFF fonts name their glyphs themselves. */
GBytes *gw_sfnt_finish(GwSfnt *sfnt, bool is_truetype, GError **error);
