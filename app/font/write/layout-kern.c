/* Kerning goes into a matrix of classes. One too large for 16-bit offsets is cut between its rows,
 * and sparse rows become lists of glyphs instead, so the table grows only with the pairs. */
#include "layout-kern.h"

#include "font-error.h"
#include "glyph-order.h"
#include "sfnt.h"

#include <glib/gi18n-lib.h>

constexpr int PAIR_ADJUSTMENT = 2;
constexpr int IGNORE_MARKS = 8;
constexpr int X_ADVANCE = 4;

/* Each lets a row fit a subtable by itself. */
constexpr int MAX_ROW_GLYPHS = 2000;
constexpr int MAX_MATRIX_COLUMNS = 16000;

/* HarfBuzz checks a shared list once for each glyph, and drops a table that takes it too long. */
constexpr int MAX_SHARING_GLYPHS = 32;

constexpr int MAX_SUBTABLE_BYTES = 65000;
constexpr int MAX_SUBTABLES = 4000;

/* Characters of one first class, with that class's pairs. */
typedef struct {
    const gunichar *characters;
    guint n_characters;
    const GwKernPair *pairs;
    guint n_pairs;
    gsize n_partners; /* glyphs of the second classes */
} Row;

static const GArray *partners_of(const GwFont *font, GwKernPair pair)
{
    return font->kerning->seconds->pdata[pair.second];
}

static bool is_sparse(const Row *row, guint n_glyphs, const GwKerning *kerning)
{
    gsize n_lists = (n_glyphs + MAX_SHARING_GLYPHS - 1) / MAX_SHARING_GLYPHS;
    gsize n_columns = kerning->seconds->len, n_cells = n_columns * kerning->firsts->len;
    return n_columns > MAX_MATRIX_COLUMNS ||
           (2 * n_cells > MAX_SUBTABLE_BYTES && 4 * n_lists * row->n_partners < 2 * n_columns);
}

static void sort_rows(const GwFont *font, GArray *dense, GArray *sparse)
{
    const GwKerning *kerning = font->kerning;
    for (guint next = 0; next < kerning->pairs->len;) {
        Row row = {.pairs = &g_array_index(kerning->pairs, GwKernPair, next)};
        for (; next < kerning->pairs->len && row.pairs[row.n_pairs].first == row.pairs->first;
             next++)
            row.n_partners += partners_of(font, row.pairs[row.n_pairs++])->len;
        const GArray *class = kerning->firsts->pdata[row.pairs->first];
        GArray *rows = is_sparse(&row, class->len, kerning) ? sparse : dense;
        guint step = rows == sparse ? MAX_SHARING_GLYPHS : MAX_ROW_GLYPHS;
        for (guint start = 0; start < class->len; start += step) {
            row.characters = &g_array_index(class, gunichar, start);
            row.n_characters = MIN(class->len - start, step);
            g_array_append_val(rows, row);
        }
    }
}

static void add_glyphs(GArray *values, const GwFont *font, const gunichar *characters, guint count,
                       int value)
{
    for (guint i = 0; i < count; i++) {
        GwGlyphValue glyph = {gw_font_find_id(font, characters[i]), value};
        if (glyph.id != 0)
            g_array_append_val(values, glyph);
    }
}

static void add_partners(GArray *values, const GwFont *font, GwKernPair pair, int value)
{
    const GArray *class = partners_of(font, pair);
    add_glyphs(values, font, (const gunichar *) class->data, class->len, value);
}

/* The first glyphs in order, each with the index of its row. */
static GArray *list_firsts(const GwFont *font, const Row *rows, guint n_rows)
{
    GArray *firsts = g_array_new(false, false, sizeof(GwGlyphValue));
    for (guint i = 0; i < n_rows; i++)
        add_glyphs(firsts, font, rows[i].characters, rows[i].n_characters, (int) i);
    gw_glyph_values_sort(firsts);
    return firsts;
}

static GByteArray *coverage_of(const GArray *firsts)
{
    g_autofree guint *ids = g_new(guint, firsts->len);
    for (guint i = 0; i < firsts->len; i++)
        ids[i] = g_array_index(firsts, GwGlyphValue, i).id;
    return gw_coverage_new(ids, firsts->len);
}

