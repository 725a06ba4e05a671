/* Shows what the worker reports. window-actions.c and window-candidates.c send it what the
 * designer asks for. */
#include "window-private.h"

#include "adjust-panel.h"
#include "compare-view.h"
#include "dialogs.h"
#include "inspector.h"
#include "proof-line.h"
#include "proof-view.h"
#include "set-menu.h"
#include "sfnt-name.h"
#include "sheet.h"

#include <glib/gi18n.h>

/* Of the keyword bar, which lines up with the candidates. */
#define WELCOME_WIDTH 680
#define PAGE_WIDTH 1000

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_state(GwWindow *self)
{
    gtk_revealer_set_reveal_child(self->progress_row, self->last_slow > 0);
    gw_window_update_actions(self);
    gw_window_update_waiting(self);
}

GwWorker *gw_window_request(GwWindow *self, gboolean is_slow)
{
    if (is_slow) {
        self->last_slow = gw_worker_count_requests(self->worker) + 1;
        gtk_progress_bar_set_fraction(self->progress, 0);
    }
    update_state(self);
    return self->worker;
}

const char *gw_window_get_family(GwWindow *self)
{
    const char *typed = gtk_editable_get_text(self->family);
    if (gw_family_check(typed, NULL))
        return typed;
    return self->set != NULL ? self->set->family : GW_DEFAULT_FAMILY;
}

static void on_family_changed(GwWindow *self)
{
    const char *family = gw_window_get_family(self);
    if (self->set == NULL || g_str_equal(family, self->set->family))
        return;
    g_free(self->set->family);
    self->set->family = g_strdup(family);
    gw_worker_rename(gw_window_request(self, FALSE), self->set->id, family);
}

void gw_window_show_page(GwWindow *self, gboolean wants_candidates)
{
    gboolean has_candidates = gw_audition_get_references(self->audition) != NULL;
    self->shows_candidates = wants_candidates && has_candidates;
    gboolean welcomes = !self->shows_candidates && self->set == NULL;
    const char *page = self->shows_candidates ? "candidates" : "font";
    gtk_stack_set_visible_child_name(self->pages, welcomes ? "welcome" : page);
    gtk_widget_set_visible(self->invitation, welcomes);
    gtk_widget_set_visible(self->rule, !welcomes);
    gtk_widget_set_visible(self->candidates_button, has_candidates && self->set != NULL);
    adw_clamp_set_maximum_size(self->bar_clamp, welcomes ? WELCOME_WIDTH : PAGE_WIDTH);
    gtk_widget_show(GTK_WIDGET(self->keyword_bar));
    if (welcomes)
        gtk_widget_grab_focus(GTK_WIDGET(self->keyword_bar));
    update_state(self);
}

static gint64 candidate_of(const GwGlyphSet *set)
{
    return set != NULL && set->candidate != NULL ? set->candidate->id : 0;
}

static void show_set(GwWindow *self, GwGlyphSet *set)
{
    /* Words that are being typed stay while a font is only drawn again. */
    if (set == NULL || set->candidate != NULL)
        gw_keyword_bar_show_brief(self->keyword_bar,
                                  candidate_of(set) != 0 ? &set->candidate->brief : NULL);
    self->set = NULL;
    gtk_editable_set_text(self->family, set != NULL ? set->family : "");
    self->set = set;
    gw_window_tick_charsets(self);
    gw_window_show_page(self, FALSE);
}

static void show_project_name(GwWindow *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, GW_PROJECT_ENDING))
        name[strlen(name) - strlen(GW_PROJECT_ENDING)] = '\0';
    adw_window_title_set_subtitle(self->title, name);
}

/* Ids mean nothing in another project. */
static void forget_project(GwWindow *self)
{
    self->wants_candidates = self->shows_candidates = FALSE;
    g_ptr_array_set_size(self->new_sources, 0);
    g_ptr_array_set_size(self->withdrawn, 0);
    gw_audition_begin(self->audition, NULL);
    self->set = NULL;
    gw_keyword_bar_show_brief(self->keyword_bar, NULL);
    gtk_stack_set_visible_child_name(self->pages, "loading");
    update_state(self);
}

