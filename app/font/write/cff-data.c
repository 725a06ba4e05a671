#include "cff-data.h"

#include "sfnt.h"

#include <string.h>

enum {
    SHORT_INTEGER = 28,
    LONG_INTEGER = 29,
    REAL = 30,
};

void gw_cff_put_integer(GByteArray *bytes, int value)
{
    if (ABS(value) <= 107) {
        gw_put8(bytes, value + 139);
    } else if (ABS(value) <= 1131) {
        gw_put16(bytes, ((value > 0 ? 247 : 251) << 8) + ABS(value) - 108);
    } else {
        gw_put8(bytes, SHORT_INTEGER);
        gw_put16(bytes, value);
    }
}

void gw_cff_put_long(GByteArray *dict, guint value)
{
    gw_put8(dict, LONG_INTEGER);
    gw_put32(dict, value);
}

void gw_cff_put_real(GByteArray *dict, const char *format, double value)
{
    static const char nibbles[] = "0123456789.Ee -";
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    gsize length = strlen(g_ascii_formatd(text, sizeof text, format, value));
    gw_put8(dict, REAL);
    for (gsize i = 0; i <= length; i += 2) {
        /* The string's own end has index 15, which ends the number. */
        long high = strchr(nibbles, text[i]) - nibbles;
        long low = strchr(nibbles, text[MIN(i + 1, length)]) - nibbles;
        gw_put8(dict, high << 4 | low);
    }
}

void gw_cff_put_key(GByteArray *dict, int key)
{
    if (key > G_MAXUINT8)
        gw_put8(dict, key >> 8);
    gw_put8(dict, key);
}

GwCffIndex gw_cff_index_new()
{
    return (GwCffIndex){g_byte_array_new(), g_array_new(false, false, sizeof(guint))};
}

void gw_cff_index_clear(GwCffIndex *index)
{
    g_byte_array_unref(index->data);
    g_array_unref(index->ends);
}

void gw_cff_index_end_item(GwCffIndex *index)
{
    g_array_append_val(index->ends, index->data->len);
}

void gw_cff_put_index(GByteArray *table, const GwCffIndex *index)
{
    int width = ((int) g_bit_storage(index->data->len + 1) + 7) / 8;
    gw_put16(table, (int) index->ends->len);
    gw_put8(table, width);
    for (guint i = 0; i <= index->ends->len; i++) {
        guint offset = 1 + (i > 0 ? g_array_index(index->ends, guint, i - 1) : 0);
        for (int byte = width - 1; byte >= 0; byte--)
            gw_put8(table, offset >> 8 * byte);
    }
    g_byte_array_append(table, index->data->data, index->data->len);
}

void gw_cff_put_index_of_one(GByteArray *table, const void *data, gsize length)
{
    g_auto(GwCffIndex) index = gw_cff_index_new();
    g_byte_array_append(index.data, data, length);
    gw_cff_index_end_item(&index);
    gw_cff_put_index(table, &index);
}
