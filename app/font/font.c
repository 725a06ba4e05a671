#include "font.h"

#include "grid.h"
#include "spacing.h"
#include "svg-path.h"

/* The same in every font, so that text does not reflow when glyphs are added. */
#define ASCENDER 960
#define DESCENDER (-290)

#define NOTDEF_ADVANCE 600
#define NOTDEF_PATH "M 80 0L 520 0L 520 700L 80 700L 80 0M 130 50L 130 650L 470 650L 470 50L 130 50"

GwFontMetrics gw_font_metrics_measure(const GPtrArray *glyphs)
{
    GwSpacing spacing = gw_spacing_measure(glyphs);
    GwLineMetrics lines = {ASCENDER, DESCENDER, 0};
    return (GwFontMetrics){.units_per_em = GW_UNITS_PER_EM,
                           .cap_height = GW_CAP_HEIGHT,
                           .x_height = (int) lrintf(spacing.x_height),
                           .horizontal = lines,
                           .typographic = lines,
                           .clip_top = ASCENDER,
                           .clip_bottom = DESCENDER,
                           .uses_typographic = TRUE,
                           .weight_class = 400,
                           .width_class = 5,
                           .is_monospaced = spacing.fixed_advance > 0};
}

static GwPoint settle_point(GwPoint point, float scale)
{
    return (GwPoint){rintf(point.x * scale), rintf(point.y * scale)};
}

static void settle_glyph(GwGlyph *glyph, float scale)
{
    glyph->advance = rintf(glyph->advance * scale);
    for (int kind = 0; kind < GW_N_ANCHORS; kind++)
        glyph->anchors[kind].at = settle_point(glyph->anchors[kind].at, scale);
    for (guint i = 0; i < glyph->n_components; i++)
        glyph->components[i].offset = settle_point(glyph->components[i].offset, scale);
    if (glyph->n_components > 0)
        return;
    gw_outline_place(glyph->outline, (GwPlacement){scale});
    if (glyph->origin == GW_ORIGIN_FONT)
        gw_outline_round(glyph->outline);
    else
        gw_outline_fit_grid(glyph->outline);
}

static void gather_components(GwGlyph *glyph, const GPtrArray *glyphs)
{
    g_array_set_size(glyph->outline, 0);
    for (guint i = 0; i < glyph->n_components; i++) {
        GwComponent component = glyph->components[i];
        g_autoptr(GwOutline) part =
            g_array_copy(gw_glyph_array_search(glyphs, component.character)->outline);
        gw_outline_place(part, (GwPlacement){1, component.offset});
        g_array_append_vals(glyph->outline, part->data, part->len);
    }
}

GwFont *gw_font_new(const GwFontInfo *info, const GwFontMetrics *metrics, float scale,
                    GPtrArray *glyphs, GwKerning *kerning)
{
    GwFont *font = g_new(GwFont, 1);
    *font = (GwFont){*info, *metrics, .glyphs = glyphs, .kerning = kerning};
    char **texts[] = {&font->info.family, &font->info.designer, &font->info.copyright,
                      &font->info.licence, &font->info.licence_url};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);

    font->notdef =
        gw_glyph_new(0, GW_ORIGIN_FONT, gw_outline_from_path(NOTDEF_PATH), NOTDEF_ADVANCE);
    settle_glyph(font->notdef, scale);
    float em_scale = (float) metrics->units_per_em / GW_UNITS_PER_EM;
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        settle_glyph(glyph, gw_character_is_full_width(glyph->character) ? em_scale : scale);
    }
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->n_components > 0)
            gather_components(glyph, glyphs);
        if (glyph->outline->len == 0)
            continue;
        GwBox box = gw_outline_bounds(glyph->outline);
        font->metrics.clip_top = MAX(font->metrics.clip_top, (int) ceilf(box.top));
        font->metrics.clip_bottom = MIN(font->metrics.clip_bottom, (int) floorf(box.bottom));
    }
    for (guint i = 0; i < kerning->pairs->len; i++) {
        GwKernPair *pair = &g_array_index(kerning->pairs, GwKernPair, i);
        pair->value = rintf(pair->value * scale);
    }
    return font;
}

void gw_font_free(GwFont *font)
{
    g_free(font->info.family);
    g_free(font->info.designer);
    g_free(font->info.copyright);
    g_free(font->info.licence);
    g_free(font->info.licence_url);
    gw_glyph_unref(font->notdef);
    g_ptr_array_unref(font->glyphs);
    gw_kerning_free(font->kerning);
    g_free(font);
}
