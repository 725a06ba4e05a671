#include "weights.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <math.h>

#define MAX_HEADER_BYTES (1 << 20)

struct GwWeights {
    char *path, *digest;
    GMappedFile *file;
    JsonParser *parser;
    JsonObject *header;
    const guint8 *data;
    gsize data_bytes;
    char *first_bad_tensor;
};

G_DEFINE_QUARK(gw - weights - error - quark, gw_weights_error)

char *gw_weights_locate(const char *name)
{
    const char *chosen = g_getenv("GLYPHWRIGHT_WEIGHTS");
    if (chosen != NULL)
        return g_build_filename(chosen, name, NULL);

    /* In a build tree, each program lies two folders below the root. */
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *built = g_canonicalize_filename("../../../models/weights", program);
    return g_build_filename(g_file_test(built, G_FILE_TEST_IS_DIR) ? built : GW_DATADIR "/weights",
                            name, NULL);
}

static JsonNode *get_member(JsonObject *object, const char *name, JsonNodeType type)
{
    JsonNode *node = object != NULL ? json_object_get_member(object, name) : NULL;
    return node != NULL && json_node_get_node_type(node) == type ? node : NULL;
}

static JsonObject *get_object(JsonObject *object, const char *name)
{
    JsonNode *node = get_member(object, name, JSON_NODE_OBJECT);
    return node != NULL ? json_node_get_object(node) : NULL;
}

static const char *get_string(JsonObject *object, const char *name)
{
    JsonNode *node = get_member(object, name, JSON_NODE_VALUE);
    return node != NULL ? json_node_get_string(node) : NULL;
}

/* Reads an array of at most @capacity numbers, and returns how many there were or -1. */
static int get_numbers(JsonObject *object, const char *name, gint64 *numbers, guint capacity)
{
    JsonNode *node = get_member(object, name, JSON_NODE_ARRAY);
    JsonArray *array = node != NULL ? json_node_get_array(node) : NULL;
    if (array == NULL || json_array_get_length(array) > capacity)
        return -1;
    for (guint i = 0; i < json_array_get_length(array); i++)
        numbers[i] = json_node_get_int(json_array_get_element(array, i));
    return (int) json_array_get_length(array);
}

static gboolean parse(GwWeights *weights)
{
    const char *contents = g_mapped_file_get_contents(weights->file);
    gsize bytes = g_mapped_file_get_length(weights->file);
    guint64 header_bytes = 0;
    if (bytes < sizeof header_bytes)
        return FALSE;
    memcpy(&header_bytes, contents, sizeof header_bytes);
    contents += sizeof header_bytes;
    bytes -= sizeof header_bytes;
    if (header_bytes == 0 || header_bytes > MIN(bytes, MAX_HEADER_BYTES) ||
        !json_parser_load_from_data(weights->parser, contents, (gssize) header_bytes, NULL))
        return FALSE;
    JsonNode *root = json_parser_get_root(weights->parser);
    if (root == NULL || !JSON_NODE_HOLDS_OBJECT(root))
        return FALSE;

    weights->header = json_node_get_object(root);
    weights->data = (const guint8 *) contents + header_bytes;
    weights->data_bytes = bytes - header_bytes;
    weights->digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, weights->data, weights->data_bytes);
    const char *promised = get_string(get_object(weights->header, "__metadata__"), "sha256");
    return promised == NULL || g_str_equal(promised, weights->digest);
}

GwWeights *gw_weights_open(const char *path, GError **error)
{
    g_autoptr(GwWeights) weights = g_new0(GwWeights, 1);
    weights->path = g_strdup(path);
    weights->parser = json_parser_new_immutable();
    weights->file = g_mapped_file_new(path, FALSE, NULL);
    if (weights->file == NULL) {
        g_set_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_MISSING,
                    _("The model weights %s are missing or cannot be read. Install Glyphwright "
                      "again."),
                    path);
        return NULL;
    }
    if (!parse(weights)) {
        g_set_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED,
                    _("The model weights %s are damaged. Install Glyphwright again."), path);
        return NULL;
    }
    return g_steal_pointer(&weights);
}

void gw_weights_free(GwWeights *weights)
{
    g_clear_pointer(&weights->file, g_mapped_file_unref);
    g_object_unref(weights->parser);
    g_free(weights->path);
    g_free(weights->digest);
    g_free(weights->first_bad_tensor);
    g_free(weights);
}

const char *gw_weights_get_digest(const GwWeights *weights)
{
    return weights->digest;
}

static const guint8 *find_tensor(const GwWeights *weights, const char *name, GwShape shape,
                                 gboolean *is_half)
{
    JsonObject *entry = get_object(weights->header, name);
    const char *type = get_string(entry, "dtype");
    *is_half = g_strcmp0(type, "F16") == 0;
    if (!*is_half && g_strcmp0(type, "F32") != 0)
        return NULL;

    gint64 sizes[4] = {1, 1, 1, 1}, range[2] = {0};
    int rank = get_numbers(entry, "shape", sizes, G_N_ELEMENTS(sizes));
    if (rank == 1) {
        sizes[1] = sizes[0];
        sizes[0] = 1;
    }
    gsize bytes = gw_shape_count(shape) * (*is_half ? 2 : 4);
    if (rank < 1 || sizes[0] != shape.n || sizes[1] != shape.c || sizes[2] != shape.h ||
        sizes[3] != shape.w || get_numbers(entry, "data_offsets", range, 2) != 2 || range[0] < 0 ||
        (guint64) range[0] + bytes != (guint64) range[1] ||
        (guint64) range[1] > weights->data_bytes)
        return NULL;
    return weights->data + range[0];
}

static float read_value(const guint8 *data, gsize index, gboolean is_half)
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

float *gw_weights_read(GwWeights *weights, const char *name, GwShape shape)
{
    float *values = g_new0(float, gw_shape_count(shape));
    gboolean is_half = FALSE;
    const guint8 *data = find_tensor(weights, name, shape, &is_half);
    gboolean is_sound = data != NULL;
    gsize positions = (gsize) shape.h * shape.w, stored = 0;
    for (gsize n = 0; n < (gsize) shape.n && data != NULL; n++) {
        for (gsize c = 0; c < (gsize) shape.c; c++) {
            for (gsize position = 0; position < positions; position++) {
                float value = read_value(data, stored++, is_half);
                values[(n * positions + position) * shape.c + c] = value;
                is_sound &= isfinite(value) != 0;
            }
        }
    }
    if (!is_sound && weights->first_bad_tensor == NULL)
        weights->first_bad_tensor = g_strdup(name);
    return values;
}

gboolean gw_weights_check(const GwWeights *weights, GError **error)
{
    if (weights->first_bad_tensor != NULL)
        g_set_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED,
                    _("The model weights %s are damaged or belong to another version: the tensor "
                      "%s does not fit. Install Glyphwright again."),
                    weights->path, weights->first_bad_tensor);
    return weights->first_bad_tensor == NULL;
}
