#include "table-reader.h"

constexpr int EXTENSION_LOOKUP = 9;
constexpr int RANGE_SIZE = 6;

GwTable gw_table_from_blob(hb_blob_t *blob)
{
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob, &size);
    return (GwTable){(const guint8 *) data, size};
}

GwTable gw_table_follow(GwTable table, gsize at)
{
    guint offset = gw_table_u16(table, at);
    return offset != 0 ? gw_table_skip(table, offset) : (GwTable){};
}

guint gw_table_count_below(GwTable records, guint count, gsize stride, guint key)
{
    guint low = 0, high = count;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (gw_table_u16(records, middle * stride) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* In the second format of both Coverage and ClassDef: the record of first glyph, last glyph and
 * value that spans @glyph. */
static GwTable find_range(GwTable table, guint glyph)
{
    GwTable ranges = gw_table_skip(table, 4);
    guint begun = gw_table_count_below(ranges, gw_table_u16(table, 2), RANGE_SIZE, glyph + 1);
    GwTable range =
        begun > 0 ? gw_table_skip(ranges, (gsize) (begun - 1) * RANGE_SIZE) : (GwTable){};
    return glyph <= gw_table_u16(range, 2) ? range : (GwTable){};
}

int gw_coverage_find(GwTable coverage, guint glyph)
{
    if (gw_table_u16(coverage, 0) == 2) {
        GwTable range = find_range(coverage, glyph);
        return range.size > 0 ? (int) (gw_table_u16(range, 4) + glyph - gw_table_u16(range, 0))
                              : -1;
    }
    GwTable glyphs = gw_table_skip(coverage, 4);
    guint count = gw_table_u16(coverage, 2), place = gw_table_count_below(glyphs, count, 2, glyph);
    return place < count && gw_table_u16(glyphs, (gsize) place * 2) == glyph ? (int) place : -1;
}

guint gw_classes_find(GwTable classes, guint glyph)
{
    if (gw_table_u16(classes, 0) == 2)
        return gw_table_u16(find_range(classes, glyph), 4);
    gsize place = glyph - gw_table_u16(classes, 2);
    return place < gw_table_u16(classes, 4) ? gw_table_u16(classes, 6 + 2 * place) : 0;
}

GwTable gw_lookup_get(GwTable positions, guint index)
{
    GwTable list = gw_table_follow(positions, 8);
    return index < gw_table_u16(list, 0) ? gw_table_follow(list, 2 + 2 * index) : (GwTable){};
}

GwTable gw_lookup_get_subtable(GwTable lookup, guint index, guint *type)
{
    GwTable subtable = gw_table_follow(lookup, 6 + 2 * index);
    *type = gw_table_u16(lookup, 0);
    if (*type != EXTENSION_LOOKUP)
        return subtable;
    *type = gw_table_u16(subtable, 2);
    return gw_table_skip(subtable, gw_table_u32(subtable, 4));
}
