/* The twin of models/train/grifdm.py, for one font. */
#include "grifdm.h"

#include <math.h>

/* Channels at 32, 16, 8 and 4 pixels. */
constexpr int FINE = 48;
constexpr int UPPER = 128;
constexpr int LOWER = 160;
constexpr int BOTTOM = 256;

constexpr int CONTEXT = GW_GRIFDM_CONTEXT;
constexpr int LOOKUP = 64;
constexpr int LOOKUP_HEADS = 4;
constexpr int LETTER_HEADS = 4;
constexpr int SUMMARY_HEADS = 8;
constexpr int TIME_FREQUENCIES = GW_GRIFDM_TIME_CODE / 2;
constexpr float OUTPUT_GAIN = 0.25f;

typedef struct {
    GwContext tokens;  /* [1, 1, tokens, CONTEXT] */
    GwTensor *summary; /* [1, 1, 1, CONTEXT] */
} Impression;

typedef struct {
    GwTensor *shapes; /* [k, 16, 16, UPPER] */
    GwContext tokens; /* [k, 4, 4, CONTEXT] */
} Letter;

typedef struct {
    GwTensor *vector; /* [k, 1, 1, CONTEXT] */
    GwContext impression, letter;
} Conditions;

static Impression encode_impression(GwModule module, GwTensor *states, const GwSpan *text)
{
    GwTensor *x = gw_silu(gw_layer_linear(gw_child(module, "expand"), states, 2 * CONTEXT));
    x = gw_add(gw_layer_linear(gw_child(module, "contract"), x, CONTEXT), states);
    GwContext tokens = {gw_layer_affine_norm(gw_child(module, "norm"), x), text};
    GwTensor *question = gw_parameter(module, "question", (GwShape){1, 1, 1, CONTEXT});
    GwTensor *summary =
        gw_layer_attention(gw_child(module, "summary"), question, tokens, CONTEXT, SUMMARY_HEADS);
    return (Impression){tokens, summary};
}

static Letter encode_letters(GwModule module, GwTensor *skeletons)
{
    GwTensor *stem = gw_layer_conv(gw_child(module, "stem"), gw_fold(skeletons, 8), 64, 3, 1);
    stem = gw_silu(stem);
    GwTensor *x = gw_silu(gw_layer_conv(gw_child(module, "to_lower"), stem, 64, 3, 2));
    x = gw_layer_conv(gw_child(module, "to_bottom"), x, CONTEXT, 3, 2);
    x = gw_add(x, gw_parameter(module, "position", (GwShape){1, 4, 4, CONTEXT}));
    GwContext tokens = {gw_layer_affine_norm(gw_child(module, "norm"), x)};
    return (Letter){gw_layer_linear(gw_child(module, "to_upper"), stem, UPPER), tokens};
}

static GwTensor *attend_across_letters(GwModule module, GwTensor *x)
{
    GwTensor *font =
        gw_layer_attention(module, gw_join_samples(x), (GwContext){}, CONTEXT, LETTER_HEADS);
    return gw_reshape(font, gw_tensor_shape(x));
}

static GwTensor *stage(GwModule module, GwTensor *x, Conditions given, int across_letters)
{
    x = gw_layer_block(gw_child(module, "first"), x, given.vector);
    x = gw_layer_attention(gw_child(module, "impression"), x, given.impression, LOOKUP,
                           LOOKUP_HEADS);
    if (across_letters > 0)
        x = attend_across_letters(gw_list_child(module, "across", 0), x);
    x = gw_layer_attention(gw_child(module, "letter"), x, given.letter, LOOKUP, LOOKUP_HEADS);
    x = gw_layer_block(gw_child(module, "second"), x, given.vector);
    if (across_letters > 1)
        x = attend_across_letters(gw_list_child(module, "across", 1), x);
    return x;
}

static GwTensor *forward(GwModule model, const GwGrifDm *inputs)
{
    Impression impression =
        encode_impression(gw_child(model, "impression"), inputs->states, &inputs->text);
    Letter letter = encode_letters(gw_child(model, "letter"), inputs->skeletons);
    GwTensor *time = gw_layer_linear(gw_child(model, "time"), inputs->time_codes, CONTEXT);
    GwTensor *vector = gw_silu(gw_add(time, impression.summary));
    vector = gw_silu(gw_layer_linear(gw_child(model, "condition"), vector, CONTEXT));
    Conditions given = {vector, impression.tokens, letter.tokens};

    GwTensor *position = gw_parameter(model, "position", (GwShape){1, 16, 16, UPPER});
    GwTensor *upper =
        gw_layer_conv(gw_child(model, "stem"), gw_fold(inputs->noisy, 8), UPPER, 3, 1);
    upper = gw_add(upper, gw_add(letter.shapes, position));
    upper = gw_layer_block(gw_child(model, "entry"), upper, vector);
    GwTensor *lower = gw_layer_conv(gw_child(model, "to_lower"), upper, LOWER, 3, 2);
    lower = stage(gw_child(model, "encoder"), lower, given, 1);
    GwTensor *bottom = gw_layer_conv(gw_child(model, "to_bottom"), lower, BOTTOM, 3, 2);
    bottom = stage(gw_child(model, "bottleneck"), bottom, given, 2);

    lower = gw_add(gw_layer_enlarge(gw_child(model, "from_bottom"), bottom, LOWER), lower);
    lower = stage(gw_child(model, "lower_decoder"), lower, given, 2);
    upper = gw_add(gw_layer_enlarge(gw_child(model, "from_lower"), lower, UPPER), upper);
    upper = stage(gw_child(model, "upper_decoder"), upper, given, 0);
    GwTensor *fine = gw_layer_enlarge(gw_child(model, "from_upper"), upper, FINE);
    fine = gw_silu(gw_layer_block(gw_child(model, "fine"), fine, vector));
    GwTensor *head = gw_layer_conv(gw_child(model, "head"), fine, 16, 3, 1);
    return gw_multiply_scalar(gw_unfold(head, 4), OUTPUT_GAIN);
}

bool gw_grifdm_init(GwGrifDm *model, GwGraph *graph, GwWeights *weights, int letters, int tokens,
                    GError **error)
{
    GwShape fields = {letters, GW_GRIFDM_SIDE, GW_GRIFDM_SIDE, 1};
    GwShape time_codes = {letters, 1, 1, GW_GRIFDM_TIME_CODE};
    model->noisy = gw_graph_input(graph, fields, GW_STAGE_RUN);
    model->time_codes = gw_graph_input(graph, time_codes, GW_STAGE_RUN);
    model->skeletons = gw_graph_input(graph, fields, GW_STAGE_SETUP);
    model->states = gw_graph_input(graph, (GwShape){1, 1, tokens, CONTEXT}, GW_STAGE_SETUP);
    model->text = (GwSpan){0, tokens};
    model->clean = forward((GwModule){graph, weights}, model);
    gw_tensor_mark_output(model->clean);
    return gw_weights_check(weights, error);
}

/* Sines, then cosines, with periods from 4,000 steps down to 22. */
void gw_grifdm_time_code(int time, float code[GW_GRIFDM_TIME_CODE])
{
    for (int i = 0; i < TIME_FREQUENCIES; i++) {
        double angle = time * (G_PI / 2000) * exp2(i / 2.0);
        code[i] = (float) sin(angle);
        code[TIME_FREQUENCIES + i] = (float) cos(angle);
    }
}
