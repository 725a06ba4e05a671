#include "ttf.h"

#include "font-error.h"
#include "sfnt-cmap.h"
#include "sfnt-glyf.h"
#include "sfnt-name.h"
#include "sfnt.h"
#include "spacing.h"
#include "svg-path.h"

#include <glib/gi18n-lib.h>
#include <hb.h>

/* The same in every font, so that text does not reflow when glyphs are added. */
#define ASCENDER 960
#define DESCENDER (-290)

#define SECONDS_FROM_1904_TO_1970 2082844800
#define NOTDEF_ADVANCE 600
#define NOTDEF_PATH "M 80 0L 520 0L 520 700L 80 700L 80 0M 130 50L 130 650L 470 650L 470 50L 130 50"

typedef struct {
    const GPtrArray *glyphs;
    GwSpacing spacing;
    GByteArray *glyf, *loca, *hmtx;
    int count, max_advance, min_right_bearing;
    gint64 total_advance;
    GwGlyfEntry extremes;
} Font;

static gboolean add_glyph(Font *font, const GwOutline *outline, float exact_advance)
{
    int advance = (int) lrintf(exact_advance);
    GwGlyfEntry entry = gw_glyf_append(font->glyf, outline), *all = &font->extremes;
    gw_put32(font->loca, font->glyf->len);
    gw_put_fields(font->hmtx, advance, entry.left);
    font->max_advance = MAX(font->max_advance, advance);
    font->total_advance += advance;
    if (font->count++ == 0) {
        *all = entry;
        font->min_right_bearing = advance - entry.right;
    } else if (entry.contours > 0) {
        *all = (GwGlyfEntry){MAX(all->points, entry.points), MAX(all->contours, entry.contours),
                             MIN(all->left, entry.left),     MIN(all->bottom, entry.bottom),
                             MAX(all->right, entry.right),   MAX(all->top, entry.top)};
        font->min_right_bearing = MIN(font->min_right_bearing, advance - entry.right);
    }
    return entry.points <= GW_GLYF_MAX_POINTS;
}

static gboolean add_glyphs(Font *font, GError **error)
{
    g_autoptr(GwOutline) notdef = gw_outline_from_path(NOTDEF_PATH);
    gw_put32(font->loca, 0);
    add_glyph(font, notdef, NOTDEF_ADVANCE);
    for (guint i = 0; i < font->glyphs->len; i++) {
        const GwGlyph *glyph = font->glyphs->pdata[i];
        if (!add_glyph(font, glyph->outline, glyph->advance)) {
            g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                        _("The glyph for U+%04X has more points than a font can hold. Simplify "
                          "its drawing."),
                        glyph->character);
            return FALSE;
        }
    }
    return TRUE;
}

static GByteArray *head_table(const Font *font, gint64 unix_time)
{
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 1, 0, 1, 0, 0, 0); /* version, revision, checksum */
    gw_put32(table, 0x5f0f3cf5);
    gw_put_fields(table, 3 /* baseline and left bearing at zero */, GW_UNITS_PER_EM);
    guint64 date = unix_time + SECONDS_FROM_1904_TO_1970;
    for (int created_then_modified = 0; created_then_modified < 2; created_then_modified++) {
        gw_put32(table, date >> 32);
        gw_put32(table, date & G_MAXUINT32);
    }
    GwGlyfEntry all = font->extremes;
    gw_put_fields(table, all.left, all.bottom, all.right, all.top);
    gw_put_fields(table, 0 /* style */, 8 /* smallest size */, 2 /* direction */, 1 /* long loca */,
                  0);
    return table;
}

static GByteArray *hhea_table(const Font *font)
{
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 1, 0, ASCENDER, DESCENDER, 0 /* line gap */, font->max_advance,
                  font->extremes.left, font->min_right_bearing, font->extremes.right);
    gw_put_fields(table, 1, 0, 0 /* an upright caret */, 0, 0, 0, 0, 0, font->count);
    return table;
}

static GByteArray *maxp_table(const Font *font)
{
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 1, 0, font->count, font->extremes.points, font->extremes.contours);
    /* No composites and no hinting. */
    gw_put_fields(table, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
    return table;
}

