/* What a designer should know about the fonts among the references. Each function appends new
 * strings to @notices: translated plain text of one line, which starts with the file's name. */
#pragma once

#include "original.h"

/* The copyright and licence of the font in @source, if it is one, and whether @family may be used.
 */
void gw_source_tell_terms(const GwSource *source, const char *family, GPtrArray *notices);

/* What is kept of @original, and what is not, in a font of @glyphs. These are merged and composed,
 * and no one else holds them. */
void gw_original_tell_changes(GwOriginal *original, GPtrArray *glyphs, GPtrArray *notices);
