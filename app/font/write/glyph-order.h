/* The numbers and names by which font files know their glyphs. */
#pragma once

#include "font.h"

typedef struct {
    char text[24];
} GwGlyphName;

static inline guint gw_font_count_glyphs(const GwFont *font)
{
    return font->glyphs->len + 1;
}

static inline const GwGlyph *gw_font_get_glyph(const GwFont *font, guint id)
{
    return id == 0 ? font->notdef : font->glyphs->pdata[id - 1];
}

/* Zero where @font lacks @character. */
guint gw_font_find_id(const GwFont *font, gunichar character);

/* As the Adobe Glyph List has it: "Aacute", "comma" or "uni6C38". */
GwGlyphName gw_character_name(gunichar character);

GwGlyphName gw_font_get_glyph_name(const GwFont *font, guint id);
