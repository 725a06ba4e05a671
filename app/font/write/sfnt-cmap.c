#include "sfnt-cmap.h"

#include "glyph.h"
#include "sfnt.h"

/* Format 4 has a 16-bit length. Format 12, which readers prefer, always holds everything. */
constexpr int MAX_SHORT_RUNS = 8000;

typedef struct {
    gunichar first, last;
    guint first_glyph;
} Run;

static GArray *find_runs(const GPtrArray *glyphs)
{
    GArray *runs = g_array_new(false, false, sizeof(Run));
    for (guint i = 0; i < glyphs->len; i++) {
        gunichar character = ((const GwGlyph *) glyphs->pdata[i])->character;
        if (runs->len > 0 && g_array_index(runs, Run, runs->len - 1).last + 1 == character)
            g_array_index(runs, Run, runs->len - 1).last++;
        else
            g_array_append_val(runs, ((Run){character, character, i + 1}));
    }
    return runs;
}

static void put_format_4(GByteArray *table, const GArray *all_runs)
{
    g_autoptr(GArray) kept = g_array_new(false, false, sizeof(Run));
    for (guint i = 0; i < MIN(all_runs->len, MAX_SHORT_RUNS); i++)
        if (g_array_index(all_runs, Run, i).last < 0xffff)
            g_array_append_val(kept, g_array_index(all_runs, Run, i));
    g_array_append_val(kept, ((Run){0xffff, 0xffff, 0}));

    const Run *runs = &g_array_index(kept, Run, 0);
    int count = (int) kept->len, power = (int) g_bit_storage(count) - 1;
    gw_put_fields(table, 4, 16 + 8 * count, 0, 2 * count, 2 << power, power,
                  2 * count - (2 << power));
    for (int i = 0; i < count; i++)
        gw_put16(table, (int) runs[i].last);
    gw_put16(table, 0);
    for (int i = 0; i < count; i++)
        gw_put16(table, (int) runs[i].first);
    for (int i = 0; i < count; i++)
        gw_put16(table, (int) runs[i].first_glyph - (int) runs[i].first);
    for (int i = 0; i < count; i++)
        gw_put16(table, 0);
}

static void put_format_12(GByteArray *table, const GArray *runs)
{
    gw_put_fields(table, 12, 0);
    gw_put32(table, 16 + 12 * runs->len);
    gw_put32(table, 0);
    gw_put32(table, runs->len);
    for (guint i = 0; i < runs->len; i++) {
        Run run = g_array_index(runs, Run, i);
        gw_put32(table, run.first);
        gw_put32(table, run.last);
        gw_put32(table, run.first_glyph);
    }
}

GByteArray *gw_cmap_table_new(const GPtrArray *glyphs)
{
    g_autoptr(GArray) runs = find_runs(glyphs);
    g_autoptr(GByteArray) short_form = g_byte_array_new();
    put_format_4(short_form, runs);

    /* Both subtables are listed for the Unicode platform and for Windows. */
    static const int records[][3] = {{0, 3, false}, {0, 4, true}, {3, 1, false}, {3, 10, true}};
    GByteArray *table = g_byte_array_new();
    gw_put_fields(table, 0, G_N_ELEMENTS(records));
    for (gsize i = 0; i < G_N_ELEMENTS(records); i++) {
        gw_put_fields(table, records[i][0], records[i][1]);
        gw_put32(table, 4 + 8 * G_N_ELEMENTS(records) + (records[i][2] ? short_form->len : 0));
    }
    g_byte_array_append(table, short_form->data, short_form->len);
    put_format_12(table, runs);
    return table;
}
