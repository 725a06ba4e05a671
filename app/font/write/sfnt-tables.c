#include "sfnt-tables.h"

#include "font-error.h"
#include "glyph-order.h"
#include "layout.h"
#include "sfnt-cmap.h"
#include "sfnt-name.h"
#include "sfnt.h"

#include <glib/gi18n-lib.h>
#include <hb.h>
#include <string.h>

constexpr int SECONDS_FROM_1904_TO_1970 = 2082844800;
constexpr int N_MACINTOSH_GLYPH_NAMES = 258;

struct GwSfnt {
    const GwFont *font;
    GwDescription *description;
    hb_face_t *builder;
    GArray *left_bearings; /* int */
    GwBox box;
    float min_left_bearing, min_right_bearing, max_extent;
};

GwSfnt *gw_sfnt_new(const GwFont *font)
{
    g_assert(font->glyphs->len > 0 && gw_font_count_glyphs(font) <= G_MAXUINT16);
    GwSfnt *sfnt = g_new(GwSfnt, 1);
    *sfnt = (GwSfnt){.font = font,
                     .description = gw_description_new(font),
                     .builder = hb_face_builder_create(),
                     .left_bearings = g_array_new(false, false, sizeof(int)),
                     .box = GW_EMPTY_BOX,
                     .min_left_bearing = G_MAXINT16,
                     .min_right_bearing = G_MAXINT16};
    return sfnt;
}

void gw_sfnt_free(GwSfnt *sfnt)
{
    gw_description_free(sfnt->description);
    hb_face_destroy(sfnt->builder);
    g_array_unref(sfnt->left_bearings);
    g_free(sfnt);
}

void gw_sfnt_add_box(GwSfnt *sfnt, GwBox box, GwBox points)
{
    int left_bearing = 0;
    if (box.left <= box.right) {
        float advance = gw_font_get_glyph(sfnt->font, sfnt->left_bearings->len)->advance;
        left_bearing = (int) box.left;
        sfnt->min_right_bearing = fminf(sfnt->min_right_bearing, advance - box.right);
        sfnt->min_left_bearing = fminf(sfnt->min_left_bearing, box.left);
        sfnt->max_extent = fmaxf(sfnt->max_extent, box.right);
        gw_box_include(&sfnt->box, (GwPoint){points.left, points.bottom});
        gw_box_include(&sfnt->box, (GwPoint){points.right, points.top});
    }
    g_array_append_val(sfnt->left_bearings, left_bearing);
}

GwBox gw_sfnt_get_box(const GwSfnt *sfnt)
{
    return sfnt->box.left <= sfnt->box.right ? sfnt->box : (GwBox){};
}

const GwDescription *gw_sfnt_get_description(const GwSfnt *sfnt)
{
    return sfnt->description;
}

void gw_sfnt_add_table(GwSfnt *sfnt, const char *tag, GByteArray *table)
{
    hb_blob_t *blob =
        hb_blob_create((const char *) table->data, table->len, HB_MEMORY_MODE_READONLY, table,
                       (hb_destroy_func_t) g_byte_array_unref);
    hb_face_builder_add_table(sfnt->builder, hb_tag_from_string(tag, -1), blob);
    hb_blob_destroy(blob);
}

void gw_sfnt_refuse_glyph(const GwGlyph *glyph, GError **error)
{
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                _("The glyph for U+%04X has more points than a font can hold. Simplify "
                  "its drawing."),
                glyph->character);
}

static GByteArray *head_table(const GwSfnt *sfnt, bool is_truetype)
{
    const GwFont *font = sfnt->font;
    GByteArray *table = gw_table_new(1, 0);
    gw_put_fixed(table, sfnt->description->major_version + sfnt->description->minor_version / 1e3);
    gw_put32(table, 0); /* the checksum, which the builder fills in */
    gw_put32(table, 0x5f0f3cf5);
    gw_put_fields(table, 3 /* baseline and left bearing at zero */, font->metrics.units_per_em);
    guint64 date = font->info.unix_time + SECONDS_FROM_1904_TO_1970;
    for (int created_then_modified = 0; created_then_modified < 2; created_then_modified++) {
        gw_put32(table, date >> 32);
        gw_put32(table, date & G_MAXUINT32);
    }
    GwBox box = gw_sfnt_get_box(sfnt);
    gw_put_fields(table, (int) box.left, (int) box.bottom, (int) box.right, (int) box.top);
    static_assert(GW_FONT_BOLD == 1 && GW_FONT_OBLIQUE == 2); /* as in macStyle */
    gw_put_fields(table, font->info.style, 8 /* smallest size */, 2 /* direction */,
                  is_truetype /* long offsets in loca */, 0);
    return table;
}

static int advance_of(const GwFont *font, guint id)
{
    return (int) gw_font_get_glyph(font, id)->advance;
}

static void add_horizontal_metrics(GwSfnt *sfnt)
{
    const GwFont *font = sfnt->font;
    /* Glyphs at the end that repeat an advance, as Han does, leave it out. */
    guint count = gw_font_count_glyphs(font), n_advances = count;
    while (n_advances > 3 && advance_of(font, n_advances - 1) == advance_of(font, n_advances - 2))
        n_advances--;
    GByteArray *hmtx = g_byte_array_new();
    int max_advance = 0;
    for (guint id = 0; id < count; id++) {
        max_advance = MAX(max_advance, advance_of(font, id));
        if (id < n_advances)
            gw_put16(hmtx, advance_of(font, id));
        gw_put16(hmtx, g_array_index(sfnt->left_bearings, int, id));
    }
    gw_sfnt_add_table(sfnt, "hmtx", hmtx);

    GwLineMetrics lines = font->metrics.horizontal;
    GByteArray *hhea = gw_table_new(1, 0, lines.ascender, lines.descender, lines.line_gap);
    gw_put_fields(hhea, max_advance, (int) sfnt->min_left_bearing, (int) sfnt->min_right_bearing,
                  (int) sfnt->max_extent, sfnt->description->caret_rise,
                  sfnt->description->caret_run, 0, 0, 0, 0, 0, 0, (int) n_advances);
    gw_sfnt_add_table(sfnt, "hhea", hhea);
}

