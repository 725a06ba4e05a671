/* The twin of transformers' BertModel, for one text at a time and without the pooler. */
#include "bert.h"

#include "json-members.h"
#include "layers.h"

#include <glib/gi18n-lib.h>

#define WORDS "embeddings.word_embeddings.weight"
#define POSITIONS "embeddings.position_embeddings.weight"
#define SEGMENTS "embeddings.token_type_embeddings.weight"

constexpr int MAX_CONFIG_SIZE = 1 << 24;

/* Texts are padded to a multiple of this, so that those of like length share a program. */
constexpr int TOKEN_UNIT = 32;

typedef struct {
    int width, inner_width, layers, heads;
    int words, positions, segments;
    float epsilon;
} Config;

struct GwBert {
    Config config;
    GwWeights *weights;
    GwWordPiece *wordpiece;
};

/* The network on a device, for texts of at most @capacity tokens. */
typedef struct {
    int capacity;
    GwSpan text;
    GwGraph *graph;
    GwProgram *program;
    GwTensor *embeddings, *states;
} Encoder;

static GwTensor *add_and_norm(GwModule module, GwTensor *x, GwTensor *residual, Config config)
{
    x = gw_add(gw_layer_linear(gw_child(module, "dense"), x, config.width), residual);
    return gw_layer_affine_norm_with(gw_child(module, "LayerNorm"), x, config.epsilon);
}

static GwTensor *layer(GwModule module, GwTensor *x, const GwSpan *text, Config config)
{
    GwTensor *attended = gw_layer_attend(gw_child(module, "attention.self"), x,
                                         (GwContext){.span = text}, config.width, config.heads);
    x = add_and_norm(gw_child(module, "attention.output"), attended, x, config);
    GwTensor *inner =
        gw_layer_linear(gw_child(module, "intermediate.dense"), x, config.inner_width);
    return add_and_norm(gw_child(module, "output"), gw_gelu(inner), x, config);
}

static GwTensor *forward(GwModule model, GwTensor *embeddings, const GwSpan *text, Config config)
{
    GwTensor *x = gw_layer_affine_norm_with(gw_child(model, "embeddings.LayerNorm"), embeddings,
                                            config.epsilon);
    for (int i = 0; i < config.layers; i++)
        x = layer(gw_list_child(model, "encoder.layer", i), x, text, config);
    return x;
}

static GwShape table(const GwBert *bert, int rows)
{
    return (GwShape){rows, 1, 1, bert->config.width};
}

/* On the host, because the table of words is most of the model and a text needs few of its rows. */
static void embed(GwBert *bert, const GArray *tokens, float *embeddings)
{
    Config config = bert->config;
    for (int i = 0; i < (int) tokens->len; i++) {
        float *sum = &embeddings[(gsize) i * config.width];
        int word = g_array_index(tokens, int, i);
        gw_weights_add_row(bert->weights, WORDS, table(bert, config.words), word, sum);
        gw_weights_add_row(bert->weights, SEGMENTS, table(bert, config.segments), 0, sum);
        gw_weights_add_row(bert->weights, POSITIONS, table(bert, config.positions), i, sum);
    }
}

static bool read_size(JsonObject *json, const char *name, int *size)
{
    double number = gw_json_number(json, name);
    *size = (int) CLAMP(number, 0, MAX_CONFIG_SIZE);
    return *size > 0 && *size == number;
}

static bool parse_config(JsonObject *json, Config *config)
{
    const char *position_type = gw_json_string(json, "position_embedding_type");
    config->epsilon = (float) gw_json_number(json, "layer_norm_eps");
    return read_size(json, "hidden_size", &config->width) &&
           read_size(json, "intermediate_size", &config->inner_width) &&
           read_size(json, "num_hidden_layers", &config->layers) &&
           read_size(json, "num_attention_heads", &config->heads) &&
           read_size(json, "vocab_size", &config->words) &&
           read_size(json, "max_position_embeddings", &config->positions) &&
           read_size(json, "type_vocab_size", &config->segments) && config->epsilon > 0 &&
           config->width % (4 * config->heads) == 0 && config->inner_width % 4 == 0 &&
           g_strcmp0(gw_json_string(json, "hidden_act"), "gelu") == 0 &&
           (position_type == nullptr || g_str_equal(position_type, "absolute"));
}

