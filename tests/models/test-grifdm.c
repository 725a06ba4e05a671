/* The U-Net and the sampler against what PyTorch made of the same weights.
 * models/train/fixtures.py stores that, and has the same settings. */
#include "devices.h"
#include "expected.h"
#include "grifdm.h"
#include "noise.h"
#include "sampler.h"

constexpr int STORED = 3;
constexpr int LETTERS = 8;
constexpr int SEED = 7;
constexpr int STEPS = 4;
constexpr float GUIDANCE = 2.5f;
constexpr int START = 620;
constexpr int KEPT_EVERY = 13;

constexpr gsize FIELD_SIZE = (gsize) GW_SAMPLER_SIDE * GW_SAMPLER_SIDE;
constexpr gsize FONT_SIZE = LETTERS * FIELD_SIZE;

static const bool held[LETTERS] = {[1] = true, [6] = true};
static const int times[LETTERS] = {1000, 0, 850, 700, 512, 333, 0, 1};

static GwWeights *weights, *stored;
static GwStates *wanted, *avoided;
static float skeletons[FONT_SIZE], given[FONT_SIZE], fields[FONT_SIZE];

static void read_font(const char *name, float *font)
{
    g_autofree float *few =
        read_expected(stored, name, (GwShape){STORED, GW_SAMPLER_SIDE, GW_SAMPLER_SIDE, 1});
    for (gsize i = 0; i < FONT_SIZE; i++)
        font[i] = few[i % (STORED * FIELD_SIZE)];
}

static GwStates *read_states(const char *name)
{
    g_autofree char *key = g_strconcat(name, ".tokens", nullptr);
    int tokens = (int) g_ascii_strtoll(gw_weights_get_metadata(stored, key), nullptr, 10);
    GwShape shape = {tokens, 1, 1, GW_GRIFDM_CONTEXT};
    g_autofree float *values = read_expected(stored, name, shape);
    gsize bytes = gw_shape_count(shape) * sizeof(float);
    GwStates *states = g_malloc(sizeof(GwStates) + bytes);
    *states = (GwStates){tokens, GW_GRIFDM_CONTEXT};
    memcpy(states->values, values, bytes);
    return states;
}

static void assert_fields_are(const char *name)
{
    int kept = (FONT_SIZE + KEPT_EVERY - 1) / KEPT_EVERY;
    g_autofree float *expected = read_expected(stored, name, (GwShape){1, 1, 1, kept});
    assert_close(fields, KEPT_EVERY, expected, kept, 1e-3);
}

static void test_unet(gconstpointer variant)
{
    g_autoptr(GwDevice) device = open_test_device(GPOINTER_TO_INT(variant));
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwGrifDm model;
    g_assert_true(gw_grifdm_init(&model, graph, weights, LETTERS, wanted->tokens, nullptr));
    g_autoptr(GwProgram) program = gw_program_new(device, graph, nullptr);

    g_autofree float *noisy = gw_normal_noise(SEED, FONT_SIZE);
    for (gsize i = 0; i < FONT_SIZE; i++) {
        noisy[i] += given[i] + 1;
        fields[i] = skeletons[i] + 1;
    }
    float codes[LETTERS][GW_GRIFDM_TIME_CODE];
    for (int i = 0; i < LETTERS; i++)
        gw_grifdm_time_code(times[i], codes[i]);
    g_assert_true(gw_program_write(program, model.noisy, noisy, nullptr));
    g_assert_true(gw_program_write(program, model.skeletons, fields, nullptr));
    g_assert_true(gw_program_write(program, model.time_codes, (float *) codes, nullptr));
    g_assert_true(gw_program_write(program, model.states, wanted->values, nullptr));
    g_assert_true(gw_program_run(program, nullptr, nullptr));
    g_assert_true(gw_program_read(program, model.clean, fields, nullptr));
    assert_fields_are("estimate");
}

static GwSampling usual_sampling()
{
    return (GwSampling){skeletons, wanted, avoided, STEPS, GUIDANCE, SEED, held, .given = given};
}

static void draw(GwSampler *sampler, GwSampling sampling)
{
    g_autoptr(GError) error = nullptr;
    gw_sampler_draw(sampler, &sampling, fields, nullptr, &error);
    g_assert_no_error(error);
}

static void test_sampling(gconstpointer variant)
{
    g_autoptr(GwDevice) device = open_test_device(GPOINTER_TO_INT(variant));
    g_autoptr(GwSampler) sampler = gw_sampler_new(device, weights, LETTERS, nullptr);
    draw(sampler, usual_sampling());
    assert_fields_are("drawn");
    for (gsize i = 0; i < FONT_SIZE; i++)
        if (held[i / FIELD_SIZE])
            g_assert_cmpfloat(fields[i], ==, given[i]);
}

