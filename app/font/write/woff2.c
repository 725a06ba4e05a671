#include "woff2.h"

#include "sfnt.h"
#include "ttf.h"

#include <brotli/encode.h>
#include <hb.h>

constexpr int HEADER_SIZE = 48;

/* Brotli's best quality packs only about a megabyte a second. */
constexpr int MAX_BYTES_FOR_BEST_QUALITY = 100000;
constexpr int QUICK_QUALITY = 5;

constexpr int STORED_PLAINLY = 3 << 6; /* for glyf and loca, which are otherwise transformed */
constexpr int UNLISTED = 63;
constexpr int HEAD_FLAGS_BYTE = 16;
constexpr int WAS_COMPRESSED = 0x08;

/* Every table that we write, by tag, with its number in WOFF2's list. */
static const struct {
    char tag[5];
    guint8 flags;
} known_tables[] = {
    {"GDEF", 26},       {"GPOS", 27}, {"GSUB", 28}, {"OS/2", 6},
    {"STAT", UNLISTED}, {"cmap", 0},  {"gasp", 17}, {"glyf", 10 | STORED_PLAINLY},
    {"head", 1},        {"hhea", 2},  {"hmtx", 3},  {"loca", 11 | STORED_PLAINLY},
    {"maxp", 4},        {"name", 5},  {"post", 7},
};

static void put_base_128(GByteArray *bytes, guint value)
{
    for (int shift = ((int) g_bit_storage(value) - 1) / 7 * 7; shift > 0; shift -= 7)
        gw_put8(bytes, 0x80 | value >> shift);
    gw_put8(bytes, value & 0x7f);
}

/* Returns the number of tables. */
static int gather_tables(GBytes *ttf, GByteArray *directory, GByteArray *stream)
{
    hb_blob_t *file = hb_blob_create(g_bytes_get_data(ttf, nullptr), g_bytes_get_size(ttf),
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t *face = hb_face_create(file, 0);
    int count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(known_tables); i++) {
        hb_blob_t *table =
            hb_face_reference_table(face, hb_tag_from_string(known_tables[i].tag, -1));
        guint length = hb_blob_get_length(table), start = stream->len;
        if (table != hb_blob_get_empty()) {
            gw_put8(directory, known_tables[i].flags);
            if (known_tables[i].flags == UNLISTED)
                gw_put_tag(directory, known_tables[i].tag);
            put_base_128(directory, length);
            g_byte_array_append(stream, (const guint8 *) hb_blob_get_data(table, nullptr), length);
            count++;
        }
        if (g_str_equal(known_tables[i].tag, "head"))
            stream->data[start + HEAD_FLAGS_BYTE] |= WAS_COMPRESSED;
        hb_blob_destroy(table);
    }
    g_assert(count == (int) hb_face_get_table_tags(face, 0, nullptr, nullptr));
    hb_face_destroy(face);
    hb_blob_destroy(file);
    return count;
}

static GByteArray *compress(const GByteArray *stream)
{
    size_t size = BrotliEncoderMaxCompressedSize(stream->len);
    GByteArray *packed = g_byte_array_set_size(g_byte_array_new(), size);
    int quality = stream->len <= MAX_BYTES_FOR_BEST_QUALITY ? BROTLI_MAX_QUALITY : QUICK_QUALITY;
    if (!BrotliEncoderCompress(quality, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_FONT, stream->len,
                               stream->data, &size, packed->data))
        g_error("Brotli ran out of memory");
    return g_byte_array_set_size(packed, size);
}

GBytes *gw_woff2_new(const GwFont *font, GError **error)
{
    g_autoptr(GBytes) ttf = gw_ttf_new(font, error);
    if (ttf == nullptr)
        return nullptr;
    GByteArray *directory = g_byte_array_new();
    g_autoptr(GByteArray) stream = g_byte_array_new();
    int n_tables = gather_tables(ttf, directory, stream);
    GByteArray *packed = compress(stream);
    guint size = (HEADER_SIZE + directory->len + packed->len + 3) & ~3U;

    GByteArray *file = g_byte_array_sized_new(size);
    gw_put_tag(file, "wOF2");
    gw_put_fields(file, 1, 0); /* TrueType */
    gw_put32(file, size);
    gw_put_fields(file, n_tables, 0);
    gw_put32(file, g_bytes_get_size(ttf));
    gw_put32(file, packed->len);
    gw_put_fields(file, 1, 0); /* the version of the packaging */
    gw_put_zeros(file, 10);    /* no metadata or private data */
    gw_put_part(file, directory);
    gw_put_part(file, packed);
    while (file->len < size)
        gw_put8(file, 0);
    return g_byte_array_free_to_bytes(file);
}
