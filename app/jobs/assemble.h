/* Makes a finished font of a glyph set. Where the set's references include a whole font, the result
 * extends that font: see original.h. Blocking. */
#pragma once

#include "blueprint.h"
#include "credits.h"

/* @set has at least one glyph. $SOURCE_DATE_EPOCH, if it is set, dates the font.
 *
 * @style adds to that of an extended font. One that is bold already gives a bold whose family name
 * ends in "Heavy", and one that is italic an oblique whose family name ends in "Slanted". */
GwFont *gw_assemble(const GwGlyphSet *set, GwFontStyle style, GError **error);

/* The same from a @blueprint of @set. Unless @characters is nullptr, the font has only the glyphs
 * of that set of gunichar, which must hold their components too. */
GwFont *gw_assemble_from(const GwBlueprint *blueprint, const GwGlyphSet *set, GwFontStyle style,
                         GHashTable *characters, GError **error);

/* What the font says where @set does not: the words of the font that it extends, or else the SIL
 * Open Font License. */
GwCredits *gw_default_credits(const GwGlyphSet *set);

/* The terms of each font among the references, and what becomes of one that is extended: lines of
 * translated plain text, perhaps none. @set must be imported, and need not be complete. */
GStrv gw_list_notices(const GwGlyphSet *set);
