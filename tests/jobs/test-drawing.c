/* Drawing with the real model: wishes, resuming, takes and alternatives. */
#include "alternatives.h"
#include "engine-models.h"
#include "generate.h"
#include "workbench.h"

#define ASKED "bcdefhijklmnopqrstuvwxyzé"

static GwEngine *engine;

typedef struct {
    const char *wished;
    GCancellable *cancellable; /* cancelled at the first batch */
    guint missing;
    Bench *bench; /* whose n is drawn again between batches */
} Watch;

static void on_started(const GwGlyphSet *, guint missing, gpointer watch)
{
    ((Watch *) watch)->missing = missing;
}

static void keep(GwGlyph *glyph, guint, gpointer glyphs)
{
    g_ptr_array_add(glyphs, gw_glyph_ref(glyph));
}

static void on_drew(GPtrArray *, guint, guint, gpointer data)
{
    Watch *watch = data;
    g_cancellable_cancel(watch->cancellable);
    g_autoptr(GPtrArray) others = gw_glyph_array_new();
    if (watch->bench != nullptr)
        g_assert_true(gw_draw_alternatives(engine, ((Bench *) g_steal_pointer(&watch->bench))->set,
                                           'n', 0, 1, keep, others, nullptr, nullptr));
}

static GArray *list_wishes(gpointer watch)
{
    GArray *wishes = g_array_new(false, false, sizeof(gunichar));
    for (const char *c = ((Watch *) watch)->wished; c != nullptr && *c != '\0';
         c = g_utf8_next_char(c))
        g_array_append_val(wishes, (gunichar){g_utf8_get_char(c)});
    return wishes;
}

static bool draw(Bench *bench, Watch *watch)
{
    GwGenerateObserver observer = {on_started, on_drew, watch, list_wishes};
    bool ok = gw_resume(engine, bench->project, bench->set, &observer, watch->cancellable, nullptr);
    commit(bench, true);
    return ok;
}

static void test_order_does_not_matter()
{
    g_auto(Bench) plain = open_bench(make_set("HRag", "", ASKED));
    g_assert_true(draw(&plain, &(Watch){}));

    g_auto(Bench) b = open_bench(make_set("HRag", "", "bcdfhijkwxyzé"));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_assert_false(draw(&b, &(Watch){"zé", cancellable}));
    g_assert_true(shown(&b, "z") != nullptr && shown(&b, "é") != nullptr && !b.set->is_complete);

    guint drawn = b.set->glyphs->len;
    commit(&b, gw_project_set_characters(b.project, b.set->id, ASKED, nullptr));
    Watch watch = {"vu", .bench = &plain};
    g_assert_true(draw(&b, &watch));
    g_assert_true(b.set->is_complete);
    g_assert_cmpuint(drawn + watch.missing, ==, plain.set->glyphs->len);
    g_autoptr(GArray) changes = gw_list_changes(plain.glyphs, b.glyphs);
    g_assert_cmpuint(changes->len, ==, 0);
}

/* Unwished for, 永 would come after the Latin letters and two batches of Han. */
static void test_wishes_come_first()
{
    g_autoptr(GString) asked = g_string_new(nullptr);
    for (int i = 0; i < 2 * gw_engine_get_batch(engine); i++)
        g_string_append_unichar(asked, 0x4e00 + i);
    g_auto(Bench) b = open_bench(make_set("HRag", "", g_string_append(asked, "bcd永")->str));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_assert_false(draw(&b, &(Watch){"永", cancellable}));
    g_assert_nonnull(shown(&b, "永"));
    g_assert_null(shown(&b, "b"));
    g_assert_cmpuint(b.set->glyphs->len, <=, strlen("HRag") + gw_engine_get_batch(engine));
}

static Bench draw_again(const Bench *bench)
{
    GwGlyphSet *set = make_set("HRag", "", bench->set->characters);
    g_assert_true(gw_inherit(bench->project, set, bench->set->id, nullptr));
    Bench next = open_bench(set);
    g_assert_true(draw(&next, &(Watch){}));
    return next;
}

static float width_of(const Bench *bench, const char *text)
{
    return gw_box_width(gw_outline_bounds(shown(bench, text)->outline));
}

static void test_takes()
{
    g_auto(Bench) first = open_bench(make_set("HRag", "", "mno"));
    g_assert_true(draw(&first, &(Watch){}));
    commit(&first, gw_retouch_lock(first.project, first.set, 'n', true, nullptr));
    g_auto(Bench) second = draw_again(&first), repeat = draw_again(&first);
    g_assert_cmpuint(second.set->take, ==, 1);
    g_assert_true(gw_glyph_equal(shown(&second, "n"), shown(&first, "n")));
    g_assert_true(gw_glyph_equal(shown(&second, "m"), shown(&repeat, "m")));
    g_assert_cmpfloat(width_of(&second, "m"), <, 0.97f * width_of(&first, "m"));

    commit(&first, gw_retouch_mark_reference(first.project, first.set, 'a', false, nullptr));
    g_auto(Bench) other = draw_again(&first);
    g_assert_false(gw_glyph_equal(shown(&other, "m"), shown(&second, "m")));
}

static void test_regenerate_takes_the_next()
{
    g_auto(Bench) b = open_bench(make_set("HRng", "a", ""));
    g_autoptr(GPtrArray) offered = gw_glyph_array_new();
    g_assert_true(gw_draw_alternatives(engine, b.set, 'a', 0, 2, keep, offered, nullptr, nullptr));
    g_assert_cmpuint(offered->len, ==, 2);
    g_assert_false(gw_glyph_equal(offered->pdata[0], offered->pdata[1]));
    for (guint i = 0; i < offered->len; i++) {
        commit(&b, gw_regenerate(engine, b.project, b.set, 'a', nullptr, nullptr));
        g_assert_cmpfloat(shown(&b, "a")->advance, ==, ((GwGlyph *) offered->pdata[i])->advance);
    }
    commit(&b, gw_retouch_lock(b.project, b.set, 'a', true, nullptr));
    g_assert_false(gw_regenerate(engine, b.project, b.set, 'a', nullptr, nullptr));
}

static void ignore_warning(const char *, gpointer)
{
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_autoptr(GwEngine) shared = engine = gw_engine_new(nullptr, ignore_warning, nullptr, nullptr);
    g_assert_nonnull(shared);
    g_test_add_func("/drawing/order", test_order_does_not_matter);
    g_test_add_func("/drawing/wishes", test_wishes_come_first);
    g_test_add_func("/drawing/takes", test_takes);
    g_test_add_func("/drawing/regenerate", test_regenerate_takes_the_next);
    return g_test_run();
}
