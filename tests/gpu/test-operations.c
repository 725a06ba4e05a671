/* Each operation on the device against plain C, on shapes that fit no tile evenly. */
#include "check.h"
#include "devices.h"
#include "program.h"
#include "reference.h"

#include <math.h>

constexpr double TOLERANCE = 2e-4;

static GwGraph *graph;
static GRand *random_numbers;
static GwSpan span;

static float *random_values(GwShape shape, double size)
{
    float *values = g_new(float, gw_shape_count(shape));
    for (gsize i = 0; i < gw_shape_count(shape); i++)
        values[i] = (float) g_rand_double_range(random_numbers, -size, size);
    return values;
}

static GwTensor *input(int n, int h, int w, int c)
{
    return gw_graph_input(graph, (GwShape){n, h, w, c}, GW_STAGE_RUN);
}

static GwTensor *constant(int n, int h, int w, int c)
{
    GwShape shape = {n, h, w, c};
    return gw_graph_constant(graph, shape, random_values(shape, 2 / sqrt(h * w * c)));
}

static GwTensor *quad(float x, float y, float z, float w)
{
    float values[] = {x, y, z, w};
    return gw_graph_constant(graph, (GwShape){1, 1, 1, 4}, g_memdup2(values, sizeof values));
}

static void check(GwTensor *tensor)
{
    gw_tensor_mark_output(tensor);
}

static void build_elementwise()
{
    GwTensor *x = input(3, 5, 7, 12);
    check(gw_add(gw_multiply(x, input(1, 5, 7, 12)), input(3, 1, 1, 12)));
    check(gw_gate(gw_add(x, constant(1, 1, 1, 12)), input(3, 5, 7, 12)));
    check(gw_silu(gw_multiply_scalar(x, 100)));
    check(gw_sigmoid(gw_multiply_scalar(x, 100)));
    check(gw_gelu(gw_multiply_scalar(x, 3)));
    check(gw_gelu(gw_multiply_scalar(x, 100)));
    check(gw_add_scalar(input(2, 3, 8, 1), 1));
    GwTensor *chain = gw_multiply(x, x);
    for (int i = 0; i < 5; i++)
        chain = gw_add(input(3, 5, 7, 12), chain);
    check(chain);
}

static void build_conv()
{
    check(gw_conv(input(1, 1, 1, 4), constant(4, 1, 1, 4), 1));
    check(gw_conv(input(3, 7, 9, 24), constant(36, 1, 1, 24), 1));
    check(gw_conv(input(2, 7, 5, 12), constant(20, 3, 3, 12), 1));
    check(gw_conv(input(3, 9, 6, 8), constant(16, 3, 3, 8), 2));
    check(gw_conv(input(1, 2, 1, 8), constant(4, 5, 5, 8), 1));
    /* Far past the range of halves. */
    GwTensor *loud = gw_multiply_scalar(input(1, 3, 5, 8), 1e6f);
    check(gw_multiply_scalar(gw_conv(loud, constant(8, 1, 1, 8), 1), 1e-6f));
    /* Large enough for all of the rest to be fused. */
    GwTensor *x = gw_conv(input(3, 25, 23, 4), constant(20, 3, 3, 4), 1);
    check(gw_silu(gw_add(gw_multiply(x, input(3, 1, 1, 20)), input(1, 25, 23, 20))));
}

/* Costly enough for a processor to hold their inputs, with each number of outputs to a trip. */
static void build_products()
{
    check(gw_conv(input(3, 31, 29, 12), constant(132, 1, 1, 12), 1));
    check(gw_conv(input(3, 17, 19, 52), constant(84, 1, 1, 52), 1));
    GwTensor *x = gw_conv(input(3, 5, 11, 140), constant(204, 1, 1, 140), 1);
    check(gw_silu(gw_add(gw_multiply(x, input(3, 1, 1, 204)), input(1, 5, 11, 204))));
}

static void build_winograd()
{
    check(gw_conv(input(4, 5, 6, 32), constant(12, 3, 3, 32), 1));
    check(gw_conv(input(2, 16, 16, 32), constant(32, 3, 3, 32), 1));
    check(gw_conv(input(3, 13, 10, 36), constant(20, 3, 3, 36), 2));
    check(gw_conv(input(2, 22, 19, 68), constant(44, 3, 3, 68), 2));
    GwTensor *x = gw_conv(input(3, 25, 10, 36), constant(44, 3, 3, 36), 1);
    x = gw_multiply(gw_add(x, constant(1, 1, 1, 44)), input(3, 1, 1, 44));
    check(gw_silu(gw_add(x, input(3, 25, 10, 44))));
}

