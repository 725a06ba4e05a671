/* Each of the tokeniser's rules, on a small vocabulary. tests/train/test_bert.py compares it with
 * Hugging Face's on a real one. */
#include "scratch.h"
#include "weights.h"
#include "wordpiece.h"

#define VOCABULARY                                                                                 \
    "[UNK] [CLS] [SEP] a ##a un unb ##old ##bold bold cafe , $ [ ] sep 、 粗 体 σ ##σ ##€"

static GwWordPiece *open_vocabulary(const char *tokens, const char *line_end, GError **error)
{
    g_autoptr(GString) lines = g_string_new(tokens);
    g_string_replace(lines, " ", line_end, 0);
    const char *path = write_scratch("vocab.txt", lines->str, -1);
    return gw_wordpiece_open(path, error);
}

static void assert_pieces(const GwWordPiece *wordpiece, const char *text, const char *pieces)
{
    g_auto(GStrv) names = g_strsplit(VOCABULARY, " ", -1);
    g_autoptr(GArray) tokens = gw_wordpiece_encode(wordpiece, text);
    g_autoptr(GString) got = g_string_new(nullptr);
    for (guint i = 0; i < tokens->len; i++)
        g_string_append_printf(got, "%s ", names[g_array_index(tokens, int, i)]);
    g_autofree char *expected =
        g_strconcat("[CLS] ", pieces, *pieces ? " " : "", "[SEP] ", nullptr);
    g_assert_cmpstr(got->str, ==, expected);
    g_assert_cmpint(gw_wordpiece_count(wordpiece, text), ==, tokens->len);
    g_assert_cmpint(gw_wordpiece_has_unknown(wordpiece, text), ==,
                    strstr(pieces, "[UNK]") != nullptr);
}

static void test_rules(gconstpointer line_end)
{
    static const char *const cases[][2] = {
        {"", ""},
        {" \t\n\u3000", ""},
        {"BOLD\u00A0Café cafe\u0301", "bold cafe cafe"},
        {"unbold", "unb ##old"},
        {"unboldx bold", "[UNK] bold"},
        {"a,a、a$a€", "a , a 、 a $ a ##€"},
        {"a粗体細a", "a 粗 体 [UNK] a"},
        {"ΣΣ", "σ ##σ"},
        {"b\u200Bo\vl\uFFFDd\u00AD", "bold"},
        {"bo\xFF\xC3ld", "bold"},
        {"[SEP]", "[ sep ]"},
    };
    g_autoptr(GwWordPiece) wordpiece = open_vocabulary(VOCABULARY, line_end, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_pieces(wordpiece, cases[i][0], cases[i][1]);
}

static void test_longest_word()
{
    g_autoptr(GwWordPiece) wordpiece = open_vocabulary(VOCABULARY, "\n", nullptr);
    g_autoptr(GString) word = g_string_new(nullptr);
    for (int i = 0; i < 100; i++)
        g_string_append(word, "σ");
    g_assert_cmpint(gw_wordpiece_count(wordpiece, word->str), ==, 102);
    assert_pieces(wordpiece, g_string_append(word, "σ")->str, "[UNK]");
}

static void test_damaged(gconstpointer tokens)
{
    g_autoptr(GError) error = nullptr;
    g_assert_null(open_vocabulary(tokens, "\n", &error));
    g_assert_error(error, GW_WEIGHTS_ERROR, GW_WEIGHTS_ERROR_DAMAGED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_data_func("/wordpiece/rules", "\n", test_rules);
    g_test_add_data_func("/wordpiece/windows-line-ends", "\r\n", test_rules);
    g_test_add_func("/wordpiece/longest-word", test_longest_word);
    g_test_add_data_func("/wordpiece/empty-vocabulary", "", test_damaged);
    g_test_add_data_func("/wordpiece/no-separator", "[UNK] [CLS] a", test_damaged);
    return g_test_run();
}
