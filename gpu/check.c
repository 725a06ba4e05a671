#include "check.h"

#include "device-private.h"
#include "program.h"

#include <glib/gi18n-lib.h>
#include <math.h>

constexpr int WIDTH = 128;
constexpr double TOLERANCE = 0.05;

/* From -1 to 1, and the same on every machine. */
static float scatter(gsize index, guint32 salt)
{
    guint32 bits = ((guint32) index + salt * 0x9e3779b9U) * 0x85ebca6bU;
    bits = (bits ^ bits >> 15) * 0xc2b2ae35U;
    return (float) (bits >> 8) / (1 << 23) - 1;
}

static GwTensor *scattered(GwGraph *graph, GwShape shape, float size)
{
    float *values = g_new(float, gw_shape_count(shape));
    for (gsize i = 0; i < gw_shape_count(shape); i++)
        values[i] = size * scatter(i, graph->tensors->len);
    return gw_graph_constant(graph, shape, values);
}

static GwTensor *convolve(GwTensor *x, int outputs, int size, int stride)
{
    GwShape filters = {outputs, size, size, x->shape.c};
    float unit = 2 / sqrtf((float) (size * size * x->shape.c));
    /* Each draws on the number of tensors before it, so their order must not be the compiler's. */
    GwTensor *bias = scattered(x->graph, (GwShape){1, 1, 1, outputs}, 1);
    GwTensor *weights = scattered(x->graph, filters, unit);
    return gw_add(gw_conv(x, weights, stride), bias);
}

/* Its shapes choose kernels that the models use too, so that little is compiled for it alone. */
GwTensor *gw_check_build(GwGraph *graph)
{
    GwTensor *image = scattered(graph, (GwShape){2, 128, 128, 1}, 1);
    GwTensor *x = gw_silu(convolve(gw_fold(image, 8), WIDTH, 3, 1));
    x = gw_layer_norm(convolve(x, WIDTH, 1, 1), 1e-5f);
    GwTensor *context = convolve(x, WIDTH, 3, 2);
    return gw_attention(x, context, context, 4);
}

/* Sums with scattered factors, so that an error anywhere shows in them. The tests derive these
 * figures without a device. */
bool gw_check_judge(const GwTensor *output, const float *values)
{
    static const double known[] = {-147.9825, 132.1064, 258.7414, 154.7962};
    bool is_right = true;
    for (guint32 k = 0; k < G_N_ELEMENTS(known); k++) {
        double sum = 0;
        for (gsize i = 0; i < gw_shape_count(output->shape); i++)
            sum += values[i] * scatter(i, ~k);
        is_right &= fabs(sum - known[k]) <= TOLERANCE;
    }
    return is_right;
}

static bool run_check(GwDevice *device, GError **error)
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *output = gw_check_build(graph);
    gw_tensor_mark_output(output);
    g_autofree float *values = g_new(float, gw_shape_count(output->shape));
    g_autoptr(GwProgram) program = gw_program_new(device, graph, error);
    if (program == nullptr || !gw_program_run(program, nullptr, error) ||
        !gw_program_read(program, output, values, error))
        return false;
    if (gw_check_judge(output, values))
        return true;
    g_set_error_literal(error, GW_GPU_ERROR, GW_GPU_ERROR_WRONG,
                        _("The Vulkan device gave wrong results in a test. Update its driver, or "
                          "choose another device."));
    return false;
}

/* A GPU has other kernels for work that keeps it busy, which this little would never choose. */
static bool run_checks(GwDevice *device, GError **error)
{
    GwLimits *limits = &device->adapter.limits, own = *limits;
    if (!run_check(device, error))
        return false;
    limits->busy_workgroups = 1;
    bool is_right = own.dialect == GW_DIALECT_SOFTWARE || run_check(device, error);
    *limits = own;
    return is_right;
}

static char *name_note(const GwDevice *device, const char *finding)
{
    return g_strdup_printf("%s/%s/%s-%s-%x-%s", g_get_user_cache_dir(), GETTEXT_PACKAGE, finding,
                           device->adapter.info.uuid, device->adapter.driver_version, GW_VERSION);
}

static bool has_note(const GwDevice *device, const char *finding)
{
    g_autofree char *note = name_note(device, finding);
    return g_file_test(note, G_FILE_TEST_EXISTS);
}

/* If that fails, the check is only repeated. */
static void leave_note(const GwDevice *device, const char *finding)
{
    g_autofree char *note = name_note(device, finding), *folder = g_path_get_dirname(note);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents(note, "", 0, nullptr);
}

static bool check_once(GwDevice *device, const char *finding, GError **error)
{
    if (has_note(device, finding))
        return true;
    if (!run_checks(device, error))
        return false;
    leave_note(device, finding);
    return true;
}

bool gw_device_check(GwDevice *device, GError **error)
{
    if (gw_limits_use_matrices(&device->adapter.limits) && !has_note(device, "bad-matrices")) {
        if (check_once(device, "checked-matrices", nullptr))
            return true;
        leave_note(device, "bad-matrices");
    }
    gw_device_forgo_matrices(device);
    return check_once(device, "checked", error);
}
