#include "window-private.h"

#include "charset.h"
#include "dialogs.h"

#include <glib/gi18n.h>

static GSimpleAction *find_action(GwWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void gw_window_enable(GwWindow *self, const char *action, gboolean is_enabled)
{
    g_simple_action_set_enabled(find_action(self, action), is_enabled);
}

void gw_window_pass_on_credits(GwWindow *self, GwGlyphSet *set)
{
    if (self->set != NULL)
        gw_glyph_set_credit(set, self->set->designer, self->set->copyright, self->set->licence);
}

GwGlyphSet *gw_window_start_set(GwWindow *self, const char *characters)
{
    const GwGlyphSet *shown = gw_window_get_references(self);
    g_autofree char *ticked = gw_window_list_characters(self);
    if (characters == NULL)
        characters = shown != NULL ? shown->characters : ticked;
    GwGlyphSet *set =
        gw_glyph_set_new(gw_window_get_family(self), characters, shown != NULL ? shown->seed : 0);
    gw_window_pass_on_credits(self, set);
    gw_window_hand_over_sources(self, set);
    return set;
}

/* Key letters and variations were drawn to suit the references, so they last until those change. */
void gw_window_generate(GwWindow *self, const char *characters)
{
    guint added = self->new_sources->len;
    const GwGlyphSet *earlier = gw_window_has_new_references(self) ? NULL : self->set;
    GwGlyphSet *set = gw_window_start_set(self, characters);
    if (earlier != NULL && earlier->candidate != NULL)
        set->candidate = gw_candidate_ref(earlier->candidate);
    gw_worker_generate(gw_window_request(self, TRUE), set, set->sources->len - added,
                       earlier != NULL ? earlier->id : 0);
}

/* Waiting until the worker is idle means that what is shown has every earlier drop. */
void gw_window_proceed(GwWindow *self)
{
    if (!gw_desk_is_idle(self->desk))
        return;
    gboolean has_drop = gw_window_has_new_references(self);
    gboolean uses_keywords =
        self->wants_candidates || (has_drop && gw_keyword_bar_has_keywords(self->keyword_bar));
    if (uses_keywords && gw_window_draw_candidates(self))
        return;
    if (has_drop)
        gw_window_generate(self, NULL);
}

void gw_window_update_actions(GwWindow *self)
{
    gboolean is_busy = self->last_slow > 0, has_set = self->set != NULL;
    gboolean can_use_set = has_set && !is_busy && !self->shows_candidates;
    gw_window_enable(self, "cancel", is_busy);
    gw_window_enable(self, "new", (has_set || self->shows_candidates) && !is_busy);
    gw_window_enable(self, "export", can_use_set);
    gw_window_enable(self, "more-characters", can_use_set);
    gw_window_enable(self, "regenerate", can_use_set || self->shows_candidates);
    gw_window_enable(self, "review", !is_busy && gw_window_has_pictures(self));
    gw_window_enable(self, "pick", self->shows_candidates);
    gw_window_enable(self, "more-like", self->shows_candidates);
    g_simple_action_set_state(find_action(self, "show-candidates"),
                              g_variant_new_boolean(self->shows_candidates));
    gw_window_enable(self, "show-set", !is_busy);
    g_simple_action_set_state(find_action(self, "show-set"),
                              g_variant_new_int64(has_set ? self->set->id : 0));
    for (int i = 0; i < GW_N_CHARSETS; i++)
        gw_window_enable(self, gw_charsets[i].name, can_use_set);
}

static void take_files(GtkWindow *window, const GSList *files)
{
    gw_window_take_files(GW_WINDOW(window), files);
}

void gw_window_open_project(GtkWindow *window, const GSList *files)
{
    gw_window_end_review(GW_WINDOW(window));
    gw_worker_cancel(GW_WINDOW(window)->worker);
    gw_worker_open(gw_window_request(GW_WINDOW(window), FALSE), files->data);
}

static void save_copy_to(GtkWindow *window, const GSList *files)
{
    gw_worker_save_copy(gw_window_request(GW_WINDOW(window), FALSE), files->data);
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_choose_files(self, GW_CHOOSE_REFERENCES, NULL, take_files);
}

static void on_add_folder(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_choose_files(self, GW_CHOOSE_REFERENCE_FOLDER, NULL, take_files);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_choose_files(self, GW_CHOOSE_PROJECT, NULL, gw_window_open_project);
}

static void on_sketchbook(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_worker_cancel(GW_WINDOW(self)->worker);
    gw_worker_open_sketchbook(gw_window_request(self, FALSE));
}

static void on_save_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = gw_window_suggest_name(self, GW_PROJECT_ENDING);
    gw_choose_files(self, GW_CHOOSE_PROJECT_TARGET, name, save_copy_to);
}

static void on_new(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_audition_begin(GW_WINDOW(self)->audition, NULL);
    gw_desk_show_set(GW_WINDOW(self)->desk, 0);
}

static void on_regenerate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (GW_WINDOW(self)->shows_candidates)
        g_action_group_activate_action(self, "draw-candidates", NULL);
    else
        gw_window_generate(self, NULL);
}

static void on_cancel(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GW_WINDOW(self)->wants_candidates = FALSE;
    gw_worker_cancel(GW_WINDOW(self)->worker);
}

static void on_show_set(GSimpleAction *action, GVariant *id, gpointer self)
{
    gw_worker_show(gw_window_request(self, FALSE), g_variant_get_int64(id));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gw_show_about(self);
}

void gw_window_init_actions(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"add", on_add},       {"add-folder", on_add_folder},
        {"open", on_open},     {"save-copy", on_save_copy},
        {"new", on_new},       {"regenerate", on_regenerate},
        {"cancel", on_cancel}, {"show-set", on_show_set, "x", "int64 0"},
        {"about", on_about},   {"sketchbook", on_sketchbook},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
