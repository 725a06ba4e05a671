#include "ttf.h"

#include "glyph-order.h"
#include "sfnt-glyf.h"
#include "sfnt-tables.h"
#include "sfnt.h"

enum {
    OFFSET_IN_WORDS = 0x1,
    OFFSET_IS_VECTOR = 0x2,
    ROUND_OFFSET = 0x4,
    MORE_COMPONENTS = 0x20,
};

/* Glyphs with contours are encoded first, since composites take their measures from them. */
typedef struct {
    const GwFont *font;
    GByteArray *contours;
    GwGlyfEntry *entries; /* by glyph */
    GwGlyfEntry most_simple, most_composite;
} Outlines;

static void raise_most(GwGlyfEntry *most, GwGlyfEntry entry)
{
    most->points = MAX(most->points, entry.points);
    most->contours = MAX(most->contours, entry.contours);
}

static bool is_composite(const GwGlyph *glyph)
{
    return glyph->n_components > 0 && glyph->outline->len > 0;
}

static GwGlyfEntry measure_composite(const Outlines *outlines, const GwGlyph *glyph)
{
    GwGlyfEntry whole = {.box = GW_EMPTY_BOX};
    for (guint i = 0; i < glyph->n_components; i++) {
        GwComponent component = glyph->components[i];
        GwGlyfEntry part = outlines->entries[gw_font_find_id(outlines->font, component.character)];
        if (part.contours == 0)
            continue;
        whole.points += part.points;
        whole.contours += part.contours;
        gw_box_include(&whole.box,
                       gw_point_add((GwPoint){part.box.left, part.box.bottom}, component.offset));
        gw_box_include(&whole.box,
                       gw_point_add((GwPoint){part.box.right, part.box.top}, component.offset));
    }
    return whole;
}

static void put_composite(GByteArray *glyf, const GwFont *font, const GwGlyph *glyph, GwBox box)
{
    gw_put_fields(glyf, -1, (int) box.left, (int) box.bottom, (int) box.right, (int) box.top);
    for (guint i = 0; i < glyph->n_components; i++) {
        GwComponent component = glyph->components[i];
        int flags = OFFSET_IN_WORDS | OFFSET_IS_VECTOR | ROUND_OFFSET |
                    (i + 1 < glyph->n_components ? MORE_COMPONENTS : 0);
        gw_put_fields(glyf, flags, (int) gw_font_find_id(font, component.character),
                      (int) component.offset.x, (int) component.offset.y);
    }
}

static bool add_outlines(GwSfnt *sfnt, Outlines *outlines, GError **error)
{
    g_autoptr(GByteArray) glyf = g_byte_array_new(), loca = gw_table_new(0, 0);
    for (guint id = 0; id < gw_font_count_glyphs(outlines->font); id++) {
        const GwGlyph *glyph = gw_font_get_glyph(outlines->font, id);
        /* NOLINTNEXTLINE(*.ArrayBound): an entry a glyph */
        GwGlyfEntry entry = outlines->entries[id];
        if (is_composite(glyph)) {
            entry = measure_composite(outlines, glyph);
            put_composite(glyf, outlines->font, glyph, entry.box);
            raise_most(&outlines->most_composite, entry);
        } else if (entry.length > 0) {
            g_byte_array_append(glyf, outlines->contours->data + entry.start, entry.length);
            raise_most(&outlines->most_simple, entry);
        }
        if (entry.points > GW_GLYF_MAX_POINTS) {
            gw_sfnt_refuse_glyph(glyph, error);
            return false;
        }
        gw_put32(loca, glyf->len);
        gw_sfnt_add_box(sfnt, entry.box, entry.box);
    }
    gw_sfnt_add_table(sfnt, "glyf", g_steal_pointer(&glyf));
    gw_sfnt_add_table(sfnt, "loca", g_steal_pointer(&loca));
    return true;
}

static GByteArray *maxp_table(const Outlines *outlines)
{
    GwGlyfEntry simple = outlines->most_simple, composite = outlines->most_composite;
    GByteArray *table = gw_table_new(1, 0, (int) gw_font_count_glyphs(outlines->font));
    gw_put_fields(table, simple.points, simple.contours, composite.points, composite.contours);
    gw_put_fields(table, 1 /* zone */, 0, 0, 0, 0, 0, 0 /* no hinting */);
    gw_put_fields(table, composite.points > 0 ? GW_MAX_COMPONENTS : 0,
                  composite.points > 0 /* depth */);
    return table;
}

GBytes *gw_ttf_new(const GwFont *font, GError **error)
{
    g_autoptr(GByteArray) contours = g_byte_array_new();
    g_autofree GwGlyfEntry *entries = g_new0(GwGlyfEntry, gw_font_count_glyphs(font));
    for (guint id = 0; id < gw_font_count_glyphs(font); id++)
        if (!is_composite(gw_font_get_glyph(font, id)))
            entries[id] = gw_glyf_append(contours, gw_font_get_glyph(font, id)->outline);

    g_autoptr(GwSfnt) sfnt = gw_sfnt_new(font);
    Outlines outlines = {font, contours, entries};
    if (!add_outlines(sfnt, &outlines, error))
        return nullptr;
    gw_sfnt_add_table(sfnt, "maxp", maxp_table(&outlines));
    /* Smooth at every size, with no grid fitting. */
    gw_sfnt_add_table(sfnt, "gasp", gw_table_new(1, 1, 0xffff, 0xa));
    return gw_sfnt_finish(sfnt, true, error);
}
