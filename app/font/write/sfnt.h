/* Helpers for writing the big-endian tables of an OpenType font. */
#pragma once

#include <glib.h>

static inline void gw_put8(GByteArray *table, guint value)
{
    g_byte_array_append(table, &(guint8) {(guint8) value}, 1);
}

static inline void gw_put16(GByteArray *table, int value)
{
    guint16 big = GUINT16_TO_BE((guint16) value);
    g_byte_array_append(table, (const guint8 *) &big, sizeof big);
}

static inline void gw_put32(GByteArray *table, guint32 value)
{
    gw_put16(table, (int) (value >> 16));
    gw_put16(table, (int) (value & 0xffff));
}

/* Appends each argument as a 16-bit field. */
#define gw_put_fields(table, ...)                                                                  \
    gw_put_array(table, (const int[]) {__VA_ARGS__}, sizeof((int[]) {__VA_ARGS__}) / sizeof(int))

static inline void gw_put_array(GByteArray *table, const int *values, gsize count)
{
    for (gsize i = 0; i < count; i++)
        gw_put16(table, values[i]);
}

static inline void gw_put_zeros(GByteArray *table, guint n_fields)
{
    for (guint i = 0; i < n_fields; i++)
        gw_put16(table, 0);
}

static inline void gw_put_tag(GByteArray *table, const char tag[4])
{
    g_byte_array_append(table, (const guint8 *) tag, 4);
}

/* As a 16.16 fixed-point number. */
static inline void gw_put_fixed(GByteArray *table, double value)
{
    gw_put32(table, (guint32) (gint32) (value * 65536 + (value < 0 ? -0.5 : 0.5)));
}

/* Appends @part and frees it. */
static inline void gw_put_part(GByteArray *table, GByteArray *part)
{
    g_byte_array_append(table, part->data, part->len);
    g_byte_array_unref(part);
}

static inline void gw_set16(GByteArray *table, guint position, guint value)
{
    g_assert(value <= G_MAXUINT16);
    table->data[position] = value >> 8;
    table->data[position + 1] = value & 0xff;
}

/* The same, and points the 16-bit offset at byte @position of @table to it. */
static inline void gw_put_linked(GByteArray *table, guint position, GByteArray *part)
{
    gw_set16(table, position, table->len);
    gw_put_part(table, part);
}

/* A new table that opens with these 16-bit fields. */
#define gw_table_new(...)                                                                          \
    gw_table_from_array((const int[]) {__VA_ARGS__}, sizeof((int[]) {__VA_ARGS__}) / sizeof(int))

static inline GByteArray *gw_table_from_array(const int *values, gsize count)
{
    GByteArray *table = g_byte_array_new();
    gw_put_array(table, values, count);
    return table;
}
