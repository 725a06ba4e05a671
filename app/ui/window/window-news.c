/* Shows what the worker and the desk report. */
#include "window-private.h"

#include <glib/gi18n.h>

/* A longer message may be cut short, so its toast offers the whole of it. */
constexpr int LONGEST_TOAST = 90;
constexpr int LONGEST_NARROW_TOAST = 32;

static AdwToast *toast_new(GwWindow *self, const char *text, const char *label, const char *action)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    glong room = gw_breakpoint_is_narrow(self->breakpoint) ? LONGEST_NARROW_TOAST : LONGEST_TOAST;
    if (action != nullptr) {
        adw_toast_set_button_label(toast, label);
        adw_toast_set_detailed_action_name(toast, action);
    } else if (g_utf8_strlen(text, -1) > room) {
        adw_toast_set_button_label(toast, _("Details"));
        adw_toast_set_action_name(toast, "win.read-notice");
        adw_toast_set_action_target(toast, "s", text);
    }
    return toast;
}

static void on_read_notice(GSimpleAction *, GVariant *text, gpointer self)
{
    gw_show_message(self, _("Notice"), g_variant_get_string(text, nullptr));
}

static void dismiss_reply(GwWindow *self)
{
    if (self->reply != nullptr)
        adw_toast_dismiss(self->reply);
    g_clear_weak_pointer(&self->reply);
}

/* In place of the last, so that quick work leaves no queue of stale toasts. Notices do queue. */
static void show_reply(GwWindow *self, const char *text, const char *label, const char *action)
{
    dismiss_reply(self);
    g_set_weak_pointer(&self->reply, toast_new(self, text, label, action));
    adw_toast_set_priority(self->reply, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_overlay_add_toast(self->toasts, self->reply);
}

/* Its button would now undo something else. */
static void on_edits_changed(GwWindow *self)
{
    if (self->reply != nullptr &&
        g_strcmp0(adw_toast_get_action_name(self->reply), "win.undo") == 0)
        dismiss_reply(self);
}

static void show_step(GwWindow *self, const char *text)
{
    show_reply(self, text, nullptr, nullptr);
    self->shows_candidates &= gw_desk_get_set(self->desk) == nullptr;
}

static void show_problem(GwWindow *self, const char *text)
{
    gw_show_problem(self->review != nullptr ? GTK_WINDOW(self->review) : GTK_WINDOW(self), text);
}

static void on_set_changed(GwWindow *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    const GwCandidate *candidate = set != nullptr ? set->candidate : nullptr;
    /* Words that are being typed stay while a font is only drawn again. */
    if ((candidate != nullptr ? candidate->id : 0) != self->shown_candidate)
        gw_keyword_bar_show_brief(self->keyword_bar,
                                  candidate != nullptr ? &candidate->brief : nullptr);
    self->shown_candidate = candidate != nullptr ? candidate->id : 0;
    /* Undoing the only set goes back to any candidates that it was picked from. */
    self->shows_candidates =
        set == nullptr && gw_audition_get_references(self->audition) != nullptr;
    self->has_settled |= set != nullptr;
    gw_window_update(self);
}

/* Ids mean nothing in another project. */
static void begin_project(GwWindow *self)
{
    self->wants_candidates = self->shows_candidates = self->has_settled = false;
    self->has_recovered = self->is_recovering;
    g_ptr_array_set_size(self->new_sources, 0);
    g_ptr_array_set_size(self->withdrawn, 0);
    g_clear_pointer(&self->first_characters, g_free);
    dismiss_reply(self);
    adw_view_stack_set_visible_child_name(self->views, "glyphs");
    gw_audition_begin(self->audition, nullptr);
    gw_keyword_bar_show_brief(self->keyword_bar, nullptr);
    g_clear_pointer(&self->abandoned, g_ptr_array_unref);
    g_clear_pointer(&self->state, gw_project_state_free);
    gw_window_list_projects(self);
}

static void show_activity(GwWindow *self, const char *activity, GwLabour labour)
{
    bool ends_audition = self->labour == GW_LABOUR_CANDIDATES && labour != self->labour;
    self->labour = labour;
    self->is_busy = activity != nullptr;
    self->has_settled |= self->is_busy;
    gw_status_bar_show_activity(self->status_bar, activity);
    if (!ends_audition)
        return;
    gw_audition_end(self->audition);
    /* The last candidate before a cancel may still lack the designer's text. */
    if (!self->wants_candidates)
        gw_window_update_sample(self);
}

static void finish_request(GwWindow *self)
{
    if (gw_desk_is_idle(self->desk)) {
        const GwGlyphSet *set = gw_desk_get_set(self->desk);
        if (self->has_recovered && set != nullptr && !set->is_complete)
            gw_desk_draw(self->desk, "");
        self->is_recovering = self->has_recovered = false;
        self->has_settled = true;
        gw_window_offer_recovery(self);
    }
    gw_window_proceed(self);
}

/* Says whether the rest of the window may have to follow. */
static bool take_news(GwWindow *self, GwNews *news)
{
    switch (news->kind) {
    case GW_NEWS_PROJECT:
        begin_project(self);
        return true;
    case GW_NEWS_STATE:
        g_clear_pointer(&self->state, gw_project_state_free);
        self->state = g_steal_pointer(&news->state);
        return true;
    case GW_NEWS_STEP:
        show_step(self, news->text);
        return true;
    case GW_NEWS_ACTIVITY:
        show_activity(self, news->text, news->index);
        return true;
    case GW_NEWS_AUDITION:
        gw_audition_begin(self->audition, g_steal_pointer(&news->set));
        self->shows_candidates = true;
        return true;
    case GW_NEWS_REQUEST_DONE:
        finish_request(self);
        return true;
    case GW_NEWS_PROGRESS:
        gw_status_bar_show_progress(self->status_bar, news->progress);
        return false;
    case GW_NEWS_DEVICE:
        gw_devices_note_use(self->devices, news->text);
        return false;
    case GW_NEWS_ARRIVALS:
        gw_window_show_arrivals(self, news->items);
        return false;
    case GW_NEWS_WAITING:
        gw_window_show_waiting(self, news->items);
        return false;
    case GW_NEWS_BRIEF:
        gw_keyword_bar_show_brief(self->keyword_bar, &news->candidate->brief);
        return false;
    case GW_NEWS_GLIMPSE:
    case GW_NEWS_CANDIDATE:
    case GW_NEWS_SPECIMEN:
        gw_audition_show_news(self->audition, news);
        return false;
    case GW_NEWS_NOTICE:
        adw_toast_overlay_add_toast(self->toasts, toast_new(self, news->text, nullptr, nullptr));
        return false;
    case GW_NEWS_PROBLEM:
        show_problem(self, news->text);
        return false;
    default:
        return false;
    }
}

static void on_news(GwNews *news, gpointer self)
{
    if (take_news(self, news))
        gw_window_update(self);
}

void gw_window_init_news(GwWindow *self)
{
    gw_window_add_actions(self, &(GActionEntry){"read-notice", on_read_notice, "s"}, 1);
    gw_desk_listen(self->desk, on_news, self);
    g_signal_connect_object(self->desk, "set-changed", G_CALLBACK(on_set_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk, "toast", G_CALLBACK(show_reply), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk, "edits-changed", G_CALLBACK(on_edits_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk, "problem", G_CALLBACK(show_problem), self,
                            G_CONNECT_SWAPPED);
}