static void build_matmul()
{
    check(gw_matmul(input(2, 3, 5, 12), input(2, 4, 3, 20)));
    check(gw_matmul(input(3, 1, 7, 4), input(1, 1, 4, 8)));
    check(gw_matmul_transposed(input(2, 3, 5, 12), input(2, 4, 5, 12)));
    check(gw_matmul_transposed(constant(1, 1, 1, 8), input(1, 2, 6, 8)));
}

static void build_attention()
{
    check(gw_attention(input(2, 5, 7, 32), input(2, 1, 13, 32), input(2, 1, 13, 32), 2));
    check(gw_attention(input(3, 1, 3, 36), input(1, 3, 2, 36), input(1, 3, 2, 36), 3));
    check(gw_attention(input(1, 1, 1, 4), input(1, 1, 1, 4), input(1, 1, 1, 4), 1));
    check(gw_attention(input(2, 3, 3, 16), input(2, 5, 15, 16), input(2, 5, 15, 16), 2));
    /* Scores far past what exp() can take in single precision. */
    GwTensor *loud = gw_multiply_scalar(input(1, 9, 9, 64), 40);
    check(gw_silu(gw_attention(loud, input(1, 1, 50, 64), input(1, 1, 50, 64), 2)));
}

static void build_spans()
{
    GwTensor *keys = gw_graph_input(graph, (GwShape){2, 1, 40, 32}, GW_STAGE_SETUP);
    check(gw_attention_within(input(2, 3, 7, 32), keys, input(2, 1, 40, 32), 2, &span));
    /* A new span alone must be enough to run this again. */
    check(gw_attention_within(constant(2, 1, 1, 32), keys, gw_silu(keys), 1, &span));
}

static void build_diffusion()
{
    GwTensor *settings = quad(2.5f, -1, 3, 0), *unguided = quad(1, 0, 1, 0);
    check(gw_guidance(input(3, 5, 12, 1), input(3, 5, 12, 1), settings));
    check(gw_silu(gw_guidance(input(2, 3, 5, 8), input(2, 3, 5, 8), unguided)));
    check(gw_ddim_step(input(3, 5, 12, 1), input(3, 5, 12, 1), gw_sigmoid(input(3, 1, 1, 4))));
    check(gw_silu(gw_ddim_step(input(1, 3, 5, 8), input(1, 3, 5, 8), quad(0.6f, 0.8f, 1, 0))));
}

static void build_norms()
{
    check(gw_layer_norm(input(3, 5, 7, 20), 1e-5f));
    check(gw_layer_norm(gw_add_scalar(input(1, 1, 3, 132), 200), 1e-5f));
    check(gw_layer_norm(gw_multiply_scalar(input(1, 1, 1, 4), 0), 1e-5f));
    check(gw_layer_norm(gw_multiply_scalar(input(1, 1, 3, 8), 1e-4f), 1e-12f));
    check(gw_softmax(input(2, 3, 11, 12)));
    check(gw_softmax(gw_multiply_scalar(input(1, 1, 5, 100), 100)));
}

static void build_pooling()
{
    check(gw_mean(input(3, 5, 7, 12)));
    check(gw_soft_pool(input(2, 11, 16, 8), 7, 3));
    check(gw_soft_pool(gw_multiply_scalar(input(1, 3, 4, 4), 50), 2, 1));
}

static void build_resampling()
{
    check(gw_resize(input(2, 3, 2, 12), 7, 9));
    check(gw_resize(input(1, 1, 1, 4), 3, 3));
    check(gw_resize(input(1, 9, 8, 4), 4, 5));
    check(gw_warp(input(3, 9, 12, 1), gw_multiply_scalar(input(3, 2, 5, 4), 4)));
}

static void build_rearranging()
{
    check(gw_fold(input(3, 8, 24, 1), 8));
    check(gw_fold(input(2, 6, 9, 4), 3));
    check(gw_unfold(input(2, 3, 5, 48), 2));
    check(gw_add(gw_unfold(input(2, 3, 5, 16), 4), input(2, 12, 20, 1)));
    check(gw_concat(input(3, 2, 5, 4), input(3, 2, 5, 12)));
    check(gw_mean(gw_reshape(gw_silu(input(3, 2, 5, 4)), (GwShape){1, 1, 15, 8})));
}

