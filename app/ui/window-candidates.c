/* The actions that ask for candidates and variations, and that choose among them. */
#include "window-private.h"

/* Whatever is being read or written must finish, but a drawing gives way. */
void gw_window_stop_drawing(GwWindow *self)
{
    if (self->is_drawing)
        gw_worker_cancel(self->worker);
}

/* New words start from seed 0, as on the command line; the same words again go on from there. */
static guint32 take_seeds(GwWindow *self, const GwBrief *brief)
{
    g_autofree char *words = g_strconcat(brief->keywords, "\n", brief->avoided, NULL);
    if (g_strcmp0(words, self->seeded_words) != 0)
        self->next_seed = 0;
    g_free(self->seeded_words);
    self->seeded_words = g_steal_pointer(&words);
    self->next_seed += GW_N_CHOICES;
    return self->next_seed - GW_N_CHOICES;
}

gboolean gw_window_draw_candidates(GwWindow *self)
{
    g_autoptr(GwCandidate) parent = g_steal_pointer(&self->parent);
    self->wants_candidates = FALSE;
    const GwBrief *written = gw_keyword_bar_finish_brief(self->keyword_bar);
    if (written == NULL)
        return FALSE;
    GwBrief brief = *written;
    brief.seed = take_seeds(self, written);
    gboolean has_same_references = !gw_window_has_new_references(self);
    GwGlyphSet *set = gw_window_start_set(self, NULL);
    if (has_same_references)
        set->candidate = g_steal_pointer(&parent);
    gw_worker_draw_candidates(gw_window_request(self, TRUE), set, &brief);
    return TRUE;
}

static void ask_for_candidates(GwWindow *self, GwCandidate *parent)
{
    if (gw_keyword_bar_finish_brief(self->keyword_bar) == NULL)
        return;
    g_clear_pointer(&self->parent, gw_candidate_unref);
    self->parent = parent != NULL ? gw_candidate_ref(parent) : NULL;
    self->wants_candidates = TRUE;
    gw_window_stop_drawing(self);
    gw_window_proceed(self);
}

static void on_draw_candidates(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ask_for_candidates(self, NULL);
}

static void on_more_like(GSimpleAction *action, GVariant *index, gpointer data)
{
    GwWindow *self = data;
    GwCandidate *parent = gw_audition_get_candidate(self->audition, g_variant_get_uint32(index));
    if (parent == NULL)
        return;
    if (!gw_keyword_bar_has_keywords(self->keyword_bar))
        gw_keyword_bar_show_brief(self->keyword_bar, &parent->brief);
    ask_for_candidates(self, parent);
}

static void on_pick(GSimpleAction *action, GVariant *index, gpointer data)
{
    GwWindow *self = data;
    GwCandidate *candidate = gw_audition_get_candidate(self->audition, g_variant_get_uint32(index));
    if (candidate == NULL)
        return;
    self->wants_candidates = FALSE;
    gw_window_stop_drawing(self);
    const GwGlyphSet *references = gw_audition_get_references(self->audition);
    GwGlyphSet *set = gw_glyph_set_new(gw_window_get_family(self),
                                       (self->set != NULL ? self->set : references)->characters,
                                       candidate->brief.seed);
    set->candidate = gw_candidate_ref(candidate);
    gw_window_pass_on_credits(self, set);
    gw_glyph_set_add_sources(set, references->sources);
    gw_worker_generate(gw_window_request(self, TRUE), set, set->sources->len, 0);
}

static void on_show_candidates(GSimpleAction *action, GVariant *state, gpointer self)
{
    gw_window_show_page(self, g_variant_get_boolean(state));
    gw_window_update_sample(self);
}

void gw_window_update_sample(GwWindow *self)
{
    if (self->worker == NULL)
        return;
    g_autofree char *sample = gw_audition_dup_sample(self->audition);
    gw_worker_set_sample(self->worker, sample);
    if (self->shows_candidates)
        gw_worker_draw_specimens(gw_window_request(self, FALSE));
}

static void on_focus_keywords(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_widget_grab_focus(GTK_WIDGET(GW_WINDOW(self)->keyword_bar));
}

void gw_window_init_candidate_actions(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"keywords", on_focus_keywords},
        {"draw-candidates", on_draw_candidates},
        {"more-like", on_more_like, "u"},
        {"pick", on_pick, "u"},
        {"show-candidates", .state = "false", .change_state = on_show_candidates},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
