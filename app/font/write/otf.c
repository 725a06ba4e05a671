#include "otf.h"

#include "cff-data.h"
#include "charstring.h"
#include "glyph-order.h"
#include "sfnt-tables.h"
#include "sfnt.h"

#include <string.h>

/* Larger fonts are East Asian ones. Publishing programs expect those to number their glyphs with
 * CIDs, and the largest would run out of strings to name them. */
constexpr int MAX_NAMED_GLYPHS = 4000;

constexpr int N_STANDARD_STRINGS = 391;

/* The characters that CFF's own strings name, from string 1. DEL stands for those that the Adobe
 * Glyph List names otherwise. */
static const gunichar standard_characters[] =
    U" !\"#$%&’()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_‘abcdefghijklmnopqrstuvw"
    U"xyz{|}~¡¢£⁄¥ƒ§¤'“«‹›\177\177–†‡·¶•‚„”»…‰¿`´ˆ˜¯˘˙¨˚¸˝˛ˇ—ÆªŁØŒºæıłøœß\177¬µ™Ð½±Þ¼÷¦°þ¾\177®−"
    U"ð×\177©ÁÂÄÀÅÃÇÉÊËÈÍÎÏÌÑÓÔÖÒÕŠÚÛÜÙÝŸŽáâäàåãçéêëèíîïìñóôöòõšúûüùýÿž";

/* Those of two bytes open with 12. */
enum {
    VERSION = 0,
    FULL_NAME = 2,
    FAMILY_NAME = 3,
    WEIGHT = 4,
    FONT_BOX = 5,
    BLUE_VALUES = 6,
    CHARSET = 15,
    CHARSTRINGS = 17,
    PRIVATE = 18,
    IS_FIXED_PITCH = 0xc01,
    ITALIC_ANGLE = 0xc02,
    UNDERLINE_POSITION = 0xc03,
    UNDERLINE_THICKNESS = 0xc04,
    FONT_MATRIX = 0xc07,
    BLUE_SCALE = 0xc09,
    REGISTRY = 0xc1e,
    CID_COUNT = 0xc22,
    FONT_DICTS = 0xc24,
    FONT_DICT_SELECT = 0xc25,
    FONT_NAME = 0xc26,
};

static int add_string(GwCffIndex *strings, const char *text)
{
    g_byte_array_append(strings->data, (const guint8 *) text, strlen(text));
    gw_cff_index_end_item(strings);
    return N_STANDARD_STRINGS + (int) strings->ends->len - 1;
}

static void put_entry(GByteArray *dict, int key, int value)
{
    gw_cff_put_integer(dict, value);
    gw_cff_put_key(dict, key);
}

static bool is_cid_keyed(const GwFont *font)
{
    return gw_font_count_glyphs(font) > MAX_NAMED_GLYPHS;
}

static void put_identity(GByteArray *dict, GwCffIndex *strings, const GwFont *font,
                         const GwDescription *description)
{
    if (is_cid_keyed(font)) {
        gw_cff_put_integer(dict, add_string(strings, "Adobe"));
        gw_cff_put_integer(dict, add_string(strings, "Identity"));
        put_entry(dict, REGISTRY, 0);
        gw_cff_put_long(dict, gw_font_count_glyphs(font));
        gw_cff_put_key(dict, CID_COUNT);
    }
    /* These strings must be ASCII; programs show those of the name table. */
    put_entry(dict, VERSION, add_string(strings, strchr(description->version, ' ') + 1));
    put_entry(dict, FULL_NAME, add_string(strings, description->postscript_name));
    put_entry(dict, FAMILY_NAME, add_string(strings, description->postscript_family));
    put_entry(dict, WEIGHT,
              add_string(strings, gw_font_style_get_name(font->info.style & GW_FONT_BOLD)));
}

static void put_measures(GByteArray *dict, const GwFontMetrics *metrics,
                         const GwDescription *description, GwBox box)
{
    put_entry(dict, IS_FIXED_PITCH, description->is_fixed_pitch);
    gw_cff_put_real(dict, "%.2f", description->italic_angle);
    gw_cff_put_key(dict, ITALIC_ANGLE);
    put_entry(dict, UNDERLINE_POSITION, description->underline_position);
    put_entry(dict, UNDERLINE_THICKNESS, description->line_thickness);
    if (metrics->units_per_em != 1000) {
        for (int i = 0; i < 6; i++)
            gw_cff_put_real(dict, "%.11f", i == 0 || i == 3 ? 1.0 / metrics->units_per_em : 0);
        gw_cff_put_key(dict, FONT_MATRIX);
    }
    const float edges[] = {box.left, box.bottom, box.right, box.top};
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
        gw_cff_put_integer(dict, (int) edges[i]);
    gw_cff_put_key(dict, FONT_BOX);
}

static GByteArray *private_dict(const GwDescription *description)
{
    GByteArray *dict = g_byte_array_new();
    const int *edges = description->zone_edges;
    for (int i = 0; i < description->n_zone_edges; i++)
        gw_cff_put_integer(dict, edges[i] - (i > 0 ? edges[i - 1] : 0));
    gw_cff_put_key(dict, BLUE_VALUES);
    /* Overshoots show from the size at which a zone is 0.6 pixels deep. */
    gw_cff_put_real(dict, "%.6f", 0.6 / MAX(edges[1] - edges[0], 1));
    gw_cff_put_key(dict, BLUE_SCALE);
    return dict;
}

