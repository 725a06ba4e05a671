/* The actions that ask for candidates, and that choose among them. */
#include "window-private.h"

#include <glib/gi18n.h>

/* New words start from seed 0, as on the command line; the same words again go on from there. */
static guint32 take_seeds(GwWindow *self, const GwBrief *brief)
{
    g_autofree char *words = g_strconcat(brief->keywords, "\n", brief->avoided, nullptr);
    if (g_strcmp0(words, self->seeded_words) != 0)
        self->next_seed = 0;
    g_free(self->seeded_words);
    self->seeded_words = g_steal_pointer(&words);
    self->next_seed += GW_N_CHOICES;
    return self->next_seed - GW_N_CHOICES;
}

bool gw_window_draw_candidates(GwWindow *self)
{
    g_autoptr(GwCandidate) parent = g_steal_pointer(&self->parent);
    self->wants_candidates = false;
    const GwBrief *written = gw_keyword_bar_finish_brief(self->keyword_bar);
    if (written == nullptr)
        return false;
    GwBrief brief = *written;
    brief.seed = take_seeds(self, written);
    bool has_same_references = !gw_window_has_new_references(self);
    GwGlyphSet *set = gw_window_start_next_set(self);
    if (has_same_references)
        set->candidate = g_steal_pointer(&parent);
    gw_worker_draw_candidates(self->worker, set, &brief);
    return true;
}

static void ask_for_candidates(GwWindow *self, GwCandidate *parent)
{
    if (gw_keyword_bar_finish_brief(self->keyword_bar) == nullptr)
        return;
    g_clear_pointer(&self->parent, gw_candidate_unref);
    self->parent = parent != nullptr ? gw_candidate_ref(parent) : nullptr;
    self->wants_candidates = true;
    gw_worker_stop_drawing(self->worker);
    gw_window_proceed(self);
}

static void on_draw_candidates(GSimpleAction *, GVariant *, gpointer self)
{
    ask_for_candidates(self, nullptr);
}

static void on_more_like(GSimpleAction *, GVariant *index, gpointer data)
{
    GwWindow *self = data;
    GwCandidate *parent = gw_audition_get_candidate(self->audition, g_variant_get_uint32(index));
    if (parent == nullptr)
        return;
    if (!gw_keyword_bar_has_keywords(self->keyword_bar))
        gw_keyword_bar_show_brief(self->keyword_bar, &parent->brief);
    ask_for_candidates(self, parent);
}

static void on_pick(GSimpleAction *, GVariant *index, gpointer data)
{
    GwWindow *self = data;
    GwCandidate *candidate = gw_audition_get_candidate(self->audition, g_variant_get_uint32(index));
    if (candidate == nullptr)
        return;
    self->wants_candidates = false;
    GwGlyphSet *set = gw_window_start_set(self, candidate->brief.seed);
    set->candidate = gw_candidate_ref(candidate);
    gw_glyph_set_add_sources(set, gw_audition_get_references(self->audition)->sources);
    gw_worker_generate(self->worker, set, set->sources->len, 0, _("Use Candidate"));
}

void gw_window_update_sample(GwWindow *self)
{
    if (self->worker == nullptr)
        return;
    g_autofree char *sample = gw_audition_dup_sample(self->audition);
    gw_worker_set_sample(self->worker, sample);
    if (self->shows_candidates)
        gw_worker_draw_specimens(self->worker);
}

/* With neither a font nor candidates, the keywords are on the first screen. */
static void show_candidates(GwWindow *self, bool shows)
{
    self->shows_candidates = shows && (gw_desk_get_set(self->desk) != nullptr ||
                                       gw_audition_get_references(self->audition) != nullptr);
    gw_window_update_sample(self);
    gw_window_update(self);
}

static void on_show_candidates(GSimpleAction *, GVariant *, gpointer self)
{
    show_candidates(self, !GW_WINDOW(self)->shows_candidates);
}

static void on_back(GSimpleAction *, GVariant *, gpointer self)
{
    show_candidates(self, false);
}

static void on_keywords(GSimpleAction *, GVariant *, gpointer self)
{
    show_candidates(self, true);
    gtk_widget_grab_focus(GTK_WIDGET(GW_WINDOW(self)->keyword_bar));
}

void gw_window_init_candidates(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"keywords", on_keywords},
        {"draw-candidates", on_draw_candidates},
        {"more-like", on_more_like, "u"},
        {"pick", on_pick, "u"},
        {"show-candidates", on_show_candidates},
        {"back", on_back},
    };
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
    GtkEntryBuffer *sample = gw_desk_get_sample(self->desk);
    gw_audition_set_buffer(self->audition, sample);
    g_signal_connect_object(sample, "notify::text", G_CALLBACK(gw_window_update_sample), self,
                            G_CONNECT_SWAPPED);
    gw_window_update_sample(self);
}