static void build_alignment()
{
    check(gw_channel_cosine(input(5, 3, 7, 12), input(3, 3, 7, 12)));
    check(gw_channel_blend(gw_multiply_scalar(input(5, 1, 3, 12), 60), input(3, 3, 7, 12)));
}

/* Branches that live for different times, so that memory is reused, across both stages. */
static void build_stages()
{
    GwTensor *style = gw_graph_input(graph, (GwShape){1, 6, 5, 8}, GW_STAGE_SETUP);
    GwTensor *scale = gw_mean(gw_layer_norm(gw_conv(style, constant(8, 3, 3, 8), 1), 1e-5f));
    GwTensor *x = input(3, 6, 5, 8), *skip = gw_softmax(x);
    for (int i = 0; i < 3; i++)
        x = gw_add(gw_multiply(gw_conv(gw_layer_norm(x, 1e-5f), constant(8, 3, 3, 8), 1), scale),
                   x);
    check(gw_concat(x, skip));
}

static void write_inputs(GwProgram *program, GHashTable *inputs, GwStage from)
{
    for (guint index = 0; index < graph->tensors->len; index++) {
        GwTensor *tensor = graph->tensors->pdata[index];
        if (tensor->op != GW_OP_INPUT || tensor->stage < from)
            continue;
        float *values = random_values(tensor->shape, 2);
        g_hash_table_insert(inputs, tensor, values);
        g_assert_true(gw_program_write(program, tensor, values, nullptr));
    }
}

static void compare_outputs(GwProgram *program, GHashTable *inputs)
{
    g_autoptr(GPtrArray) results = reference_evaluate(graph, inputs);
    for (guint index = 0; index < graph->tensors->len; index++) {
        const GwTensor *tensor = graph->tensors->pdata[index];
        if (!tensor->is_output)
            continue;
        const double *expected = results->pdata[index];
        g_autofree float *got = g_new(float, gw_shape_count(tensor->shape));
        g_assert_true(gw_program_read(program, tensor, got, nullptr));
        for (gsize i = 0; i < gw_shape_count(tensor->shape); i++)
            if (fabs(got[i] - expected[i]) > TOLERANCE * (1 + fabs(expected[i])))
                g_error("tensor %u, element %zu: %g, not %g", index, i, got[i], expected[i]);
    }
}

typedef struct {
    const char *name;
    void (*build)();
    DeviceVariant variant;
} Case;

static void test_case(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(GwDevice) device = open_test_device(test->variant);
    g_autoptr(GwGraph) owned_graph = graph = gw_graph_new();
    g_rand_set_seed(random_numbers, 1);
    test->build();

    g_autoptr(GError) error = nullptr;
    g_autoptr(GwProgram) program = gw_program_new(device, owned_graph, &error);
    g_assert_no_error(error);
    g_autoptr(GHashTable) inputs = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    const GwStage rewritten[] = {GW_STAGE_SETUP, GW_STAGE_RUN, GW_STAGE_SETUP};
    const GwSpan spans[] = {{0, 40}, {6, 7}, {19, 1}};
    for (gsize round = 0; round < G_N_ELEMENTS(rewritten); round++) {
        span = spans[round];
        write_inputs(program, inputs, rewritten[round]);
        g_assert_true(gw_program_run(program, nullptr, &error));
        compare_outputs(program, inputs);
    }
}

/* Runs are recorded by their spans, and the two latest are kept. */
static void test_replays()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwGraph) owned_graph = graph = gw_graph_new();
    build_spans();
    g_autoptr(GwProgram) program = gw_program_new(device, owned_graph, nullptr);
    g_autoptr(GHashTable) inputs = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    const int firsts[] = {0, 1, 1, 2, 1, 2, 3, 1, 3};
    for (gsize round = 0; round < G_N_ELEMENTS(firsts); round++) {
        span = (GwSpan){firsts[round], 5};
        write_inputs(program, inputs, round == 0 ? GW_STAGE_SETUP : GW_STAGE_RUN);
        write_inputs(program, inputs, GW_STAGE_RUN);
        g_assert_true(gw_program_run(program, nullptr, nullptr));
        compare_outputs(program, inputs);
    }
}

static void test_feedback(gconstpointer stage)
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwGraph) owned_graph = graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, (GwShape){1, 1, 1, 4}, GPOINTER_TO_INT(stage));
    GwTensor *doubled = gw_add(x, x);
    check(doubled);
    g_autoptr(GwProgram) program = gw_program_new(device, owned_graph, nullptr);
    float values[] = {1, 2, 3, 4}, expected[] = {8, 16, 24, 32};
    g_assert_true(gw_program_write(program, x, values, nullptr));
    for (int i = 0; i < 3; i++) {
        g_assert_true(gw_program_run(program, nullptr, nullptr));
        gw_program_feed_back(program, doubled, x);
    }
    g_assert_true(gw_program_read(program, doubled, values, nullptr));
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
        g_assert_cmpfloat(values[i], ==, expected[i]);
}