/* Windows offers a font for a script only if these bits claim it. */
static void claim_scripts(const Font *font, guint32 unicode[4], guint32 *code_pages)
{
    static const struct {
        gunichar first, last;
        int unicode_bit, code_page_bit;
    } blocks[] = {
        {0x20, 0x7e, 0, 0},       {0xa0, 0xff, 1, 0},         {0x100, 0x17f, 2, 1},
        {0x370, 0x3ff, 7, 3},     {0x400, 0x4ff, 9, 2},       {0x2000, 0x206f, 31, 0},
        {0x3040, 0x309f, 49, 17}, {0x30a0, 0x30ff, 50, 17},   {0xac00, 0xd7af, 56, 19},
        {0x4e00, 0x9fff, 59, 18}, {0x10000, 0x10ffff, 57, 0},
    };
    for (guint i = 0; i < font->glyphs->len; i++) {
        gunichar character = ((const GwGlyph *) font->glyphs->pdata[i])->character;
        for (gsize b = 0; b < G_N_ELEMENTS(blocks); b++) {
            if (character >= blocks[b].first && character <= blocks[b].last) {
                unicode[blocks[b].unicode_bit / 32] |= 1U << blocks[b].unicode_bit % 32;
                *code_pages |= 1U << blocks[b].code_page_bit;
            }
        }
    }
}

static int character_field(const Font *font, guint index)
{
    return (int) MIN(((const GwGlyph *) font->glyphs->pdata[index])->character, 0xffff);
}

static GByteArray *os2_table(const Font *font)
{
    guint32 unicode[4] = {0}, code_pages = 0;
    claim_scripts(font, unicode, &code_pages);
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 4, (int) (font->total_advance / font->count), 400 /* weight */,
                  5 /* width */, 0 /* may be embedded */);
    gw_put_fields(table, 650, 600, 0, 75, 650, 600, 0, 350); /* subscripts and superscripts */
    gw_put_fields(table, 50, 300 /* strike-out */, 0 /* class */, 0, 0, 0, 0, 0 /* PANOSE */);
    for (gsize i = 0; i < G_N_ELEMENTS(unicode); i++)
        gw_put32(table, unicode[i]);
    gw_put32(table, HB_TAG('G', 'L', 'Y', 'W'));
    gw_put_fields(table, 0xc0 /* regular, with the metrics that follow */, character_field(font, 0),
                  character_field(font, font->glyphs->len - 1), ASCENDER, DESCENDER, 0);
    /* Windows clips ink beyond these two. */
    gw_put_fields(table, MAX(ASCENDER, font->extremes.top), -MIN(DESCENDER, font->extremes.bottom));
    gw_put32(table, code_pages);
    gw_put32(table, 0);
    gw_put_fields(table, (int) font->spacing.x_height, GW_CAP_HEIGHT, 0, ' ', 1);
    return table;
}

static GByteArray *post_table(const Font *font)
{
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 3, 0 /* no glyph names */, 0, 0 /* angle */, -100, 50 /* underline */);
    gw_put32(table, font->spacing.fixed_advance > 0);
    gw_put_fields(table, 0, 0, 0, 0, 0, 0, 0, 0);
    return table;
}

static GByteArray *gasp_table(void)
{
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 1, 1, 0xffff, 0xa); /* smooth at every size, with no grid fitting */
    return table;
}

static void add_table(hb_face_t *builder, const char *tag, GByteArray *table)
{
    hb_blob_t *blob =
        hb_blob_create((const char *) table->data, table->len, HB_MEMORY_MODE_READONLY, table,
                       (hb_destroy_func_t) g_byte_array_unref);
    hb_face_builder_add_table(builder, hb_tag_from_string(tag, -1), blob);
    hb_blob_destroy(blob);
}

GBytes *gw_ttf_new(const char *family, const GPtrArray *glyphs, gint64 unix_time, GError **error)
{
    g_assert(glyphs->len > 0 && glyphs->len <= GW_MAX_GLYPHS);
    g_autoptr(GByteArray) glyf = g_byte_array_new(), loca = g_byte_array_new();
    g_autoptr(GByteArray) hmtx = g_byte_array_new();
    Font font = {glyphs, gw_spacing_measure(glyphs), glyf, loca, hmtx};
    if (!gw_family_check(family, error) || !add_glyphs(&font, error))
        return NULL;

    hb_face_t *builder = hb_face_builder_create();
    add_table(builder, "OS/2", os2_table(&font));
    add_table(builder, "cmap", gw_cmap_table_new(glyphs));
    add_table(builder, "gasp", gasp_table());
    add_table(builder, "glyf", g_steal_pointer(&glyf));
    add_table(builder, "head", head_table(&font, unix_time));
    add_table(builder, "hhea", hhea_table(&font));
    add_table(builder, "hmtx", g_steal_pointer(&hmtx));
    add_table(builder, "loca", g_steal_pointer(&loca));
    add_table(builder, "maxp", maxp_table(&font));
    add_table(builder, "name", gw_name_table_new(family));
    add_table(builder, "post", post_table(&font));
    hb_blob_t *blob = hb_face_reference_blob(builder);
    hb_face_destroy(builder);
    return g_bytes_new_with_free_func(hb_blob_get_data(blob, NULL), hb_blob_get_length(blob),
                                      (GDestroyNotify) hb_blob_destroy, blob);
}