static int mean_advance(const GwFont *font)
{
    double total = 0;
    guint count = 0;
    for (guint id = 0; id < gw_font_count_glyphs(font); id++) {
        total += advance_of(font, id);
        count += advance_of(font, id) > 0;
    }
    return (int) lrint(total / MAX(count, 1));
}

static int character_field(const GwFont *font, guint id)
{
    return (int) MIN(gw_font_get_glyph(font, id)->character, 0xffff);
}

static GByteArray *os2_table(const GwFont *font, const GwDescription *description)
{
    const GwFontMetrics *metrics = &font->metrics;
    GByteArray *table = gw_table_new(4, mean_advance(font), metrics->weight_class,
                                     metrics->width_class, metrics->embedding);
    GwPoint size = description->script_size;
    GwPoint below = description->subscript_offset, above = description->superscript_offset;
    gw_put_fields(table, (int) size.x, (int) size.y, (int) below.x, (int) -below.y);
    gw_put_fields(table, (int) size.x, (int) size.y, (int) above.x, (int) above.y);
    gw_put_fields(table, description->line_thickness, description->strikeout_position,
                  0 /* family class */);
    g_byte_array_append(table, description->panose, sizeof description->panose);
    for (gsize i = 0; i < G_N_ELEMENTS(description->unicode_ranges); i++)
        gw_put32(table, description->unicode_ranges[i]);
    gw_put_tag(table, GW_VENDOR_ID);
    gw_put_fields(table, description->selection, character_field(font, 1),
                  character_field(font, font->glyphs->len));
    gw_put_fields(table, metrics->typographic.ascender, metrics->typographic.descender,
                  metrics->typographic.line_gap, metrics->clip_top, -metrics->clip_bottom);
    gw_put32(table, description->code_pages);
    gw_put32(table, 0);
    gw_put_fields(table, metrics->x_height, metrics->cap_height, 0 /* default character */,
                  ' ' /* break character */, 2 /* glyphs that a feature sees at once */);
    return table;
}

static void put_glyph_names(GByteArray *table, const GwFont *font)
{
    guint count = gw_font_count_glyphs(font);
    gw_put_fields(table, (int) count, 0 /* .notdef */);
    for (guint id = 1; id < count; id++)
        gw_put16(table, (int) (N_MACINTOSH_GLYPH_NAMES + id - 1));
    for (guint id = 1; id < count; id++) {
        GwGlyphName name = gw_font_get_glyph_name(font, id);
        gw_put8(table, strlen(name.text));
        g_byte_array_append(table, (const guint8 *) name.text, strlen(name.text));
    }
}

static GByteArray *post_table(const GwSfnt *sfnt, bool has_names)
{
    GByteArray *table = gw_table_new(has_names ? 2 : 3, 0);
    gw_put_fixed(table, sfnt->description->italic_angle);
    gw_put_fields(table, sfnt->description->underline_position, sfnt->description->line_thickness);
    gw_put32(table, sfnt->description->is_fixed_pitch);
    gw_put_zeros(table, 8); /* a printer's need of memory */
    if (has_names)
        put_glyph_names(table, sfnt->font);
    return table;
}

static bool add_layout(GwSfnt *sfnt, GError **error)
{
    GwLayoutTables tables;
    if (!gw_layout_build(sfnt->font, &tables, error))
        return false;
    gw_sfnt_add_table(sfnt, "GDEF", tables.gdef);
    if (tables.gpos != nullptr)
        gw_sfnt_add_table(sfnt, "GPOS", tables.gpos);
    if (tables.gsub != nullptr)
        gw_sfnt_add_table(sfnt, "GSUB", tables.gsub);
    return true;
}

GBytes *gw_sfnt_finish(GwSfnt *sfnt, bool is_truetype, GError **error)
{
    const GwFont *font = sfnt->font;
    g_assert(sfnt->left_bearings->len == gw_font_count_glyphs(font));
    g_autoptr(GByteArray) names = gw_name_table_new(&font->info, sfnt->description, error);
    if (names == nullptr || !add_layout(sfnt, error))
        return nullptr;
    add_horizontal_metrics(sfnt);
    gw_sfnt_add_table(sfnt, "OS/2", os2_table(font, sfnt->description));
    gw_sfnt_add_table(sfnt, "STAT", gw_stat_table_new(font));
    gw_sfnt_add_table(sfnt, "cmap", gw_cmap_table_new(font->glyphs));
    gw_sfnt_add_table(sfnt, "head", head_table(sfnt, is_truetype));
    gw_sfnt_add_table(sfnt, "name", g_steal_pointer(&names));
    gw_sfnt_add_table(sfnt, "post", post_table(sfnt, is_truetype));
    hb_blob_t *blob = hb_face_reference_blob(sfnt->builder);
    return g_bytes_new_with_free_func(hb_blob_get_data(blob, nullptr), hb_blob_get_length(blob),
                                      (GDestroyNotify) hb_blob_destroy, blob);
}