/* The graph rewrites both, so the reference would only repeat any mistake. */
static void test_rewrites()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwGraph) owned_graph = graph = gw_graph_new();
    GwTensor *joined =
        gw_concat(constant(1, 3, 2, 8), gw_concat(constant(1, 3, 2, 4), constant(1, 3, 2, 12)));
    GwTensor *weights = constant(8, 1, 1, 24), *bias = constant(1, 1, 1, 8);
    GwTensor *rewritten = gw_add_scalar(gw_add(gw_conv(joined, weights, 1), bias), 3);
    GwTensor *plain = gw_conv(gw_multiply_scalar(joined, 1), weights, 1);
    plain = gw_add(gw_add_scalar(plain, 3), bias);
    check(rewritten);
    check(plain);

    g_autoptr(GwProgram) program = gw_program_new(device, owned_graph, nullptr);
    float got[48], expected[48];
    g_assert_true(gw_program_run(program, nullptr, nullptr) &&
                  gw_program_read(program, rewritten, got, nullptr) &&
                  gw_program_read(program, plain, expected, nullptr));
    for (gsize i = 0; i < G_N_ELEMENTS(got); i++)
        g_assert_cmpfloat_with_epsilon(got[i], expected[i], TOLERANCE);
}

static void test_known_results()
{
    g_autoptr(GwGraph) owned_graph = gw_graph_new();
    GwTensor *output = gw_check_build(owned_graph);
    g_autoptr(GPtrArray) results = reference_evaluate(owned_graph, nullptr);
    gsize count = gw_shape_count(output->shape);
    g_autofree float *values = g_new(float, count);
    for (gsize i = 0; i < count; i++)
        values[i] = (float) ((double *) results->pdata[output->index])[i];
    g_assert_true(gw_check_judge(output, values));
    values[count / 3] += 1;
    g_assert_false(gw_check_judge(output, values));
}

static void test_refusals()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwGraph) owned_graph = graph = gw_graph_new();
    GwTensor *x = input(1, 1, 1, 4), *square = gw_multiply(x, x);
    check(square);
    g_autoptr(GwProgram) program = gw_program_new(device, owned_graph, nullptr);
    float values[] = {1, 2, 3e30f, 4};
    g_assert_true(gw_program_write(program, x, values, nullptr));

    g_autoptr(GError) error = nullptr;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_false(gw_program_run(program, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);

    g_assert_true(gw_program_run(program, nullptr, nullptr));
    g_assert_false(gw_program_read(program, square, values, &error));
    g_assert_error(error, GW_GPU_ERROR, GW_GPU_ERROR_NOT_FINITE);
}

int main(int argc, char **argv)
{
    static const Case cases[] = {
        {"elementwise", build_elementwise}, {"conv", build_conv},
        {"winograd", build_winograd},       {"matmul", build_matmul},
        {"attention", build_attention},     {"norms", build_norms},
        {"pooling", build_pooling},         {"resampling", build_resampling},
        {"rearranging", build_rearranging}, {"alignment", build_alignment},
        {"stages", build_stages},           {"spans", build_spans},
        {"diffusion", build_diffusion},     {"products", build_products},
    };
    g_test_init(&argc, &argv, nullptr);
    random_numbers = g_rand_new();
    for (DeviceVariant variant = 0; variant < N_DEVICE_VARIANTS; variant++) {
        if (!device_variant_exists(variant))
            continue;
        for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
            Case test = {cases[i].name, cases[i].build, variant};
            g_autofree char *path =
                g_strdup_printf("/%s/%s", device_variant_name(variant), test.name);
            g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), test_case, g_free);
        }
    }
    g_test_add_data_func("/feedback/set-up", GINT_TO_POINTER(GW_STAGE_SETUP), test_feedback);
    g_test_add_data_func("/feedback/run", GINT_TO_POINTER(GW_STAGE_RUN), test_feedback);
    g_test_add_func("/replays", test_replays);
    g_test_add_func("/rewrites", test_rewrites);
    g_test_add_func("/known-results", test_known_results);
    g_test_add_func("/refusals", test_refusals);
    return g_test_run();
}
