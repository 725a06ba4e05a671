/* Doubtful glyphs are drawn again. The linker puts a scripted judge in place of the real one, so
 * that nothing here depends on what the model happens to get wrong. */
#include "doubt.h"
#include "generate.h"
#include "svg-path.h"
#include "workbench.h"

constexpr int MAX_ATTEMPTS = 3;

typedef struct {
    const char *character;
    GwVerdict verdicts[MAX_ATTEMPTS];
    guint n_attempts, kept; /* as expected */
    GPtrArray *attempts;    /* GwGlyph, as judged */
} Script;

static Script scripts[] = {
    {"u", {{GW_DOUBT_NONE}}, 1, 0},
    {"m", {{GW_DOUBT_BROKEN, 3}, {GW_DOUBT_NONE}}, 2, 1},
    {"k", {{GW_DOUBT_BLANK, 9}, {GW_DOUBT_BROKEN, 2}, {GW_DOUBT_NONE}}, 3, 2},
    {"s", {{GW_DOUBT_BROKEN, 2}, {GW_DOUBT_BROKEN, 4}, {GW_DOUBT_BROKEN, 3}}, 3, 0},
    {"w", {{GW_DOUBT_WEIGHT, 3}, {GW_DOUBT_HEIGHT, 2}}, 2, 1},
};

GwVerdict judge_by_script(const GwStandard *standard, const GwGlyph *glyph,
                          const GPtrArray *forms) __asm__("__wrap_gw_standard_judge");

/* One attempt may be judged twice. */
GwVerdict judge_by_script(const GwStandard *, const GwGlyph *glyph, const GPtrArray *)
{
    for (Script *script = scripts; script < scripts + G_N_ELEMENTS(scripts); script++) {
        if (g_utf8_get_char(script->character) != glyph->character)
            continue;
        if (!g_ptr_array_find(script->attempts, glyph, nullptr))
            g_ptr_array_add(script->attempts, gw_glyph_ref((GwGlyph *) glyph));
        g_assert_cmpuint(script->attempts->len, <=, MAX_ATTEMPTS);
        return script->verdicts[script->attempts->len - 1];
    }
    return (GwVerdict){GW_DOUBT_NONE};
}

static void ignore_warning(const char *, gpointer)
{
}

static void on_started(const GwGlyphSet *, guint missing, gpointer left)
{
    *(guint *) left = missing;
}

static void on_drew(GPtrArray *glyphs, guint done, guint total, gpointer left)
{
    *(guint *) left -= glyphs->len;
    g_assert_cmpuint(*(guint *) left, ==, total - done);
}

static void assert_followed(const Script *script, const GwGlyph *stored)
{
    g_assert_cmpuint(script->attempts->len, ==, script->n_attempts);
    g_assert_cmpint(stored->doubt, ==, script->verdicts[script->kept].doubt);
    g_autofree char *outline = gw_outline_to_path(stored->outline);
    g_autofree char *best =
        gw_outline_to_path(((GwGlyph *) script->attempts->pdata[script->kept])->outline);
    g_assert_cmpstr(outline, ==, best);
    if (script->n_attempts > 1)
        g_assert_false(gw_glyph_equal(script->attempts->pdata[0], script->attempts->pdata[1]));
}

static void test_the_best_attempt_is_kept()
{
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
        scripts[i].attempts = gw_glyph_array_new();
    g_autoptr(GwEngine) engine = gw_engine_new(nullptr, ignore_warning, nullptr, nullptr);
    g_auto(Bench) b = open_bench(make_set("HRag", "", "umksw"));
    guint left = 0;
    GwGenerateObserver observer = {on_started, on_drew, &left};
    commit(&b, gw_resume(engine, b.project, b.set, &observer, nullptr, nullptr));
    g_assert_cmpuint(left, ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
        assert_followed(&scripts[i], shown(&b, scripts[i].character));
        g_ptr_array_unref(scripts[i].attempts);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/retry/best", test_the_best_attempt_is_kept);
    return g_test_run();
}
