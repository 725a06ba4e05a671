#include "exif.h"

#include <string.h>

constexpr int ORIENTATION_TAG = 0x112;
constexpr int ENTRY_SIZE = 12;

static gsize read_number(const guint8 *at, int size, bool is_big_endian)
{
    gsize number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | at[is_big_endian ? i : size - 1 - i];
    return number;
}

int gw_exif_get_orientation(const guint8 *data, gsize size)
{
    static const char label[6] = "Exif";
    if (size >= sizeof label && memcmp(data, label, sizeof label) == 0) {
        data += sizeof label;
        size -= sizeof label;
    }
    if (size < 8 || (memcmp(data, "MM\0*", 4) != 0 && memcmp(data, "II*\0", 4) != 0))
        return 0;
    bool is_big_endian = data[0] == 'M';
    gsize directory = read_number(data + 4, 4, is_big_endian);
    if (directory > size - 2)
        return 0;
    gsize count = read_number(data + directory, 2, is_big_endian);
    for (gsize i = 0; i < MIN(count, (size - 2 - directory) / ENTRY_SIZE); i++) {
        const guint8 *entry = data + directory + 2 + i * ENTRY_SIZE;
        gsize value = read_number(entry + 8, 2, is_big_endian);
        if (read_number(entry, 2, is_big_endian) == ORIENTATION_TAG && value <= 8)
            return (int) value;
    }
    return 0;
}

int gw_webp_get_orientation(const guint8 *data, gsize size)
{
    for (guint64 at = 12, length = 0; at + 8 <= size; at += 8 + length + length % 2) {
        length = read_number(data + at + 4, 4, false);
        if (memcmp(data + at, "EXIF", 4) == 0)
            return gw_exif_get_orientation(data + at + 8, MIN(length, size - at - 8));
    }
    return 0;
}
