/* Reads the big-endian tables of a font that may be damaged. All that lies beyond the end of a
 * table reads as zero, which to OpenType means an empty list or a missing part. */
#pragma once

#include "face-private.h"

/* The bytes from some place in a table to its end. */
typedef struct {
    const guint8 *data;
    gsize size;
} GwTable;

/* Lasts as long as @blob. */
GwTable gw_table_from_blob(hb_blob_t *blob);

static inline guint gw_table_u16(GwTable table, gsize at)
{
    if (table.size < 2 || at > table.size - 2)
        return 0;
    return (guint) table.data[at] << 8 | table.data[at + 1];
}

static inline int gw_table_i16(GwTable table, gsize at)
{
    return (gint16) gw_table_u16(table, at);
}

static inline guint32 gw_table_u32(GwTable table, gsize at)
{
    return gw_table_u16(table, at) << 16 | gw_table_u16(table, at + 2);
}

static inline GwTable gw_table_skip(GwTable table, gsize count)
{
    return count < table.size ? (GwTable) {table.data + count, table.size - count} : (GwTable) {};
}

/* The part that the 16-bit offset @at points to. */
GwTable gw_table_follow(GwTable table, gsize at);

/* Among @count records of @stride bytes, sorted by their first 16 bits, how many have less than
 * @key there. */
guint gw_table_count_below(GwTable records, guint count, gsize stride, guint key);

/* The place of @glyph in a Coverage table, or -1. */
int gw_coverage_find(GwTable coverage, guint glyph);

/* The class that a ClassDef table gives @glyph. */
guint gw_classes_find(GwTable classes, guint glyph);

/* A lookup of a GPOS table. */
GwTable gw_lookup_get(GwTable positions, guint index);

static inline guint gw_lookup_get_flags(GwTable lookup)
{
    return gw_table_u16(lookup, 2);
}

static inline guint gw_lookup_count_subtables(GwTable lookup)
{
    return gw_table_u16(lookup, 4);
}

/* Gives the subtable itself, and its own @type, where an extension stands in for it. */
GwTable gw_lookup_get_subtable(GwTable lookup, guint index, guint *type);
