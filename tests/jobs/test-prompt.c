/* From typed keywords to the model's two sentences. */
#include "prompt.h"
#include "words.h"

static void test_sentences()
{
    static const char *const cases[][4] = {
        /* keywords, words to avoid, and the two sentences that they give */
        {"Heavy,  wide", "", "heavy wide", ""},
        {"heavy；wide、heavy", "", "heavy wide", ""},
        {"\ufeffＨＥＡＶＹ\u00a0wide.\r\n", " ", "heavy wide", ""},
        {"hand-drawn “CAFE\u0301” Straße", "", "hand drawn café strasse", ""},
        {"a child’s 'rock'n'roll' 1970s", "", "a child's rock'n'roll 1970s", ""},
        {"very heavy, very wide, Very Heavy", "", "very heavy very wide", ""},
        {"bold but not italic", "", "bold", "italic"},
        {"bold but friendly", "", "bold but friendly", ""},
        {"non-italic, wide, and not too very heavy", "", "wide", "italic heavy"},
        {"a sans that is without any serifs or high contrast", "", "a sans",
         "serifs high contrast"},
        {"no serifs", "", "", "serifs"},
        {"contrast low, not wide, not", "", "contrast low", "wide"},
        {"not italic, bold", "no Serifs; italic", "bold", "italic serifs"},
        {"a high contrast font", "a low contrast font", "a high contrast font",
         "a low contrast font"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_autoptr(GwPrompt) prompt = gw_prompt_parse(cases[i][0], cases[i][1], &error);
        g_assert_no_error(error);
        g_assert_cmpstr(prompt->wanted, ==, cases[i][2]);
        g_assert_cmpstr(prompt->avoided, ==, cases[i][3]);
    }
}

static void assert_refused(const char *keywords, const char *avoided, GwPromptError code)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(keywords, avoided, &error);
    g_assert_null(prompt);
    g_assert_error(error, GW_PROMPT_ERROR, (int) code);
}

static void test_refusals()
{
    assert_refused("", "", GW_PROMPT_ERROR_EMPTY);
    assert_refused("— ,; ❤\ufe0f not", "italic", GW_PROMPT_ERROR_EMPTY);
    assert_refused("bold", "\xff", GW_PROMPT_ERROR_ENCODING);
    assert_refused("bold, not bold", "", GW_PROMPT_ERROR_CONFLICT);
    assert_refused("extra wide", "Wide", GW_PROMPT_ERROR_CONFLICT);

    g_autoptr(GString) many = g_string_new(nullptr);
    for (int i = 0; i <= GW_MAX_PROMPT_TOKENS; i++)
        g_string_append_printf(many, "%d ", i);
    assert_refused(many->str, "", GW_PROMPT_ERROR_TOO_LONG);
    assert_refused("bold", many->str, GW_PROMPT_ERROR_TOO_LONG);
}

static void test_terms()
{
    g_auto(GStrv) terms = gw_split_terms(" Art Deco ,;hand-drawn，温暖、\u3000x；y\r\nz,");
    const char *expected[] = {"Art Deco", "hand-drawn", "温暖", "x", "y", "z", nullptr};
    g_assert_cmpstrv(terms, expected);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/prompt/sentences", test_sentences);
    g_test_add_func("/prompt/refusals", test_refusals);
    g_test_add_func("/prompt/terms", test_terms);
    return g_test_run();
}
