#include "assemble.h"

#include "companion.h"
#include "compose.h"
#include "kern.h"

static gint64 export_time(void)
{
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    return epoch != NULL ? g_ascii_strtoll(epoch, NULL, 10) : g_get_real_time() / G_USEC_PER_SEC;
}

GwFont *gw_assemble(const GwGlyphSet *set, GwFontStyle style)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (guint i = 0; i < set->glyphs->len; i++)
        if (((GwGlyph *) set->glyphs->pdata[i])->origin != GW_ORIGIN_COMPOSED)
            g_ptr_array_add(glyphs, gw_glyph_copy(set->glyphs->pdata[i]));
    if (style & GW_FONT_BOLD)
        gw_glyphs_embolden(glyphs);
    gw_compose(glyphs, set->characters);
    GwKerning *kerning = gw_kern(glyphs, NULL);
    GwFontInfo info = {set->family, .style = style, .unix_time = export_time()};
    GwFontMetrics metrics = gw_font_metrics_measure(glyphs);
    if (style & GW_FONT_BOLD)
        metrics.weight_class = 700;
    if (style & GW_FONT_OBLIQUE) {
        gw_glyphs_slant(glyphs);
        metrics.slant += GW_OBLIQUE_SLANT;
    }
    return gw_font_new(&info, &metrics, 1, glyphs, kerning);
}
