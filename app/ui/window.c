/* Shows what the worker reports. window-actions.c and window-candidates.c send it what the
 * designer asks for. */
#include "window-private.h"

#include "dialogs.h"
#include "sfnt-name.h"

#include <glib/gi18n.h>

#define MAX_LISTED_KEYWORDS 32

/* Of the keyword bar, which lines up with the candidates. */
#define WELCOME_WIDTH 680
#define PAGE_WIDTH 1000

G_DEFINE_FINAL_TYPE(GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_state(GwWindow *self)
{
    gtk_revealer_set_reveal_child(self->progress_row, self->last_slow > 0);
    gw_window_update_actions(self);
}

GwWorker *gw_window_request(GwWindow *self, gboolean is_slow)
{
    self->requests++;
    if (is_slow) {
        self->last_slow = self->requests;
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
    gtk_stack_set_visible_child_name(self->pages, welcomes                 ? "welcome"
                                                  : self->shows_candidates ? "candidates"
                                                                           : "font");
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

/* Takes @set. */
void gw_window_show_set(GwWindow *self, GwGlyphSet *set)
{
    /* Words that are being typed stay while a font is only drawn again. */
    if (set == NULL || candidate_of(set) != candidate_of(self->set))
        gw_keyword_bar_show_brief(self->keyword_bar,
                                  candidate_of(set) != 0 ? &set->candidate->brief : NULL);
    g_clear_pointer(&self->set, gw_glyph_set_free);
    gtk_editable_set_text(self->family, set != NULL ? set->family : "");
    self->set = set;
    if (set != NULL)
        gw_sheet_show_set(self->sheet, set);
    gw_window_tick_charsets(self);
    gw_window_show_page(self, FALSE);
}

/* Its family, and the start of its keywords. */
static char *name_set(const GwGlyphSet *set)
{
    if (set->candidate == NULL)
        return g_strdup(set->family);
    const char *keywords = set->candidate->brief.keywords;
    gboolean is_cut = g_utf8_strlen(keywords, -1) > MAX_LISTED_KEYWORDS;
    g_autofree char *start =
        is_cut ? g_utf8_substring(keywords, 0, MAX_LISTED_KEYWORDS) : g_strdup(keywords);
    return g_strdup_printf(_("%s, “%s%s”"), set->family, g_strdelimit(start, "\r\n", ' '),
                           is_cut ? "…" : "");
}

static void list_sets(GwWindow *self, const GPtrArray *sets)
{
    g_menu_remove_all(self->set_menu);
    for (guint i = 0; i < sets->len; i++) {
        const GwGlyphSet *set = sets->pdata[i];
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(set->created);
        g_autofree char *date = time != NULL ? g_date_time_format(time, "%x %R") : g_strdup("");
        g_autofree char *name = name_set(set);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label, set->is_complete ? "%s — %s" : _("%s — %s, unfinished"), name, date);
        g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.show-set", "x", set->id);
        g_menu_append_item(self->set_menu, item);
    }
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
    gw_audition_begin(self->audition, NULL);
    g_clear_pointer(&self->set, gw_glyph_set_free);
    gw_keyword_bar_show_brief(self->keyword_bar, NULL);
    gtk_stack_set_visible_child_name(self->pages, "loading");
    update_state(self);
}

static void show_notice(GwWindow *self, const char *text)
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
    else if (self->variations != NULL)
        gw_variations_show_news(self->variations, news);
}

static void finish_request(GwWindow *self)
{
    self->requests--;
    self->last_slow -= self->last_slow > 0;
    self->is_drawing = FALSE;
    if (self->is_auditioning)
        gw_audition_end(self->audition);
    self->is_auditioning = FALSE;
    gw_window_proceed(self);
    if (self->requests == 0)
        gw_window_tick_charsets(self);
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
        list_sets(self, news->items);
        break;
    case GW_NEWS_SET:
        gw_window_show_set(self, g_steal_pointer(&news->set));
        break;
    case GW_NEWS_DEVICE:
        begin_drawing(self, news->text);
        break;
    case GW_NEWS_GLYPHS:
        gw_sheet_add_glyphs(self->sheet, news->items);
        gtk_progress_bar_set_fraction(self->progress, news->progress);
        break;
    case GW_NEWS_SOURCES:
        gw_label_sources(GTK_WINDOW(self), news->items, gw_window_add_sources);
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
    case GW_NEWS_WORDS:
    case GW_NEWS_ADVICE:
        break;
    case GW_NEWS_NOTICE:
        show_notice(self, news->text);
        break;
    case GW_NEWS_PROBLEM:
        gw_show_problem(GTK_WINDOW(self), news->text);
        break;
    case GW_NEWS_REQUEST_DONE:
        finish_request(self);
        break;
    }
}

