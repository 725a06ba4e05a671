/* Look-ups in a small table of known geometry, and the shipped table against the shipped BERT. */
#include "devices.h"
#include "impressions.h"
#include "scratch.h"

constexpr int WIDTH = 128;
#define WORDS "heavy\\theavy\\nfat\\theavy\\nround\\tround\\nthin\\tthin\\n"

static GwImpressions *open_table(const char *words, const char *least_cosine, GError **error)
{
    /* The last is the centre. */
    static const float rows[5][WIDTH] = {{1}, {0.8f, 0.6f}, {0, 1}, {-1}, {0, 0, 2}};
    g_autofree char *header = g_strdup_printf(
        "{\"__metadata__\": {\"words\": \"%s\", \"floor\": \"%s\"},"
        "\"vectors\": {\"dtype\": \"F32\", \"shape\": [4, 128], \"data_offsets\": [0, 2048]},"
        "\"centre\": {\"dtype\": \"F32\", \"shape\": [128], \"data_offsets\": [2048, 2560]}}",
        words, least_cosine);
    guint64 length = strlen(header);
    g_autoptr(GString) file = g_string_new_len((const char *) &length, sizeof length);
    g_string_append_len(g_string_append(file, header), (const char *) rows, sizeof rows);
    const char *path = write_scratch(GW_IMPRESSIONS_WEIGHTS, file->str, (gssize) file->len);
    return gw_impressions_open(path, error);
}

static void test_words()
{
    g_autoptr(GwImpressions) table = open_table(WORDS, "0.5", nullptr);
    const char *const words[] = {"heavy", "fat", "round", "thin", nullptr};
    g_assert_true(g_strv_equal(gw_impressions_get_words(table), words));
    g_assert_cmpstr(gw_impressions_lookup(table, "fat"), ==, "heavy");
    g_assert_cmpstr(gw_impressions_lookup(table, "thin"), ==, "thin");
    g_assert_null(gw_impressions_lookup(table, "fa"));
}

/* For a term whose two states average (@x, @y) from the centre. */
static void assert_nearest(const GwImpressions *table, float x, float y, int limit,
                           const char *expected)
{
    g_autofree GwStates *states = g_malloc0(sizeof(GwStates) + sizeof(float[2][WIDTH]));
    *states = (GwStates){2, WIDTH};
    states->values[0] = 2 * x;
    states->values[WIDTH + 1] = 2 * y;
    states->values[WIDTH + 2] = 4;
    g_autoptr(GArray) nearest = gw_impressions_nearest(table, states, limit);
    g_autoptr(GString) got = g_string_new(nullptr);
    for (guint i = 0; i < nearest->len; i++) {
        GwLikeness likeness = g_array_index(nearest, GwLikeness, i);
        g_string_append_printf(got, "%s %.2f;", likeness.impression, likeness.cosine);
    }
    g_assert_cmpstr(got->str, ==, expected);
}

static void test_nearest()
{
    g_autoptr(GwImpressions) table = open_table(WORDS, "0.5", nullptr);
    assert_nearest(table, 3, 4, 9, "heavy 0.96;round 0.80;");
    assert_nearest(table, 3, 4, 1, "heavy 0.96;");
    assert_nearest(table, -3, 4, 9, "round 0.80;thin 0.60;");
    assert_nearest(table, 0, -1, 9, "");
    assert_nearest(table, 0, 0, 9, "");
}

static void test_damaged()
{
    static const char *const cases[][2] = {
        {WORDS, "high"}, {"", "0.5"}, {"a\\nb\\nc\\nd", "0.5"}, {WORDS "more\\tthin", "0.5"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(open_table(cases[i][0], cases[i][1], &error));
        g_assert_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED);
    }
}

static void test_shipped()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autofree char *folder = gw_weights_locate(GW_BERT_FOLDER);
    g_autofree char *path = gw_weights_locate(GW_IMPRESSIONS_WEIGHTS);
    g_autoptr(GwBert) bert = gw_bert_open(folder, nullptr);
    g_autoptr(GwImpressions) table = gw_impressions_open(path, nullptr);
    const char *const words[] = {"heavy", "1970s", "art deco", nullptr};
    g_autoptr(GPtrArray) states = gw_bert_encode(bert, device, words, nullptr, nullptr);
    for (guint i = 0; words[i] != nullptr; i++) {
        g_autoptr(GArray) nearest = gw_impressions_nearest(table, states->pdata[i], 1);
        g_assert_cmpuint(nearest->len, ==, 1);
        GwLikeness best = g_array_index(nearest, GwLikeness, 0);
        g_assert_cmpstr(best.impression, ==, gw_impressions_lookup(table, words[i]));
        g_assert_cmpfloat_with_epsilon(best.cosine, 1, 0.01);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/impressions/words", test_words);
    g_test_add_func("/impressions/nearest", test_nearest);
    g_test_add_func("/impressions/damaged", test_damaged);
    g_test_add_func("/impressions/shipped", test_shipped);
    return g_test_run();
}