static void test_variation()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwSampler) sampler = gw_sampler_new(device, weights, LETTERS, nullptr);
    GwSampling sampling = usual_sampling();
    sampling.held = nullptr;
    sampling.start = START;
    sampling.given = memcpy(fields, given, sizeof fields);
    draw(sampler, sampling);
    assert_fields_are("varied");
}

typedef struct {
    int calls, cancel_at;
    GCancellable *cancellable;
    float last[FIELD_SIZE];
} Watcher;

static void watch(const float *estimate, int done, int total, gpointer data)
{
    Watcher *watcher = data;
    g_assert_cmpint(done, ==, ++watcher->calls);
    g_assert_cmpint(total, ==, STEPS);
    memcpy(watcher->last, estimate, sizeof watcher->last);
    if (done == watcher->cancel_at)
        g_cancellable_cancel(watcher->cancellable);
}

/* Neither previews nor what it drew before, even half-way, may change what a sampler draws. */
static void test_reuse()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwSampler) sampler = gw_sampler_new(device, weights, 1, nullptr);
    GwSampling plain = {skeletons, wanted, avoided, STEPS, .guidance = 1, SEED};
    draw(sampler, plain);
    g_autofree float *first = g_memdup2(fields, FIELD_SIZE * sizeof(float));

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {.cancel_at = 2, cancellable};
    GwSampling other = {given,    avoided,  wanted,           STEPS,
                        GUIDANCE, SEED + 1, .preview = watch, &watcher};
    g_autoptr(GError) error = nullptr;
    g_assert_false(gw_sampler_draw(sampler, &other, fields, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(watcher.calls, ==, 2);

    watcher = (Watcher){};
    plain.preview = watch;
    plain.preview_data = &watcher;
    draw(sampler, plain);
    g_assert_cmpint(watcher.calls, ==, STEPS);
    g_assert_cmpmem(fields, sizeof watcher.last, first, sizeof watcher.last);
    g_assert_cmpmem(watcher.last, sizeof watcher.last, first, sizeof watcher.last);
}

static void test_refusals()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwWeights) other = open_shipped("dafont.safetensors");
    g_autoptr(GError) error = nullptr;
    g_assert_null(gw_sampler_new(device, other, 1, &error));
    g_assert_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED);
    g_clear_error(&error);

    g_autoptr(GwSampler) sampler = gw_sampler_new(device, weights, 1, nullptr);
    g_autofree GwStates *narrow = read_states("wanted");
    narrow->width /= 2;
    GwSampling sampling = {skeletons, narrow, avoided, STEPS, GUIDANCE};
    g_assert_false(gw_sampler_draw(sampler, &sampling, fields, nullptr, &error));
    g_assert_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED);
}

static void test_noise()
{
    g_autofree float *noise = gw_normal_noise(0, FONT_SIZE);
    g_autofree float *next = gw_normal_noise(1, FONT_SIZE);
    double mean = 0, variance = 0, kurtosis = 0, correlation = 0;
    for (gsize i = 0; i < FONT_SIZE; i++) {
        double x = noise[i];
        mean += x / FONT_SIZE;
        variance += x * x / FONT_SIZE;
        kurtosis += x * x * x * x / FONT_SIZE;
        correlation += x * next[i] / FONT_SIZE;
    }
    g_assert_cmpfloat_with_epsilon(mean, 0, 0.01);
    g_assert_cmpfloat_with_epsilon(variance, 1, 0.02);
    g_assert_cmpfloat_with_epsilon(kurtosis, 3, 0.1);
    g_assert_cmpfloat_with_epsilon(correlation, 0, 0.01);
}

static void read_inputs()
{
    weights = open_shipped(GW_GRIFDM_WEIGHTS);
    stored = open_expected("grifdm-expected.safetensors", gw_weights_get_digest(weights));
    wanted = read_states("wanted");
    avoided = read_states("avoided");
    read_font("skeletons", skeletons);
    read_font("given", given);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    add_model_test("/grifdm", test_unet);
    add_model_test("/sampler", test_sampling);
    g_test_add_func("/sampler/variation", test_variation);
    g_test_add_func("/sampler/reuse", test_reuse);
    g_test_add_func("/sampler/refusals", test_refusals);
    g_test_add_func("/sampler/noise", test_noise);
    read_inputs();
    return g_test_run();
}