void gw_window_take_files(GwWindow *self, const GSList *files)
{
    if (self->variations != NULL)
        gtk_window_close(GTK_WINDOW(self->variations));
    if (self->is_auditioning)
        gw_window_stop_drawing(self);
    g_autofree char *name = g_file_get_basename(files->data);
    if (files->next == NULL && name != NULL && g_str_has_suffix(name, GW_PROJECT_ENDING))
        gw_window_open_project(GTK_WINDOW(self), files);
    else
        gw_worker_read(gw_window_request(self, TRUE), files);
}

static void on_drop_read(GObject *drop, GAsyncResult *result, gpointer data)
{
    g_autoptr(GwWindow) self = data;
    const GValue *value = gdk_drop_read_value_finish(GDK_DROP(drop), result, NULL);
    const GSList *files = value != NULL ? g_value_get_boxed(value) : NULL;
    gdk_drop_finish(GDK_DROP(drop), files != NULL ? GDK_ACTION_COPY : 0);
    if (self->worker == NULL)
        return;
    if (files != NULL)
        gw_window_take_files(self, files);
    else
        gw_show_problem(GTK_WINDOW(self),
                        _("The dropped files could not be received. Use Add Letters instead."));
}

/* GtkDropTarget would pass over a drop that cannot be read without a word. */
static gboolean on_drop(GwWindow *self, GdkDrop *drop)
{
    gtk_widget_unset_state_flags(GTK_WIDGET(self->toasts), GTK_STATE_FLAG_DROP_ACTIVE);
    gdk_drop_read_value_async(drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, on_drop_read,
                              g_object_ref(self));
    return TRUE;
}

/* An entry would take files that are dropped on it for text. */
static void remove_drop_targets(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = g_list_model_get_n_items(controllers); i-- > 0;) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            gtk_widget_remove_controller(widget, GTK_EVENT_CONTROLLER(controller));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        remove_drop_targets(child);
}

static void accept_drops(GwWindow *self)
{
    remove_drop_targets(GTK_WIDGET(self->toasts));
    GdkContentFormats *formats = gdk_content_formats_union_deserialize_mime_types(
        gdk_content_formats_new_for_gtype(GDK_TYPE_FILE_LIST));
    GtkDropTargetAsync *target = gtk_drop_target_async_new(formats, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}

/* The worker may need a moment to stop, so the window goes out of sight first. */
static gboolean gw_window_close_request(GtkWindow *window)
{
    gtk_widget_hide(GTK_WIDGET(window));
    gdk_display_flush(gtk_widget_get_display(GTK_WIDGET(window)));
    g_clear_pointer(&GW_WINDOW(window)->worker, gw_worker_free);
    return GTK_WINDOW_CLASS(gw_window_parent_class)->close_request(window);
}

static void gw_window_dispose(GObject *object)
{
    g_clear_pointer(&GW_WINDOW(object)->worker, gw_worker_free);
    g_clear_pointer(&GW_WINDOW(object)->set, gw_glyph_set_free);
    g_clear_pointer(&GW_WINDOW(object)->new_sources, g_ptr_array_unref);
    g_clear_pointer(&GW_WINDOW(object)->parent, gw_candidate_unref);
    g_clear_pointer(&GW_WINDOW(object)->seeded_words, g_free);
    G_OBJECT_CLASS(gw_window_parent_class)->dispose(object);
}

static void gw_window_class_init(GwWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = gw_window_close_request;
    g_type_ensure(GW_TYPE_AUDITION);
    g_type_ensure(GW_TYPE_KEYWORD_BAR);
    g_type_ensure(GW_TYPE_SHEET);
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
    gtk_widget_class_bind_template_child(widget, GwWindow, sheet);
    gtk_widget_class_bind_template_child(widget, GwWindow, sample);
    gtk_widget_class_bind_template_child(widget, GwWindow, family);
    gtk_widget_class_bind_template_child(widget, GwWindow, device);
    gtk_widget_class_bind_template_child(widget, GwWindow, progress);
    gtk_widget_class_bind_template_child(widget, GwWindow, progress_row);
    gtk_widget_class_bind_template_child(widget, GwWindow, charset_menu);
    gtk_widget_class_bind_template_child(widget, GwWindow, set_menu);
    gtk_widget_class_bind_template_callback(widget, on_family_changed);
}

static void gw_window_init(GwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = gw_worker_new(on_news, self);
    self->new_sources = gw_source_array_new();
    gw_window_init_actions(self);
    gw_window_init_candidate_actions(self);
    gw_audition_set_buffer(self->audition, self->sample);
    gw_sheet_set_buffer(self->sheet, self->sample);
    g_signal_connect_object(self->sample, "notify::text", G_CALLBACK(gw_window_update_sample), self,
                            G_CONNECT_SWAPPED);
    gw_window_update_sample(self);
    accept_drops(self);
    gw_worker_open_last(gw_window_request(self, FALSE));
}

GwWindow *gw_window_new(GtkApplication *application)
{
    return g_object_new(GW_TYPE_WINDOW, "application", application, NULL);
}