void gw_window_show_notice(GwWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static void begin_drawing(GwWindow *self, const char *device)
{
    self->is_drawing = TRUE;
    gtk_label_set_text(self->device, device);
    if (self->wants_candidates)
        gw_window_stop_drawing(self);
}

static void show_choice(GwWindow *self, const GwNews *news)
{
    if (news->kind == GW_NEWS_GLIMPSE)
        gtk_progress_bar_set_fraction(self->progress, news->progress);
    if (self->is_auditioning)
        gw_audition_show_news(self->audition, news);
}

static void finish_request(GwWindow *self)
{
    self->last_slow -= self->last_slow > 0;
    self->is_drawing = FALSE;
    gboolean ends_audition = self->is_auditioning;
    self->is_auditioning = FALSE;
    if (ends_audition)
        gw_audition_end(self->audition);
    gw_window_proceed(self);
    /* The last candidate before a cancel may still lack the designer's text. */
    if (ends_audition && gw_desk_is_idle(self->desk))
        gw_window_update_sample(self);
    if (gw_desk_is_idle(self->desk)) {
        self->awaits_terms = FALSE;
        gw_window_tick_charsets(self);
    }
    update_state(self);
}

static void on_news(GwNews *news, gpointer data)
{
    GwWindow *self = data;
    switch (news->kind) {
    case GW_NEWS_PROJECT:
        show_project_name(self, news->text);
        forget_project(self);
        break;
    case GW_NEWS_SETS:
        gw_set_menu_fill(self->set_menu, news->items);
        break;
    case GW_NEWS_SET:
        show_set(self, (GwGlyphSet *) gw_desk_get_set(self->desk));
        break;
    case GW_NEWS_DEVICE:
        begin_drawing(self, news->text);
        break;
    case GW_NEWS_GLYPHS:
    case GW_NEWS_PROGRESS:
        gtk_progress_bar_set_fraction(self->progress, news->progress);
        break;
    case GW_NEWS_ARRIVALS:
        gw_window_show_arrivals(self, news->items);
        break;
    case GW_NEWS_WAITING:
        gw_window_show_waiting(self, news->items);
        break;
    case GW_NEWS_BRIEF:
        gw_keyword_bar_show_brief(self->keyword_bar, &news->candidate->brief);
        break;
    case GW_NEWS_AUDITION:
        self->is_auditioning = TRUE;
        gw_audition_begin(self->audition, g_steal_pointer(&news->set));
        gw_window_show_page(self, TRUE);
        break;
    case GW_NEWS_GLIMPSE:
    case GW_NEWS_CANDIDATE:
        show_choice(self, news);
        break;
    case GW_NEWS_SPECIMEN:
        gw_audition_show_news(self->audition, news);
        break;
    case GW_NEWS_TERMS:
        gw_window_offer_export(self, news->set, news->items);
        break;
    case GW_NEWS_WORDS:
    case GW_NEWS_ADVICE:
        break;
    case GW_NEWS_NOTICE:
        gw_window_show_notice(self, news->text);
        break;
    case GW_NEWS_PROBLEM:
        gw_show_problem(self->review != NULL ? GTK_WINDOW(self->review) : GTK_WINDOW(self),
                        news->text);
        break;
    case GW_NEWS_REQUEST_DONE:
        finish_request(self);
        break;
    }
}

/* The worker may need a moment to stop, so the window goes out of sight first. */
static gboolean gw_window_close_request(GtkWindow *window)
{
    gw_window_end_review(GW_WINDOW(window));
    gtk_widget_hide(GTK_WIDGET(window));
    gdk_display_flush(gtk_widget_get_display(GTK_WIDGET(window)));
    return GTK_WINDOW_CLASS(gw_window_parent_class)->close_request(window);
}

static void gw_window_dispose(GObject *object)
{
    GW_WINDOW(object)->worker = NULL;
    gw_desk_listen(GW_WINDOW(object)->desk, NULL, NULL);
    g_clear_pointer(&GW_WINDOW(object)->new_sources, g_ptr_array_unref);
    g_clear_pointer(&GW_WINDOW(object)->withdrawn, g_ptr_array_unref);
    g_clear_pointer(&GW_WINDOW(object)->parent, gw_candidate_unref);
    g_clear_pointer(&GW_WINDOW(object)->seeded_words, g_free);
    g_clear_pointer(&GW_WINDOW(object)->export_path, g_free);
    G_OBJECT_CLASS(gw_window_parent_class)->dispose(object);
}

static void gw_window_class_init(GwWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = gw_window_close_request;
    g_type_ensure(GW_TYPE_AUDITION);
    g_type_ensure(GW_TYPE_KEYWORD_BAR);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget, GwWindow, title);
    gtk_widget_class_bind_template_child(widget, GwWindow, toasts);
    gtk_widget_class_bind_template_child(widget, GwWindow, pages);
    gtk_widget_class_bind_template_child(widget, GwWindow, invitation);
    gtk_widget_class_bind_template_child(widget, GwWindow, rule);
    gtk_widget_class_bind_template_child(widget, GwWindow, candidates_button);
    gtk_widget_class_bind_template_child(widget, GwWindow, bar_clamp);
    gtk_widget_class_bind_template_child(widget, GwWindow, keyword_bar);
    gtk_widget_class_bind_template_child(widget, GwWindow, audition);
    gtk_widget_class_bind_template_child(widget, GwWindow, line_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, sheet_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, proof_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, compare_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, inspector_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, adjust_slot);
    gtk_widget_class_bind_template_child(widget, GwWindow, views);
    gtk_widget_class_bind_template_child(widget, GwWindow, panel);
    gtk_widget_class_bind_template_child(widget, GwWindow, family);
    gtk_widget_class_bind_template_child(widget, GwWindow, device);
    gtk_widget_class_bind_template_child(widget, GwWindow, progress);
    gtk_widget_class_bind_template_child(widget, GwWindow, progress_row);
    gtk_widget_class_bind_template_child(widget, GwWindow, waiting_row);
    gtk_widget_class_bind_template_child(widget, GwWindow, waiting_label);
    gtk_widget_class_bind_template_child(widget, GwWindow, charset_menu);
    gtk_widget_class_bind_template_child(widget, GwWindow, set_menu);
    gtk_widget_class_bind_template_callback(widget, on_family_changed);
}

