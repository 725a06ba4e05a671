/* Plans need no device, so their promises are checked directly. */
#include "gpu-error.h"
#include "plan.h"

constexpr GwShape SHAPE = {2, 64, 64, 16};

static GwTensor *zeros(GwGraph *graph, GwShape shape)
{
    return gw_graph_constant(graph, shape, g_new0(float, gw_shape_count(shape)));
}

static GwPlan *plan_for(GwGraph *graph, GwTensor *output, GwDialect dialect)
{
    GwLimits limits = GW_GUARANTEED_LIMITS;
    limits.dialect = dialect;
    gw_tensor_mark_output(output);
    GwPlan *plan = gw_plan_new(graph, &limits, nullptr);
    g_assert_nonnull(plan);
    return plan;
}

static void test_fusion()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, SHAPE, GW_STAGE_RUN);
    GwTensor *y = gw_conv(x, zeros(graph, (GwShape){16, 3, 3, 16}), 1);
    y = gw_silu(gw_add(x, gw_multiply_scalar(gw_add_scalar(y, 1), 2)));
    gw_softmax(y);

    g_autoptr(GwPlan) roomy = plan_for(graph, y, GW_DIALECT_PORTABLE);
    g_assert_cmpuint(roomy->steps->len, ==, 1);
    g_autoptr(GwPlan) minimal = plan_for(graph, y, GW_DIALECT_MINIMAL);
    g_assert_cmpuint(minimal->steps->len, ==, 3);
}

static void test_small_convolutions_share_a_pipeline()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, (GwShape){2, 1, 1, 16}, GW_STAGE_RUN);
    GwTensor *weights = zeros(graph, (GwShape){16, 1, 1, 16});
    x = gw_add_scalar(gw_conv(x, weights, 1), 1);
    x = gw_silu(gw_add_scalar(gw_conv(x, weights, 1), 1));
    g_autoptr(GwPlan) plan = plan_for(graph, x, GW_DIALECT_PORTABLE);
    g_assert_cmpmem(&gw_plan_step(plan, 0)->constants, sizeof(GwKernelConstants),
                    &gw_plan_step(plan, 1)->constants, sizeof(GwKernelConstants));
}

static void test_software_ranges_are_alike()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_mean(gw_graph_input(graph, SHAPE, GW_STAGE_RUN));
    g_autoptr(GwPlan) plan = plan_for(graph, x, GW_DIALECT_SOFTWARE);
    const GwSlot *small = gw_plan_slot(plan, 1), *large = gw_plan_slot(plan, 0);
    g_assert_cmphex(small->range & 0xFF00, !=, 0);
    g_assert_cmphex(large->range & 0xFF00, !=, 0);
    g_assert_cmpuint(g_array_index(plan->block_bytes, gsize, 0), >=, small->range + large->range);
}

static void test_memory_is_reused()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, SHAPE, GW_STAGE_RUN);
    for (int i = 0; i < 50; i++)
        x = gw_softmax(x);
    g_autoptr(GwPlan) plan = plan_for(graph, x, GW_DIALECT_PORTABLE);
    g_assert_cmpuint(plan->block_bytes->len, ==, 1);
    g_assert_cmpuint(g_array_index(plan->block_bytes, gsize, 0), ==,
                     4 * gw_shape_count(SHAPE) * sizeof(float));
}

static void test_barriers_only_where_needed()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, SHAPE, GW_STAGE_RUN);
    g_autoptr(GwPlan) plan =
        plan_for(graph, gw_concat(gw_softmax(x), gw_layer_norm(x, 1e-5f)), GW_DIALECT_PORTABLE);
    g_assert_false(gw_plan_step(plan, 1)->needs_barrier);
    g_assert_true(gw_plan_step(plan, 2)->needs_barrier);
}

static void test_setup_comes_first()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *each_run = gw_softmax(gw_graph_input(graph, SHAPE, GW_STAGE_RUN));
    GwTensor *once = gw_layer_norm(gw_graph_input(graph, SHAPE, GW_STAGE_SETUP), 1e-5f);
    g_autoptr(GwPlan) plan = plan_for(graph, gw_add(once, each_run), GW_DIALECT_PORTABLE);
    g_assert_cmpuint(plan->steps->len, ==, 2);
    g_assert_cmpstr(gw_plan_step(plan, 0)->kernel, ==, "layer_norm");
    g_assert_cmpint(gw_plan_step(plan, 0)->stage, ==, GW_STAGE_SETUP);
    g_assert_true(gw_plan_slot(plan, plan->tensor_slots[once->index])->is_lasting);
}

static void test_winograd_for_large_layers()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, (GwShape){2, 16, 16, 32}, GW_STAGE_RUN);
    GwTensor *y = gw_conv(x, zeros(graph, (GwShape){32, 3, 3, 32}), 1);
    g_autoptr(GwPlan) plan = plan_for(graph, y, GW_DIALECT_PORTABLE);
    g_assert_cmpstr(gw_plan_step(plan, 0)->kernel, ==, "winograd_input");
}

static void test_oversize_tensor()
{
    g_autoptr(GwGraph) graph = gw_graph_new();
    GwTensor *x = gw_graph_input(graph, (GwShape){64, 128, 128, 64}, GW_STAGE_RUN);
    gw_tensor_mark_output(gw_silu(x));
    g_autoptr(GError) error = nullptr;
    g_assert_null(gw_plan_new(graph, &GW_GUARANTEED_LIMITS, &error));
    g_assert_error(error, GW_GPU_ERROR, GW_GPU_ERROR_TOO_LARGE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/plan/fusion", test_fusion);
    g_test_add_func("/plan/small-convolutions-share-a-pipeline",
                    test_small_convolutions_share_a_pipeline);
    g_test_add_func("/plan/software-ranges-are-alike", test_software_ranges_are_alike);
    g_test_add_func("/plan/memory-is-reused", test_memory_is_reused);
    g_test_add_func("/plan/barriers-only-where-needed", test_barriers_only_where_needed);
    g_test_add_func("/plan/setup-comes-first", test_setup_comes_first);
    g_test_add_func("/plan/winograd-for-large-layers", test_winograd_for_large_layers);
    g_test_add_func("/plan/oversize-tensor", test_oversize_tensor);
    return g_test_run();
}