static int name_string(GwCffIndex *strings, gunichar character)
{
    for (int i = 0; character != 0177 && standard_characters[i] != 0; i++)
        if (standard_characters[i] == character)
            return i + 1;
    return add_string(strings, gw_character_name(character).text);
}

static GByteArray *charset_table(GwCffIndex *strings, const GwFont *font)
{
    GByteArray *table = g_byte_array_new();
    gw_put8(table, is_cid_keyed(font) ? 2 /* ranges */ : 0 /* a list */);
    if (is_cid_keyed(font))
        gw_put_fields(table, 1, (int) font->glyphs->len - 1);
    else
        for (guint id = 1; id < gw_font_count_glyphs(font); id++)
            gw_put16(table, name_string(strings, gw_font_get_glyph(font, id)->character));
    return table;
}

/* The parts that dictionaries find by offset. */
typedef struct {
    const GwFont *font;
    const GByteArray *private_dict, *charset;
    const GwCffIndex *charstrings;
    int font_dict_name;
} Body;

static void put_offset(GByteArray *dict, int key, guint offset)
{
    gw_cff_put_long(dict, offset);
    gw_cff_put_key(dict, key);
}

/* A CID-keyed font reaches its private dictionary through another, which serves all glyphs. */
static void put_font_dicts(GByteArray *table, GByteArray *top, GByteArray *font_dict,
                           const Body *body)
{
    put_offset(top, FONT_DICT_SELECT, table->len);
    gw_put8(table, 3 /* ranges */);
    gw_put_fields(table, 1, 0);
    gw_put8(table, 0);
    gw_put16(table, (int) gw_font_count_glyphs(body->font));
    put_entry(font_dict, FONT_NAME, body->font_dict_name);
    put_offset(top, FONT_DICTS, table->len);
    gw_cff_put_index_of_one(table, font_dict->data, font_dict->len);
}

/* Appends the parts to @table, and their offsets to @top. */
static void put_body(GByteArray *table, GByteArray *top, const Body *body)
{
    g_autoptr(GByteArray) font_dict = g_byte_array_new();
    GByteArray *owner = is_cid_keyed(body->font) ? font_dict : top;
    gw_cff_put_long(owner, body->private_dict->len);
    put_offset(owner, PRIVATE, table->len);
    g_byte_array_append(table, body->private_dict->data, body->private_dict->len);
    if (is_cid_keyed(body->font))
        put_font_dicts(table, top, font_dict, body);
    put_offset(top, CHARSET, table->len);
    g_byte_array_append(table, body->charset->data, body->charset->len);
    put_offset(top, CHARSTRINGS, table->len);
    gw_cff_put_index(table, body->charstrings);
}

static GByteArray *opening(const char *name, const GByteArray *top, const GwCffIndex *strings)
{
    GByteArray *table = gw_table_new(0x100 /* version */, 0x404 /* sizes of header and offsets */);
    gw_cff_put_index_of_one(table, name, strlen(name));
    gw_cff_put_index_of_one(table, top->data, top->len);
    gw_cff_put_index(table, strings);
    gw_put16(table, 0); /* no subroutines */
    return table;
}

static GByteArray *cff_table(const GwFont *font, const GwSfnt *sfnt, const GwCffIndex *charstrings)
{
    const GwDescription *description = gw_sfnt_get_description(sfnt);
    const char *name = description->postscript_name;
    g_auto(GwCffIndex) strings = gw_cff_index_new();
    g_autoptr(GByteArray) top = g_byte_array_new();
    put_identity(top, &strings, font, description);
    put_measures(top, &font->metrics, description, gw_sfnt_get_box(sfnt));
    g_autoptr(GByteArray) private = private_dict(description);
    g_autoptr(GByteArray) charset = charset_table(&strings, font);
    Body body = {font, private, charset, charstrings, add_string(&strings, name)};

    /* The top dictionary comes before what it points to. The first pass settles its length and so
     * the offsets, the second finds them, and the third writes them. */
    guint fixed_length = top->len;
    GByteArray *table = nullptr;
    for (int pass = 0; pass < 3; pass++) {
        g_clear_pointer(&table, g_byte_array_unref);
        table = opening(name, top, &strings);
        put_body(table, g_byte_array_set_size(top, fixed_length), &body);
    }
    return table;
}

GBytes *gw_otf_new(const GwFont *font, GError **error)
{
    g_autoptr(GwSfnt) sfnt = gw_sfnt_new(font);
    g_auto(GwCffIndex) charstrings = gw_cff_index_new();
    for (guint id = 0; id < gw_font_count_glyphs(font); id++) {
        const GwGlyph *glyph = gw_font_get_glyph(font, id);
        guint start = charstrings.data->len;
        GwCharstringBoxes boxes = gw_charstring_append(charstrings.data, glyph);
        gw_sfnt_add_box(sfnt, boxes.ink, boxes.points);
        gw_cff_index_end_item(&charstrings);
        if (charstrings.data->len - start > GW_CHARSTRING_MAX_BYTES) {
            gw_sfnt_refuse_glyph(glyph, error);
            return nullptr;
        }
    }
    gw_sfnt_add_table(sfnt, "CFF ", cff_table(font, sfnt, &charstrings));
    gw_sfnt_add_table(sfnt, "maxp", gw_table_new(0, 0x5000, (int) gw_font_count_glyphs(font)));
    return gw_sfnt_finish(sfnt, false, error);
}
