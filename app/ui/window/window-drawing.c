/* The actions that start, resume and stop the drawing of a glyph set. */
#include "window-private.h"

#include "character-form.h"
#include "characters.h"

#include <glib/gi18n.h>

GwGlyphSet *gw_window_start_set(GwWindow *self, guint32 seed)
{
    const GwGlyphSet *shown = gw_desk_get_set(self->desk);
    if (shown == nullptr) {
        const GwGlyphSet *references = gw_window_get_references(self);
        return gw_glyph_set_new(GW_DEFAULT_FAMILY,
                                references != nullptr               ? references->characters
                                : self->first_characters != nullptr ? self->first_characters
                                                                    : gw_charset_get_members(0),
                                seed);
    }
    GwGlyphSet *set = gw_glyph_set_new(shown->family, shown->characters, seed);
    gw_glyph_set_credit(set, shown->designer, shown->copyright, shown->licence);
    return set;
}

GwGlyphSet *gw_window_start_next_set(GwWindow *self)
{
    const GwGlyphSet *references = gw_window_get_references(self);
    GwGlyphSet *set = gw_window_start_set(self, references != nullptr ? references->seed : 0);
    gw_window_hand_over_sources(self, set);
    return set;
}

/* Key letters were drawn to suit the references, so they last until those change. */
static void draw_next_set(GwWindow *self)
{
    const GwGlyphSet *earlier = gw_desk_get_set(self->desk);
    guint added = self->new_sources->len;
    bool has_same_references = !gw_window_has_new_references(self);
    GwGlyphSet *set = gw_window_start_next_set(self);
    if (has_same_references && earlier->candidate != nullptr)
        set->candidate = gw_candidate_ref(earlier->candidate);
    gw_worker_generate(self->worker, set, set->sources->len - added,
                       earlier != nullptr ? earlier->id : 0,
                       has_same_references ? _("Draw Again")
                       : added > 0         ? _("Add Letters")
                                           : _("Remove Reference"));
}

/* Waiting until the worker is idle means that what is shown has every earlier drop. */
void gw_window_proceed(GwWindow *self)
{
    if (!gw_desk_is_idle(self->desk))
        return;
    bool has_drop = gw_window_has_new_references(self);
    bool uses_keywords =
        self->wants_candidates || (has_drop && gw_keyword_bar_has_keywords(self->keyword_bar));
    if (uses_keywords && gw_window_draw_candidates(self))
        return;
    if (has_drop)
        draw_next_set(self);
}

void gw_window_update_drawing(GwWindow *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    bool shows_set = set != nullptr && !self->shows_candidates;
    bool is_at_rest = shows_set && self->labour == GW_LABOUR_NONE;
    gw_window_enable(self, "cancel", self->is_busy);
    gw_window_enable(self, "export", is_at_rest);
    gw_window_enable(self, "install", is_at_rest);
    gw_window_enable(self, "finish", is_at_rest && !set->is_complete);
    gw_window_enable(self, "redraw", is_at_rest || self->shows_candidates);
    gw_window_enable(self, "remove-reference", is_at_rest);
    gw_window_enable(self, "show-terms", shows_set);
    gw_window_enable(self, "more-characters", shows_set);
    gw_window_enable(self, "review", !self->is_busy && gw_window_has_pictures(self));
    gw_window_enable(self, "pick", self->shows_candidates);
    gw_window_enable(self, "more-like", self->shows_candidates);
}

static void on_redraw(GSimpleAction *, GVariant *, gpointer self)
{
    if (GW_WINDOW(self)->shows_candidates)
        g_action_group_activate_action(self, "draw-candidates", nullptr);
    else
        draw_next_set(self);
}

static void on_finish(GSimpleAction *, GVariant *, gpointer self)
{
    gw_desk_draw(GW_WINDOW(self)->desk, "");
}

static void on_cancel(GSimpleAction *, GVariant *, gpointer self)
{
    GW_WINDOW(self)->wants_candidates = false;
    gw_desk_cancel(GW_WINDOW(self)->desk);
}

static void on_escape(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (!gw_window_dismiss_panel(self))
        on_cancel(action, parameter, self);
}

static void on_remove_reference(GSimpleAction *, GVariant *parameter, gpointer data)
{
    GwWindow *self = data;
    const GPtrArray *sources = gw_desk_get_set(self->desk)->sources;
    guint index = g_variant_get_uint32(parameter);
    if (index >= sources->len)
        return;
    g_ptr_array_add(self->withdrawn, gw_source_ref(sources->pdata[index]));
    gw_window_proceed(self);
}

static void on_more_characters(GSimpleAction *, GVariant *, gpointer self)
{
    gw_ask_for_characters(self, GW_WINDOW(self)->desk);
}

void gw_window_init_drawing(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"redraw", on_redraw},
        {"finish", on_finish},
        {"cancel", on_cancel},
        {"escape", on_escape},
        {"remove-reference", on_remove_reference, "u"},
        {"more-characters", on_more_characters},
    };
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
