/* What the first screen offers: examples, recent projects, and work that a crash left behind. */
#include "window-private.h"

#include "characters.h"
#include "examples.h"
#include "recent.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *abandoned, *recent; /* GwRecent */
} Projects;

static void free_projects(gpointer data)
{
    g_autofree Projects *projects = data;
    g_ptr_array_unref(projects->abandoned);
    g_ptr_array_unref(projects->recent);
}

/* A recent file may lie on a disk that is slow to answer, so this is no job for the worker. */
static void list_projects(GTask *task, gpointer, gpointer, GCancellable *)
{
    Projects projects = {gw_list_abandoned(), gw_list_recent()};
    g_task_return_pointer(task, g_memdup2(&projects, sizeof projects), free_projects);
}

static bool discard_copy(GwWork *, gpointer copy, GError **)
{
    gw_discard_abandoned(copy);
    return true;
}

static bool forget_project(GwWork *, gpointer path, GError **)
{
    gw_forget_recent(path);
    return true;
}

static void on_list_changed(gpointer self, gpointer, const GError *)
{
    gw_window_list_projects(self);
}

static void change_list(GwWindow *self, GwTaskFunc change, const char *path)
{
    gw_desk_run(self->desk, &(GwTask){change, .done = on_list_changed, .owner = self,
                                      .data = g_strdup(path), .free_data = g_free});
}

static void on_offer_answered(GtkWidget *widget, GwAnswer answer)
{
    GwWindow *self = GW_WINDOW(widget);
    self->is_offering = false;
    if (answer == GW_ANSWER_SUGGESTED)
        gw_window_leave(self, GW_LEAVE_TO_RECOVER, self->offered_copy);
    else if (answer == GW_ANSWER_DESTRUCTIVE)
        change_list(self, discard_copy, g_file_peek_path(self->offered_copy));
}

static void ask_about_copy(GwWindow *self, const char *copy, const GwQuestion *question)
{
    g_clear_object(&self->offered_copy);
    self->offered_copy = g_file_new_for_path(copy);
    self->is_offering = true;
    gw_ask(GTK_WIDGET(self), question, on_offer_answered);
}

static void ask_to_recover(GwWindow *self, const GwRecent *work)
{
    g_autofree char *body = g_strdup_printf(
        _("Glyphwright stopped before “%s” was saved. Your changes were kept."), work->name);
    ask_about_copy(
        self, work->copy,
        &(GwQuestion){_("Restore Unsaved Work?"), body, _("_Later"), _("_Discard"), _("_Restore")});
}

void gw_window_offer_recovery(GwWindow *self)
{
    if (self->abandoned == nullptr || !self->has_settled || self->state == nullptr)
        return;
    g_autoptr(GPtrArray) abandoned = g_steal_pointer(&self->abandoned);
    const GwRecent *offered =
        self->has_offered_recovery || abandoned->len == 0 ? nullptr : abandoned->pdata[0];
    for (guint i = abandoned->len;
         self->state->path != nullptr && !self->state->is_modified && i-- > 0;) {
        if (g_strcmp0(((GwRecent *) abandoned->pdata[i])->path, self->state->path) == 0)
            offered = abandoned->pdata[i];
    }
    self->has_offered_recovery = true;
    if (offered != nullptr && !self->is_offering)
        ask_to_recover(self, offered);
}

static void on_projects_listed(GObject *source, GAsyncResult *result, gpointer)
{
    GwWindow *self = GW_WINDOW(source);
    Projects *projects = g_task_propagate_pointer(G_TASK(result), nullptr);
    if (self->worker != nullptr) {
        gw_welcome_show_projects(self->welcome, projects->abandoned, projects->recent);
        g_clear_pointer(&self->abandoned, g_ptr_array_unref);
        self->abandoned = g_ptr_array_ref(projects->abandoned);
        gw_window_offer_recovery(self);
    }
    free_projects(projects);
}

void gw_window_list_projects(GwWindow *self)
{
    g_autoptr(GTask) task = g_task_new(self, nullptr, on_projects_listed, nullptr);
    g_task_run_in_thread(task, list_projects);
}

static void on_open_listed(GSimpleAction *action, GVariant *path, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_bytestring(path));
    bool is_copy = g_str_equal(g_action_get_name(G_ACTION(action)), "recover");
    gw_window_leave(self, is_copy ? GW_LEAVE_TO_RECOVER : GW_LEAVE_TO_OPEN, file);
}

static void on_forget_recent(GSimpleAction *, GVariant *path, gpointer self)
{
    change_list(self, forget_project, g_variant_get_bytestring(path));
}

static void on_discard_copy(GSimpleAction *, GVariant *copy, gpointer self)
{
    ask_about_copy(self, g_variant_get_bytestring(copy),
                   &(GwQuestion){_("Discard Unsaved Work?"), _("It cannot be restored afterwards."),
                                 nullptr, _("_Discard")});
}

static void on_keywords_example(GSimpleAction *, GVariant *, gpointer self)
{
    gw_keyword_bar_show_brief(
        GW_WINDOW(self)->keyword_bar,
        &(GwBrief){GW_EXAMPLE_KEYWORDS, "", GW_DEFAULT_STEPS, GW_DEFAULT_GUIDANCE});
    g_action_group_activate_action(self, "draw-candidates", nullptr);
}

static bool make_example(GwWork *work, gpointer make, GError **error)
{
    GwSource *source = ((GwExampleFunc) make)(error);
    if (source != nullptr)
        gw_work_report(work, source, (GDestroyNotify) gw_source_unref);
    return source != nullptr;
}

static void on_example_made(gpointer self, gpointer source, gpointer)
{
    gw_worker_receive(GW_WINDOW(self)->worker, source);
}

static void start_example(GwWindow *self, GwExampleFunc make, const char *more_characters)
{
    gw_keyword_bar_show_brief(self->keyword_bar, nullptr);
    g_free(self->first_characters);
    self->first_characters = gw_characters_join(gw_charset_get_members(0), more_characters);
    gw_desk_run(self->desk, &(GwTask){make_example, on_example_made, .owner = self, .data = make});
}

static void on_wordmark_example(GSimpleAction *, GVariant *, gpointer self)
{
    start_example(self, gw_example_draw_wordmark, "");
}

static void on_font_example(GSimpleAction *, GVariant *, gpointer self)
{
    g_autoptr(GString) characters = g_string_new(nullptr);
    gw_language_append(GW_EXAMPLE_LANGUAGE, characters);
    gtk_entry_buffer_set_text(gw_desk_get_sample(GW_WINDOW(self)->desk), GW_EXAMPLE_SAMPLE, -1);
    start_example(self, gw_example_find_font, characters->str);
}

void gw_window_init_welcome(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"open-recent", on_open_listed, "ay"},
        {"recover", on_open_listed, "ay"},
        {"forget-recent", on_forget_recent, "ay"},
        {"discard-copy", on_discard_copy, "ay"},
        {"try-keywords", on_keywords_example},
        {"try-wordmark", on_wordmark_example},
        {"try-font", on_font_example},
    };
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
