/* Candidates and waiting sources in a project. */
#include "publish.h"
#include "sources.h"
#include "svg-path.h"

static GwGlyph *glyph_new(gunichar character, float advance)
{
    GwOutline *outline = gw_outline_from_path("M 0 0L 400.01 0L 400 700L 0 0");
    return gw_glyph_new(character, GW_ORIGIN_GENERATED, outline, advance);
}

static GwCandidate *add_candidate(GwProject *project, gint64 parent, float advance)
{
    GwCandidate *candidate =
        gw_candidate_new(&(GwBrief){"Warm；'round'", "thin", 9, 3.3, G_MAXUINT32}, parent);
    g_ptr_array_add(candidate->letters, glyph_new('H', advance));
    g_assert_true(gw_project_add_candidate(project, candidate, "bert", "grifdm", nullptr));
    return candidate;
}

static gint64 add_set(GwProject *project, GwCandidate *candidate, GwGlyph *glyph)
{
    g_autoptr(GwGlyphSet) set = gw_glyph_set_new("Family", "H", 0);
    set->candidate = candidate;
    if (glyph != nullptr)
        g_ptr_array_add(set->glyphs, glyph);
    g_assert_true(gw_project_add_set(project, set, "dafont", nullptr));
    return set->id;
}

static void test_set_keeps_its_candidate()
{
    g_autoptr(GwProject) project = gw_project_open(nullptr, GW_PROJECT_CREATE, nullptr);
    g_autoptr(GwCandidate) parent = add_candidate(project, 0, 500);
    g_autoptr(GwCandidate) child = add_candidate(project, parent->id, 600), unused = nullptr,
                           none = nullptr;
    g_assert_true(gw_project_find_unused_candidate(project, &unused, nullptr));
    g_assert_cmpint(unused->id, ==, child->id);

    gint64 id = add_set(project, gw_candidate_ref(child), nullptr);
    g_assert_true(gw_project_find_unused_candidate(project, &none, nullptr));
    g_assert_null(none);
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, nullptr);
    const GwBrief *brief = &set->candidate->brief;
    g_assert_cmpstr(brief->keywords, ==, child->brief.keywords);
    g_assert_cmpstr(brief->avoided, ==, "thin");
    g_assert_true(brief->steps == 9 && brief->guidance == 3.3 && brief->seed == G_MAXUINT32);
    g_assert_cmpint(set->candidate->parent, ==, parent->id);
    const GwGlyph *now = child->letters->pdata[0], *later = set->candidate->letters->pdata[0];
    g_assert_cmpfloat(gw_outline_segment(now->outline, 1)->end.x, ==,
                      gw_outline_segment(later->outline, 1)->end.x);

    /* Cancelled before its first glyph. */
    g_assert_false(gw_publish(project, set, (char *[]){"unwritten.ttf", nullptr}, GW_REGULAR_ONLY,
                              nullptr, nullptr, nullptr));
}

static GPtrArray *one_source(const char *name, const char *layout)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("picture", 7);
    g_autoptr(GwSource) source = gw_source_new(name, nullptr, bytes);
    GPtrArray *sources = gw_source_array_new();
    g_ptr_array_add(sources, gw_source_new_with_layout(source, layout));
    return sources;
}

static void keep(GwProject *project, const char *name, const char *layout, bool is_accepted)
{
    g_autoptr(GPtrArray) sources = one_source(name, layout);
    g_assert_true(gw_project_keep_sources(project, sources, is_accepted, nullptr));
}

static gint64 add_set_of(GwProject *project, const char *name, const char *layout)
{
    g_autoptr(GwGlyphSet) set = gw_glyph_set_new("Family", "H", 0);
    g_ptr_array_extend_and_steal(set->sources, one_source(name, layout));
    g_ptr_array_add(set->glyphs, glyph_new('H', 500));
    g_assert_true(gw_project_add_set(project, set, "dafont", nullptr));
    return set->id;
}

static guint count_waiting(GwProject *project)
{
    g_autoptr(GPtrArray) names = gw_project_list_waiting(project, nullptr);
    return names->len;
}

static void assert_recalls(GwProject *project, const char *name, bool under_any_name,
                           const char *layout, bool should_be_accepted)
{
    g_autoptr(GPtrArray) sources = one_source(name, nullptr);
    bool is_accepted = false;
    g_autoptr(GwSource) source =
        gw_project_recall_layout(project, sources->pdata[0], under_any_name, &is_accepted, nullptr);
    g_assert_cmpstr(source->layout, ==, layout);
    g_assert_cmpint(is_accepted, ==, should_be_accepted);
}

static void test_review_outlasts_waiting()
{
    g_autoptr(GwProject) project = gw_project_open(nullptr, GW_PROJECT_CREATE, nullptr);
    keep(project, "logo.png", nullptr, false);
    assert_recalls(project, "logo.png", false, nullptr, false);
    keep(project, "logo.png", "draft", false);
    keep(project, "logo.png", nullptr, false);
    assert_recalls(project, "logo.png", false, "draft", false);
    keep(project, "logo.png", "final", true);
    g_autoptr(GPtrArray) waiting = gw_project_load_waiting(project, nullptr);
    g_assert_cmpuint(waiting->len, ==, 1);
    g_assert_cmpuint(g_bytes_get_size(((GwSource *) waiting->pdata[0])->bytes), ==, 7);

    gint64 id = add_set_of(project, "logo.png", "final");
    g_assert_cmpuint(count_waiting(project), ==, 0);
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, nullptr);
    g_assert_cmpstr(((GwSource *) set->sources->pdata[0])->layout, ==, "final");
    assert_recalls(project, "logo.png", false, "final", true);
    assert_recalls(project, "copy.png", true, "final", true);
    assert_recalls(project, "A.png", false, nullptr, false);
}

static void test_discarding_spares_sets()
{
    g_autoptr(GwProject) project = gw_project_open(nullptr, GW_PROJECT_CREATE, nullptr);
    keep(project, "logo.png", "newer", false);
    keep(project, "copy.png", nullptr, false);
    gint64 id = add_set_of(project, "logo.png", "older");
    assert_recalls(project, "logo.png", false, "newer", false);
    g_autoptr(GPtrArray) copy = one_source("copy.png", nullptr);
    g_assert_true(gw_project_discard_sources(project, copy, nullptr));
    g_assert_cmpuint(count_waiting(project), ==, 1);
    g_assert_true(gw_project_discard_sources(project, nullptr, nullptr));
    g_assert_cmpuint(count_waiting(project), ==, 0);
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, id, nullptr);
    g_assert_cmpuint(set->sources->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/store/candidate", test_set_keeps_its_candidate);
    g_test_add_func("/store/review", test_review_outlasts_waiting);
    g_test_add_func("/store/discard", test_discarding_spares_sets);
    return g_test_run();
}
