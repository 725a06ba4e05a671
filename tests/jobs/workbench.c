#include "workbench.h"

#include "skeleton.h"

static void add_glyphs(GPtrArray *glyphs, const char *text, GwOrigin origin)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        GwGlyph *glyph = nullptr;
        g_assert_true(gw_skeletons_load_glyph(skeletons, GW_SKELETON_SERIF, g_utf8_get_char(c),
                                              &glyph, nullptr));
        glyph->origin = origin;
        g_ptr_array_add(glyphs, glyph);
    }
}

GwGlyphSet *make_set(const char *own, const char *generated, const char *asked)
{
    GwGlyphSet *set = gw_glyph_set_new("Family", asked, 0);
    add_glyphs(set->glyphs, own, GW_ORIGIN_FONT);
    add_glyphs(set->glyphs, generated, GW_ORIGIN_GENERATED);
    gw_glyph_array_sort(set->glyphs);
    return set;
}

Bench open_bench(GwGlyphSet *set)
{
    Bench bench = {gw_project_open(nullptr, GW_PROJECT_CREATE, nullptr)};
    g_assert_true(gw_project_add_set(bench.project, set, "dafont", nullptr));
    bench.set = gw_project_load_set(bench.project, set->id, nullptr);
    bench.glyphs = gw_list_edited(bench.set, nullptr);
    gw_glyph_set_free(set);
    return bench;
}

void close_bench(Bench *bench)
{
    g_ptr_array_unref(bench->glyphs);
    gw_glyph_set_free(bench->set);
    gw_project_free(bench->project);
}

const char *commit(Bench *bench, bool succeeded)
{
    static char changed[1024];
    g_assert_true(succeeded);
    g_autoptr(GwGlyphSet) set = bench->set;
    g_autoptr(GPtrArray) glyphs = bench->glyphs;
    bench->set = gw_project_reload_set(bench->project, set, nullptr);
    bench->glyphs = gw_list_edited(bench->set, glyphs);
    g_autoptr(GArray) changes = gw_list_changes(glyphs, bench->glyphs);
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i < changes->len; i++)
        g_string_append_unichar(text, g_array_index(changes, gunichar, i));
    g_strlcpy(changed, text->str, sizeof changed);
    return changed;
}

GwGlyph *shown(const Bench *bench, const char *text)
{
    return gw_glyph_array_search(bench->glyphs, g_utf8_get_char(text));
}
