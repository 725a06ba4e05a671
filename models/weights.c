#include "weights.h"

#include "json-members.h"

#include <glib/gi18n-lib.h>
#include <math.h>

constexpr int MAX_HEADER_BYTES = 1 << 20;

struct GwWeights {
    char *path, *digest;
    GMappedFile *file;
    JsonObject *header;
    const guint8 *data;
    gsize data_bytes;
    char *first_bad_tensor;
};

G_DEFINE_QUARK(gw - weights - error - quark, gw_weights_error)

char *gw_weights_locate(const char *name)
{
    const char *chosen = g_getenv("GLYPHWRIGHT_WEIGHTS");
    if (chosen != nullptr)
        return g_build_filename(chosen, name, nullptr);

    /* In a build tree, each program lies two folders below the root. */
    g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *built = g_canonicalize_filename("../../../models/weights", program);
    return g_build_filename(g_file_test(built, G_FILE_TEST_IS_DIR) ? built : GW_DATADIR "/weights",
                            name, nullptr);
}

GMappedFile *gw_weights_map(const char *path, GError **error)
{
    GMappedFile *file = g_mapped_file_new(path, false, nullptr);
    if (file == nullptr)
        g_set_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_MISSING,
                    _("The model weights %s are missing or cannot be read. Install Glyphwright "
                      "again."),
                    path);
    return file;
}

void gw_weights_set_damaged(GError **error, const char *path)
{
    g_set_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED,
                _("The model weights %s are damaged. Install Glyphwright again."), path);
}

static bool parse(GwWeights *weights)
{
    const char *contents = g_mapped_file_get_contents(weights->file);
    gsize bytes = g_mapped_file_get_length(weights->file);
    guint64 header_bytes = 0;
    if (bytes < sizeof header_bytes)
        return false;
    memcpy(&header_bytes, contents, sizeof header_bytes);
    contents += sizeof header_bytes;
    bytes -= sizeof header_bytes;
    if (header_bytes > MIN(bytes, MAX_HEADER_BYTES))
        return false;
    weights->header = gw_json_parse(contents, header_bytes);
    if (weights->header == nullptr)
        return false;

    weights->data = (const guint8 *) contents + header_bytes;
    weights->data_bytes = bytes - header_bytes;
    weights->digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, weights->data, weights->data_bytes);
    const char *promised = gw_weights_get_metadata(weights, "sha256");
    return promised == nullptr || g_str_equal(promised, weights->digest);
}

GwWeights *gw_weights_open(const char *path, GError **error)
{
    g_autoptr(GwWeights) weights = g_new0(GwWeights, 1);
    weights->path = g_strdup(path);
    weights->file = gw_weights_map(path, error);
    if (weights->file == nullptr)
        return nullptr;
    if (!parse(weights)) {
        gw_weights_set_damaged(error, path);
        return nullptr;
    }
    return g_steal_pointer(&weights);
}

void gw_weights_free(GwWeights *weights)
{
    g_clear_pointer(&weights->file, g_mapped_file_unref);
    g_clear_pointer(&weights->header, json_object_unref);
    g_free(weights->path);
    g_free(weights->digest);
    g_free(weights->first_bad_tensor);
    g_free(weights);
}

const char *gw_weights_get_digest(const GwWeights *weights)
{
    return weights->digest;
}

const char *gw_weights_get_metadata(const GwWeights *weights, const char *name)
{
    return gw_json_string(gw_json_object(weights->header, "__metadata__"), name);
}

static const guint8 *find_tensor(const GwWeights *weights, const char *name, GwShape shape,
                                 bool *is_half)
{
    JsonObject *entry = gw_json_object(weights->header, name);
    const char *type = gw_json_string(entry, "dtype");
    *is_half = g_strcmp0(type, "F16") == 0;
    if (!*is_half && g_strcmp0(type, "F32") != 0)
        return nullptr;

    gint64 sizes[4] = {1, 1, 1, 1}, range[2] = {};
    int rank = gw_json_numbers(entry, "shape", sizes, G_N_ELEMENTS(sizes));
    if (rank == 1) {
        sizes[1] = sizes[0];
        sizes[0] = 1;
    }
    gsize bytes = gw_shape_count(shape) * (*is_half ? 2 : 4);
    if (rank < 1 || sizes[0] != shape.n || sizes[1] != shape.c || sizes[2] != shape.h ||
        sizes[3] != shape.w || gw_json_numbers(entry, "data_offsets", range, 2) != 2 ||
        range[0] < 0 || (guint64) range[0] + bytes != (guint64) range[1] ||
        (guint64) range[1] > weights->data_bytes)
        return nullptr;
    return weights->data + range[0];
}

static float read_value(const guint8 *data, gsize index, bool is_half)
{
    float value = 0;
    if (!is_half) {
        memcpy(&value, data + index * sizeof value, sizeof value);
        return value;
    }
    /* With its fields moved into a float's, a half is only off by the exponents' biases. */
    guint32 half = data[2 * index] | (guint32) data[2 * index + 1] << 8;
    guint32 bits = (half & 0x8000) << 16 | (half & 0x7fff) << 13;
    memcpy(&value, &bits, sizeof value);
    return (half & 0x7c00) == 0x7c00 ? NAN : value * 0x1p112f;
}

static void note_soundness(GwWeights *weights, const char *name, bool is_sound)
{
    if (!is_sound && weights->first_bad_tensor == nullptr)
        weights->first_bad_tensor = g_strdup(name);
}

void gw_weights_expect(GwWeights *weights, const char *name, GwShape shape)
{
    bool is_half = false;
    note_soundness(weights, name, find_tensor(weights, name, shape, &is_half) != nullptr);
}

void gw_weights_add_row(GwWeights *weights, const char *name, GwShape table, int row, float *sums)
{
    bool is_half = false;
    const guint8 *data = find_tensor(weights, name, table, &is_half);
    bool is_sound = data != nullptr && row < table.n;
    for (int c = 0; c < table.c && is_sound; c++) {
        sums[c] += read_value(data, (gsize) row * table.c + c, is_half);
        is_sound = isfinite(sums[c]);
    }
    note_soundness(weights, name, is_sound);
}

float *gw_weights_read(GwWeights *weights, const char *name, GwShape shape)
{
    float *values = g_new0(float, gw_shape_count(shape));
    bool is_half = false;
    const guint8 *data = find_tensor(weights, name, shape, &is_half);
    bool is_sound = data != nullptr;
    gsize positions = (gsize) shape.h * shape.w, stored = 0;
    for (gsize n = 0; n < (gsize) shape.n && data != nullptr; n++) {
        for (gsize c = 0; c < (gsize) shape.c; c++) {
            for (gsize position = 0; position < positions; position++) {
                float value = read_value(data, stored++, is_half);
                values[(n * positions + position) * shape.c + c] = value;
                is_sound &= isfinite(value) != 0;
            }
        }
    }
    note_soundness(weights, name, is_sound);
    return values;
}

bool gw_weights_check(const GwWeights *weights, GError **error)
{
    if (weights->first_bad_tensor != nullptr)
        g_set_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED,
                    _("The model weights %s are damaged or belong to another version: the tensor "
                      "%s does not fit. Install Glyphwright again."),
                    weights->path, weights->first_bad_tensor);
    return weights->first_bad_tensor == nullptr;
}
