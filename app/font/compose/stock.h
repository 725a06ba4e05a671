/* The glyphs that there are to build with, by character. */
#pragma once

#include "glyph.h"

typedef GHashTable GwStock;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwStock, g_hash_table_unref)

/* Takes @glyph. */
static inline void gw_stock_add(GwStock *stock, GwGlyph *glyph)
{
    g_hash_table_insert(stock, GUINT_TO_POINTER(glyph->character), glyph);
}

/* Holds a reference to each of @glyphs. */
static inline GwStock *gw_stock_new(const GPtrArray *glyphs)
{
    GwStock *stock =
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify) gw_glyph_unref);
    for (guint i = 0; i < glyphs->len; i++)
        gw_stock_add(stock, gw_glyph_ref(glyphs->pdata[i]));
    return stock;
}

static inline GwGlyph *gw_stock_find(GwStock *stock, gunichar character)
{
    return g_hash_table_lookup(stock, GUINT_TO_POINTER(character));
}

/* The same, if the designer drew it. */
static inline GwGlyph *gw_stock_find_own(GwStock *stock, gunichar character)
{
    GwGlyph *glyph = gw_stock_find(stock, character);
    bool is_own =
        glyph != nullptr && (glyph->origin == GW_ORIGIN_FONT || glyph->origin == GW_ORIGIN_PICTURE);
    return is_own ? glyph : nullptr;
}
