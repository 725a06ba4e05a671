#include "fonts.h"

GPtrArray *load_glyphs(GwSkeletonStyle style, const char *characters, GwOrigin origin)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    GPtrArray *glyphs = gw_glyph_array_new();
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        GwGlyph *glyph = nullptr;
        g_assert_true(
            gw_skeletons_load_glyph(skeletons, style, g_utf8_get_char(c), &glyph, nullptr));
        g_assert_nonnull(glyph);
        glyph->origin = origin;
        g_ptr_array_add(glyphs, glyph);
    }
    gw_glyph_array_sort(glyphs);
    return glyphs;
}

GwGlyph *glyph_of(const GPtrArray *glyphs, const char *text)
{
    GwGlyph *glyph = gw_glyph_array_search(glyphs, g_utf8_get_char(text));
    if (glyph == nullptr)
        g_error("There is no glyph for %s", text);
    return glyph;
}