static bool read_config(const char *path, Config *config, GError **error)
{
    g_autoptr(GMappedFile) file = gw_weights_map(path, error);
    if (file == nullptr)
        return false;
    g_autoptr(JsonObject) json =
        gw_json_parse(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    bool is_sound = parse_config(json, config);
    if (!is_sound)
        g_set_error(
            error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED,
            _("%s is damaged or describes another kind of BERT. Install Glyphwright again."), path);
    return is_sound;
}

/* Finds sizes that the weights do not have before any memory is asked for in their name. */
static bool check_sizes(GwBert *bert, GError **error)
{
    Config config = bert->config;
    g_autofree char *last =
        g_strdup_printf("encoder.layer.%d.intermediate.dense.weight", config.layers - 1);
    gw_weights_expect(bert->weights, WORDS, table(bert, config.words));
    gw_weights_expect(bert->weights, last, table(bert, config.inner_width));
    return gw_weights_check(bert->weights, error);
}

GwBert *gw_bert_open(const char *folder, GError **error)
{
    g_autofree char *config = g_build_filename(folder, "config.json", nullptr);
    g_autofree char *vocabulary = g_build_filename(folder, "vocab.txt", nullptr);
    g_autofree char *weights = g_build_filename(folder, "model.safetensors", nullptr);
    g_autoptr(GwBert) bert = g_new0(GwBert, 1);
    if (!read_config(config, &bert->config, error))
        return nullptr;
    bert->wordpiece = gw_wordpiece_open(vocabulary, error);
    if (bert->wordpiece == nullptr)
        return nullptr;
    bert->weights = gw_weights_open(weights, error);
    return bert->weights != nullptr && check_sizes(bert, error) ? g_steal_pointer(&bert) : nullptr;
}

void gw_bert_free(GwBert *bert)
{
    g_clear_pointer(&bert->weights, gw_weights_free);
    g_clear_pointer(&bert->wordpiece, gw_wordpiece_free);
    g_free(bert);
}

const GwWordPiece *gw_bert_get_wordpiece(const GwBert *bert)
{
    return bert->wordpiece;
}

const char *gw_bert_get_digest(const GwBert *bert)
{
    return gw_weights_get_digest(bert->weights);
}

static void clear_encoder(Encoder *encoder)
{
    g_clear_pointer(&encoder->program, gw_program_free);
    g_clear_pointer(&encoder->graph, gw_graph_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Encoder, clear_encoder)

static bool fit_encoder(Encoder *encoder, GwBert *bert, GwDevice *device, int tokens,
                        GError **error)
{
    int capacity = (tokens + TOKEN_UNIT - 1) / TOKEN_UNIT * TOKEN_UNIT;
    encoder->text = (GwSpan){0, tokens};
    if (encoder->capacity == capacity)
        return true;

    clear_encoder(encoder);
    encoder->capacity = capacity;
    encoder->graph = gw_graph_new();
    encoder->embeddings =
        gw_graph_input(encoder->graph, (GwShape){1, 1, capacity, bert->config.width}, GW_STAGE_RUN);
    encoder->states = forward((GwModule){encoder->graph, bert->weights}, encoder->embeddings,
                              &encoder->text, bert->config);
    gw_tensor_mark_output(encoder->states);
    encoder->program = gw_program_new(device, encoder->graph, error);
    return encoder->program != nullptr;
}

static GwStates *encode(Encoder *encoder, GwBert *bert, GwDevice *device, const char *text,
                        GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) tokens = gw_wordpiece_encode(bert->wordpiece, text);
    int count = (int) tokens->len, limit = MIN(GW_MAX_TOKENS, bert->config.positions);
    if (count > limit) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                    _("The text is too long: it has %d tokens, and the limit is %d. Shorten it."),
                    count, limit);
        return nullptr;
    }
    if (!fit_encoder(encoder, bert, device, count, error))
        return nullptr;

    gsize padded = gw_shape_count(gw_tensor_shape(encoder->states));
    g_autofree GwStates *states = g_malloc0(sizeof(GwStates) + padded * sizeof(float));
    *states = (GwStates){count, bert->config.width};
    embed(bert, tokens, states->values);
    if (!gw_weights_check(bert->weights, error) ||
        !gw_program_write(encoder->program, encoder->embeddings, states->values, error) ||
        !gw_program_run(encoder->program, cancellable, error) ||
        !gw_program_read(encoder->program, encoder->states, states->values, error))
        return nullptr;
    return g_steal_pointer(&states);
}

GPtrArray *gw_bert_encode(GwBert *bert, GwDevice *device, const char *const *texts,
                          GCancellable *cancellable, GError **error)
{
    g_auto(Encoder) encoder = {};
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func(g_free);
    for (; *texts != nullptr; texts++) {
        GwStates *states = encode(&encoder, bert, device, *texts, cancellable, error);
        if (states == nullptr)
            return nullptr;
        g_ptr_array_add(results, states);
    }
    return g_steal_pointer(&results);
}