static void gw_window_init(GwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->desk = gw_desk_new();
    g_object_set_data_full(G_OBJECT(self), "desk", self->desk, g_object_unref);
    gw_desk_listen(self->desk, on_news, self);
    self->worker = gw_desk_get_worker(self->desk);
    self->sample = gw_desk_get_sample(self->desk);
    adw_bin_set_child(self->line_slot, gw_proof_line_new(self->desk));
    adw_bin_set_child(self->sheet_slot, gw_sheet_new(self->desk));
    adw_bin_set_child(self->proof_slot, gw_proof_view_new(self->desk));
    adw_bin_set_child(self->compare_slot, gw_compare_view_new(self->desk));
    adw_bin_set_child(self->inspector_slot, gw_inspector_new(self->desk));
    adw_bin_set_child(self->adjust_slot, gw_adjust_panel_new(self->desk));
    g_signal_connect_swapped(self->desk, "toast", G_CALLBACK(gw_window_show_notice), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(g_property_action_new(
                                                    "view", self->views, "visible-child-name")));
    g_action_map_add_action(
        G_ACTION_MAP(self),
        G_ACTION(g_property_action_new("panel-page", self->panel, "visible-child-name")));
    gw_window_init_review(self);
    gw_window_init_actions(self);
    gw_window_init_candidate_actions(self);
    gw_window_init_characters(self);
    gw_window_init_export(self);
    gw_audition_set_buffer(self->audition, self->sample);
    g_signal_connect_object(self->sample, "notify::text", G_CALLBACK(gw_window_update_sample), self,
                            G_CONNECT_SWAPPED);
    gw_window_update_sample(self);
    gw_window_accept_drops(self);
    gw_worker_open_last(gw_window_request(self, FALSE));
}

GwWindow *gw_window_new(GtkApplication *application)
{
    return g_object_new(GW_TYPE_WINDOW, "application", application, NULL);
}
