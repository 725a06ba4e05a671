#include "blueprint.h"

#include "edited.h"
#include "kept-kerning.h"
#include "kept-metrics.h"
#include "kern.h"

static GwKerning *kern_glyphs(const GPtrArray *glyphs, GwOriginal *original)
{
    bool is_partial = false;
    g_autoptr(GwKerning) kept =
        original != nullptr ? gw_face_read_kerning(original->face, glyphs, &is_partial) : nullptr;
    return gw_kern(glyphs, kept);
}

/* Full-width glyphs are never kerned by their shapes. */
static bool are_kerned_alike(const GwBlueprint *a, const GwBlueprint *b)
{
    if (a->original != nullptr && b->original != nullptr
            ? a->original->source != b->original->source
            : a->original != b->original)
        return false;
    g_autoptr(GArray) changes = gw_list_changes(a->glyphs, b->glyphs);
    for (guint i = 0; i < changes->len; i++)
        if (!gw_character_is_full_width(g_array_index(changes, gunichar, i)))
            return false;
    return true;
}

static GwFontMetrics choose_metrics(const GwBlueprint *blueprint, const GwGlyphSet *set,
                                    bool is_bold)
{
    if (blueprint->original != nullptr)
        return gw_face_read_metrics(blueprint->original->face);
    g_autoptr(GPtrArray) regular =
        is_bold ? gw_gather_glyphs(set, nullptr, false) : g_ptr_array_ref(blueprint->glyphs);
    return gw_font_metrics_measure(regular);
}

GwBlueprint *gw_blueprint_new(const GwGlyphSet *set, bool is_bold, GwBlueprint *earlier)
{
    GwOriginal *original = gw_original_find(set->sources);
    GwBlueprint *blueprint = g_new(GwBlueprint, 1);
    *blueprint = (GwBlueprint){original, original != nullptr ? original->scale : 1,
                               gw_gather_glyphs(set, original, is_bold)};
    blueprint->kerning = earlier != nullptr && are_kerned_alike(earlier, blueprint)
                             ? g_steal_pointer(&earlier->kerning)
                             : kern_glyphs(blueprint->glyphs, original);
    blueprint->metrics = choose_metrics(blueprint, set, is_bold);
    return blueprint;
}

void gw_blueprint_free(GwBlueprint *blueprint)
{
    g_clear_pointer(&blueprint->original, gw_original_free);
    g_clear_pointer(&blueprint->kerning, gw_kerning_free);
    g_ptr_array_unref(blueprint->glyphs);
    g_free(blueprint);
}