static GByteArray *matrix_subtable(const GwFont *font, const Row *rows, guint n_rows)
{
    /* Only the second classes that these rows use get a column. Column 0 is for all other glyphs.
     */
    g_autofree guint *columns = g_new0(guint, font->kerning->seconds->len);
    g_autoptr(GArray) seconds = g_array_new(false, false, sizeof(GwGlyphValue));
    guint n_columns = 1;
    for (const Row *row = rows; row < rows + n_rows; row++) {
        for (const GwKernPair *pair = row->pairs; pair < row->pairs + row->n_pairs; pair++) {
            if (columns[pair->second] == 0) {
                columns[pair->second] = n_columns++;
                add_partners(seconds, font, *pair, (int) columns[pair->second]);
            }
        }
    }
    gw_glyph_values_sort(seconds);

    GByteArray *table = gw_table_new(2, 0, X_ADVANCE, 0, 0, 0, (int) n_rows, (int) n_columns);
    for (const Row *row = rows; row < rows + n_rows; row++) {
        guint start = table->len;
        gw_put_zeros(table, n_columns);
        for (const GwKernPair *pair = row->pairs; pair < row->pairs + row->n_pairs; pair++)
            gw_set16(table, start + 2 * columns[pair->second], (guint16) (int) pair->value);
    }
    g_autoptr(GArray) firsts = list_firsts(font, rows, n_rows);
    gw_put_linked(table, 2, coverage_of(firsts));
    gw_put_linked(table, 8, gw_class_table_new(firsts));
    gw_put_linked(table, 10, gw_class_table_new(seconds));
    return table;
}

static void put_pair_set(GByteArray *table, const GwFont *font, const Row *row)
{
    g_autoptr(GArray) partners = g_array_new(false, false, sizeof(GwGlyphValue));
    for (guint i = 0; i < row->n_pairs; i++)
        add_partners(partners, font, row->pairs[i], (int) row->pairs[i].value);
    gw_glyph_values_sort(partners);
    gw_put16(table, (int) partners->len);
    for (guint i = 0; i < partners->len; i++) {
        GwGlyphValue partner = g_array_index(partners, GwGlyphValue, i);
        gw_put_fields(table, (int) partner.id, partner.value);
    }
}

static GByteArray *list_subtable(const GwFont *font, const Row *rows, guint n_rows)
{
    g_autoptr(GArray) firsts = list_firsts(font, rows, n_rows);
    GByteArray *table = gw_table_new(1, 0, X_ADVANCE, 0, (int) firsts->len);
    gw_put_zeros(table, firsts->len);
    gw_put_linked(table, 2, coverage_of(firsts));
    /* The glyphs of a row share its list. */
    g_autofree guint *offsets = g_new(guint, n_rows);
    for (guint i = 0; i < n_rows; i++) {
        offsets[i] = table->len;
        put_pair_set(table, font, &rows[i]);
    }
    for (guint i = 0; i < firsts->len; i++)
        gw_set16(table, 10 + 2 * i, offsets[g_array_index(firsts, GwGlyphValue, i).value]);
    return table;
}

/* The most that @row adds before its subtable's last offset. */
static gsize matrix_cost(const Row *row, const GwKerning *kerning)
{
    return 8 * (gsize) row->n_characters + 2 * ((gsize) kerning->seconds->len + 1);
}

static gsize list_cost(const Row *row, const GwKerning *)
{
    return 4 * (row->n_characters + row->n_partners) + 2;
}

static void add_rows(GArray *lookups, const GwFont *font, const GArray *all_rows,
                     gsize (*cost)(const Row *, const GwKerning *),
                     GByteArray *(*subtable)(const GwFont *, const Row *, guint))
{
    const Row *rows = (const Row *) all_rows->data;
    for (guint first = 0, end = 0; first < all_rows->len; first = end) {
        gsize size = cost(&rows[end++], font->kerning);
        while (end < all_rows->len &&
               (size += cost(&rows[end], font->kerning)) <= MAX_SUBTABLE_BYTES)
            end++;
        gw_lookups_add(lookups, (GwLookup){"kern", PAIR_ADJUSTMENT, IGNORE_MARKS},
                       subtable(font, &rows[first], end - first));
    }
}

bool gw_lookups_add_kerning(GArray *lookups, const GwFont *font, GError **error)
{
    g_autoptr(GArray) dense = g_array_new(false, false, sizeof(Row));
    g_autoptr(GArray) sparse = g_array_new(false, false, sizeof(Row));
    sort_rows(font, dense, sparse);
    guint index = lookups->len;
    add_rows(lookups, font, dense, matrix_cost, matrix_subtable);
    add_rows(lookups, font, sparse, list_cost, list_subtable);
    if (index == lookups->len ||
        g_array_index(lookups, GwLookup, index).subtables->len <= MAX_SUBTABLES)
        return true;
    g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                        _("There is more kerning than a font can hold. Use fewer characters."));
    return false;
}
