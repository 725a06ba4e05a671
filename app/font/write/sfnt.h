/* Helpers for writing the big-endian tables of an OpenType font. */
#pragma once

#include <glib.h>

static inline void gw_put8(GByteArray *table, guint value)
{
    g_byte_array_append(table, &(guint8){(guint8) value}, 1);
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
    gw_put_array(table, (const int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

static inline void gw_put_array(GByteArray *table, const int *values, gsize count)
{
    for (gsize i = 0; i < count; i++)
        gw_put16(table, values[i]);
}
