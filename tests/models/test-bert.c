/* The shipped BERT against what transformers made of it; models/train/fixtures.py stores that. */
#include "bert.h"
#include "devices.h"
#include "expected.h"
#include "scratch.h"

constexpr int STORED = 4;

static GwBert *open_bert()
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *folder = gw_weights_locate(GW_BERT_FOLDER);
    GwBert *bert = gw_bert_open(folder, &error);
    g_assert_no_error(error);
    return bert;
}

static void test_states(gconstpointer variant)
{
    g_autoptr(GwDevice) device = open_test_device(GPOINTER_TO_INT(variant));
    g_autoptr(GwBert) bert = open_bert();
    g_autoptr(GwWeights) stored =
        open_expected("bert-expected.safetensors", gw_bert_get_digest(bert));
    const char *texts[STORED + 1] = {};
    for (int i = 0; i < STORED; i++) {
        g_autofree char *name = g_strdup_printf("text.%d", i);
        texts[i] = gw_weights_get_metadata(stored, name);
    }

    g_autoptr(GError) error = nullptr;
    g_autoptr(GPtrArray) results = gw_bert_encode(bert, device, texts, nullptr, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(results->len, ==, STORED);
    for (int i = 0; i < STORED; i++) {
        const GwStates *states = results->pdata[i];
        GwShape shape = {states->tokens, 1, 1, states->width};
        g_autofree char *name = g_strdup_printf("states.%d", i);
        g_autofree float *expected = read_expected(stored, name, shape);
        assert_close(states->values, 1, expected, gw_shape_count(shape), 1e-3);
    }
}

static void test_longest_text()
{
    g_autoptr(GwDevice) device = open_test_device(DEVICE_AS_IT_IS);
    g_autoptr(GwBert) bert = open_bert();
    g_autofree char *commas = g_strnfill(GW_MAX_TOKENS - 1, ',');
    g_autoptr(GError) error = nullptr;
    g_autoptr(GPtrArray) results =
        gw_bert_encode(bert, device, (const char *[]){commas + 1, nullptr}, nullptr, &error);
    g_assert_no_error(error);
    g_assert_cmpint(((GwStates *) results->pdata[0])->tokens, ==, GW_MAX_TOKENS);

    g_assert_null(gw_bert_encode(bert, device, (const char *[]){commas, nullptr}, nullptr, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void copy_shipped(const char *name, const char *from, const char *to)
{
    g_autofree char *folder = gw_weights_locate(GW_BERT_FOLDER);
    g_autofree char *path = g_build_filename(folder, name, nullptr), *contents = nullptr;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &contents, &length, nullptr));
    g_autoptr(GString) copy = g_string_new_len(contents, (gssize) length);
    if (from != nullptr)
        g_assert_cmpuint(g_string_replace(copy, from, to, 1), ==, 1);
    write_scratch(name, copy->str, (gssize) copy->len);
}

static void test_refusals()
{
    static const char *const edits[][2] = {
        {"{", "["},
        {"\"gelu\"", "\"relu\""},
        {"\"layer_norm_eps\"", "\"other\""},
        {"\"hidden_size\": ", "\"hidden_size\": 16"},
        {"\"intermediate_size\": ", "\"intermediate_size\": -"},
        {"\"num_hidden_layers\": ", "\"num_hidden_layers\": 9999"},
        {"\"num_attention_heads\": ", "\"num_attention_heads\": 7"},
        {"\"vocab_size\": ", "\"vocab_size\": [], \"other\": "},
    };
    g_autoptr(GError) error = nullptr;
    g_assert_null(gw_bert_open(scratch_folder(), &error));
    g_assert_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_MISSING);

    copy_shipped("model.safetensors", nullptr, nullptr);
    copy_shipped("vocab.txt", nullptr, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_clear_error(&error);
        copy_shipped("config.json", edits[i][0], edits[i][1]);
        g_assert_null(gw_bert_open(scratch_folder(), &error));
        g_assert_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    add_model_test("/bert", test_states);
    g_test_add_func("/bert/longest-text", test_longest_text);
    g_test_add_func("/bert/refusals", test_refusals);
    return g_test_run();
}
