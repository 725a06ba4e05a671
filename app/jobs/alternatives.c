#include "alternatives.h"

#include "font-error.h"
#include "raster.h"
#include "respace.h"
#include "retouch.h"
#include "scribe.h"
#include "vary.h"

#include <glib/gi18n-lib.h>

/* How many are tried, at most, for each that is given. */
constexpr int PATIENCE = 4;

/* Drawings that share more of their ink than this look the same. */
constexpr float MAX_OVERLAP = 0.9f;
constexpr int LIKENESS_PIXELS = 96;
constexpr float LIKENESS_EM = 1400.0f;

/* Every skeleton comes round in turn: first as it is, then at other widths and with other choices
 * of references. A letter of two forms has the other in every second place. */
static GwVariant choose_variant(gunichar character, guint take)
{
    bool has_forms = gw_character_has_other_form(character);
    guint step = has_forms ? take / 2 : take;
    guint round = step / GW_N_USUAL_SKELETONS;
    return (GwVariant){{step % GW_N_USUAL_SKELETONS, .shuffle = round},
                       round > 0 ? gw_proportions_for_seed(step).width - 1 : 0,
                       has_forms && take % 2 == 1};
}

static GwRaster *draw_likeness(const GwGlyph *glyph)
{
    const float scale = LIKENESS_PIXELS / LIKENESS_EM;
    float middle = glyph->outline->len > 0 ? gw_box_centre(gw_outline_bounds(glyph->outline)).x : 0;
    GwPlacement placement = {scale,
                             {LIKENESS_PIXELS / 2.0f - scale * middle, LIKENESS_PIXELS / 4.0f}};
    return gw_raster_new_from_outline(glyph->outline, placement, LIKENESS_PIXELS, LIKENESS_PIXELS);
}

static bool look_the_same(const GwRaster *a, const GwRaster *b)
{
    float both = 0, either = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        both += MIN(a->values[i], b->values[i]) + 0.5f;
        either += MAX(a->values[i], b->values[i]) + 0.5f;
    }
    return both > MAX_OVERLAP * either;
}

/* Adds it to what has been @seen, if it is. */
static bool is_fresh(const GwGlyph *glyph, GPtrArray *seen)
{
    g_autoptr(GwRaster) likeness = draw_likeness(glyph);
    for (guint i = 0; i < seen->len; i++)
        if (look_the_same(likeness, seen->pdata[i]))
            return false;
    g_ptr_array_add(seen, g_steal_pointer(&likeness));
    return true;
}

/* The glyph as it was drawn and as it is now, neither of which is an alternative. */
static GPtrArray *list_seen(const GwGlyphSet *set, const GwGlyphEdit *edit)
{
    GPtrArray *seen = g_ptr_array_new_with_free_func((GDestroyNotify) gw_raster_free);
    const GwGlyph *known[] = {gw_glyph_array_search(set->glyphs, edit->character), edit->drawing};
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
        if (known[i] != nullptr)
            g_ptr_array_add(seen, draw_likeness(known[i]));
    return seen;
}

bool gw_draw_alternatives(GwEngine *engine, const GwGlyphSet *set, gunichar character, guint after,
                          guint count, GwAlternativeFunc func, gpointer data,
                          GCancellable *cancellable, GError **error)
{
    g_autoptr(GwScribe) scribe = gw_scribe_new(engine, set, cancellable, error);
    if (scribe == nullptr)
        return false;
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, character);
    g_autoptr(GPtrArray) seen = list_seen(set, &edit);
    for (guint take = after + 1, passed = 0; count > 0 && passed <= PATIENCE; take++) {
        g_autoptr(GArray) trials = gw_trials_new();
        if (!gw_scribe_draw(scribe, &character, 1, choose_variant(character, take), trials, error))
            return false;
        GwGlyph *glyph = trials->len > 0 ? g_array_index(trials, GwTrial, 0).glyph : nullptr;
        if (glyph == nullptr || g_unichar_isspace(character))
            return true;
        /* When there is nothing better, a poor one is still a choice. */
        bool is_good = glyph->doubt == GW_DOUBT_NONE && is_fresh(glyph, seen);
        if (glyph->outline->len == 0 || (!is_good && passed < PATIENCE)) {
            passed++;
            continue;
        }
        g_autoptr(GwGlyph) spaced = gw_glyph_respace(glyph, edit.left, edit.right);
        func(spaced, take, data);
        count--;
        passed = 0;
    }
    return true;
}

bool gw_choose_alternative(GwProject *project, const GwGlyphSet *set, GwGlyph *glyph, guint take,
                           GError **error)
{
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, glyph->character);
    edit.kind = GW_DRAWING_ALTERNATIVE;
    edit.take = take;
    return gw_retouch_replace(project, set, edit, glyph, error);
}

static void keep_alternative(GwGlyph *glyph, guint take, gpointer edit)
{
    ((GwGlyphEdit *) edit)->drawing = gw_glyph_ref(glyph);
    ((GwGlyphEdit *) edit)->take = take;
}

bool gw_regenerate(GwEngine *engine, GwProject *project, const GwGlyphSet *set, gunichar character,
                   GCancellable *cancellable, GError **error)
{
    GwGlyphEdit edit = gw_edits_get_glyph(set->edits, character), next = {character};
    if (!edit.is_locked && !gw_draw_alternatives(engine, set, character, edit.take, 1,
                                                 keep_alternative, &next, cancellable, error))
        return false;
    g_autoptr(GwGlyph) glyph = next.drawing;
    if (glyph != nullptr)
        return gw_choose_alternative(project, set, glyph, next.take, error);
    g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                        edit.is_locked ? _("The glyph is locked. Unlock it to draw it again.")
                                       : _("No other drawing of this glyph could be made. Ink it, "
                                           "or drop a drawing on it."));
    return false;
}
