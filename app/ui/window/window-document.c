/* New, open, save, revert, undo and redo, and the question about unsaved work. */
#include "window-private.h"

#include "project-tools.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;  /* nullptr for the project's own file */
    bool leaves; /* once it is saved */
    GError *error;
} Saving;

static void depart(GwWindow *self, bool discards)
{
    self->is_recovering = self->departure == GW_LEAVE_TO_RECOVER;
    if (self->departure == GW_LEAVE_TO_CLOSE)
        gw_window_finish(self, discards);
    else if (self->is_recovering)
        gw_worker_recover(self->worker, self->destination, discards);
    else
        gw_worker_open(self->worker, self->destination, discards);
}

/* Adds an ending that the designer left off, unless that would replace a file without asking. */
static char *with_ending(const char *path)
{
    g_autofree char *longer = g_strconcat(path, GW_PROJECT_ENDING, nullptr);
    bool stays = g_str_has_suffix(path, GW_PROJECT_ENDING) || gw_path_is_from_portal(path) ||
                 g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(longer, G_FILE_TEST_EXISTS);
    return g_strdup(stays ? path : longer);
}

static bool write_file(GwWork *work, gpointer data, GError **)
{
    Saving *saving = data;
    g_autofree char *path = saving->path != nullptr ? with_ending(saving->path) : nullptr;
    /* A failure needs a question rather than the usual message. */
    if (path != nullptr)
        gw_document_save_as(work->document, path, &saving->error);
    else
        gw_document_save(work->document, &saving->error);
    return true;
}

static void on_failure_answered(GtkWidget *widget, GwAnswer answer);

static void on_saved(gpointer self, gpointer data, const GError *error)
{
    const Saving *saving = data;
    bool has_changed = g_error_matches(saving->error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_CHANGED);
    if (saving->error != nullptr)
        gw_ask(
            self,
            &(GwQuestion){has_changed ? _("The File Has Changed") : _("The Project Was Not Saved"),
                          saving->error->message, nullptr, has_changed ? _("_Replace") : nullptr,
                          _("_Save As…")},
            on_failure_answered);
    else if (error == nullptr && saving->leaves)
        depart(self, false);
}

static void free_saving(gpointer data)
{
    g_autofree Saving *saving = data;
    g_free(saving->path);
    g_clear_error(&saving->error);
}

static void save_to(GwWindow *self, const char *path, bool leaves)
{
    /* Or the next batch would make the project unsaved again. */
    if (leaves)
        gw_desk_cancel(self->desk);
    gw_desk_store_sample(self->desk);
    Saving saving = {g_strdup(path), leaves};
    gw_worker_run(self->worker, 0,
                  &(GwTask){write_file, .done = on_saved, .owner = self,
                            .data = g_memdup2(&saving, sizeof saving), .free_data = free_saving});
}

static void save_to_chosen(GwWindow *self, GFile *file, bool leaves)
{
    if (g_file_peek_path(file) != nullptr)
        save_to(self, g_file_peek_path(file), leaves);
    else
        gw_desk_tell_problem(self->desk, _("That place is not on this computer. Choose another."));
}

static void on_target_chosen(GtkWidget *self, const GSList *files)
{
    save_to_chosen(GW_WINDOW(self), files->data, false);
}

static void on_last_target_chosen(GtkWidget *self, const GSList *files)
{
    save_to_chosen(GW_WINDOW(self), files->data, true);
}

static void save_as(GwWindow *self, bool leaves)
{
    g_autofree char *name = self->state->path != nullptr
                                ? g_filename_display_basename(self->state->path)
                                : gw_window_suggest_name(self, GW_PROJECT_ENDING);
    gw_choose_files(GTK_WIDGET(self), GW_CHOOSE_PROJECT_TARGET, name,
                    leaves ? on_last_target_chosen : on_target_chosen);
}

static void save(GwWindow *self, bool leaves)
{
    if (self->state->is_read_only)
        gw_desk_toast(self->desk, _("The file is read-only, so the project needs another name"));
    if (self->state->path == nullptr || self->state->is_read_only)
        save_as(self, leaves);
    else
        save_to(self, nullptr, leaves);
}

static void on_failure_answered(GtkWidget *widget, GwAnswer answer)
{
    GwWindow *self = GW_WINDOW(widget);
    if (answer == GW_ANSWER_DESTRUCTIVE)
        save_to(self, self->state->path, false);
    else if (answer == GW_ANSWER_SUGGESTED)
        save_as(self, false);
}

static void on_unsaved_answered(GtkWidget *widget, GwAnswer answer)
{
    GwWindow *self = GW_WINDOW(widget);
    self->is_leaving = false;
    if (answer == GW_ANSWER_DESTRUCTIVE)
        depart(self, true);
    else if (answer == GW_ANSWER_SUGGESTED)
        save(self, true);
}

static void settle_departure(gpointer owner, gpointer, const GError *)
{
    GwWindow *self = owner;
    self->is_leaving = self->state != nullptr && self->state->is_modified;
    if (!self->is_leaving) {
        depart(self, false);
        return;
    }
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that are not saved. They will be lost if you discard them."),
        self->state->name);
    gw_ask(GTK_WIDGET(self),
           &(GwQuestion){_("Save Changes?"), body, nullptr, _("_Discard"), _("_Save")},
           on_unsaved_answered);
}

static bool do_nothing(GwWork *, gpointer, GError **)
{
    return true;
}

void gw_window_leave(GwWindow *self, GwDeparture departure, GFile *destination)
{
    const GwProjectState *state = self->state;
    bool is_open_already = departure == GW_LEAVE_TO_OPEN && destination != nullptr &&
                           state != nullptr && state->path != nullptr &&
                           g_strcmp0(g_file_peek_path(destination), state->path) == 0;
    if (self->is_leaving || is_open_already)
        return;
    self->is_leaving = true;
    self->departure = departure;
    g_set_object(&self->destination, destination);
    gw_window_end_review(self);
    gw_desk_store_sample(self->desk);
    /* Edits that are on their way count too. Any that a long job holds up are kept for recovery. */
    if (state == nullptr || state->is_modified || self->is_busy || gw_desk_is_idle(self->desk))
        settle_departure(self, nullptr, nullptr);
    else
        gw_worker_run(self->worker, 0,
                      &(GwTask){do_nothing, .done = settle_departure, .owner = self});
}

static void on_new(GSimpleAction *, GVariant *, gpointer self)
{
    gw_window_leave(self, GW_LEAVE_TO_OPEN, nullptr);
}

static void on_project_chosen(GtkWidget *self, const GSList *files)
{
    gw_window_leave(GW_WINDOW(self), GW_LEAVE_TO_OPEN, files->data);
}

static void on_open(GSimpleAction *, GVariant *, gpointer self)
{
    gw_choose_files(self, GW_CHOOSE_PROJECT, nullptr, on_project_chosen);
}

static void on_save(GSimpleAction *, GVariant *, gpointer self)
{
    save(self, false);
}

static void on_save_as(GSimpleAction *, GVariant *, gpointer self)
{
    save_as(self, false);
}

static void on_revert_answered(GtkWidget *self, GwAnswer answer)
{
    if (answer == GW_ANSWER_DESTRUCTIVE)
        gw_worker_revert(GW_WINDOW(self)->worker);
}

static void on_revert(GSimpleAction *, GVariant *, gpointer self)
{
    gw_ask(self,
           &(GwQuestion){_("Revert to the Saved Project?"),
                         _("All changes since it was last saved will be lost."), nullptr,
                         _("_Revert")},
           on_revert_answered);
}

static void on_undo(GSimpleAction *, GVariant *, gpointer self)
{
    gw_worker_undo(GW_WINDOW(self)->worker);
}

static void on_redo(GSimpleAction *, GVariant *, gpointer self)
{
    gw_worker_redo(GW_WINDOW(self)->worker);
}

static void show_title(GwWindow *self, const GwProjectState *state)
{
    bool is_blank = state->path == nullptr && !state->is_modified;
    g_autofree char *marked = g_strconcat(state->is_modified ? "• " : "", state->name, nullptr);
    g_autofree char *full = g_strconcat(marked, " – Glyphwright", nullptr);
    gtk_window_set_title(GTK_WINDOW(self), is_blank ? "Glyphwright" : full);
    adw_window_title_set_title(self->title, is_blank ? "Glyphwright" : marked);
    adw_window_title_set_subtitle(self->title, is_blank              ? ""
                                               : state->is_modified  ? _("Unsaved changes")
                                               : state->is_read_only ? _("Read-only")
                                                                     : _("Saved"));
}

void gw_window_update_document(GwWindow *self)
{
    static const GwProjectState none = {""};
    const GwProjectState *state = self->state != nullptr ? self->state : &none;
    bool has_content = state->is_modified || state->path != nullptr;
    show_title(self, state);
    gw_window_enable(self, "save", has_content);
    gw_window_enable(self, "save-as", has_content);
    gw_window_enable(self, "revert", state->is_modified && state->path != nullptr);
    gw_window_enable(self, "undo", state->undo_name != nullptr);
    gw_window_enable(self, "redo", state->redo_name != nullptr);
    gw_project_tools_name_steps(GW_PROJECT_TOOLS(adw_bin_get_child(self->top_tools)), state);
    gw_project_tools_name_steps(GW_PROJECT_TOOLS(adw_bin_get_child(self->bottom_tools)), state);
}

void gw_window_init_document(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"new", on_new},       {"open", on_open}, {"save", on_save}, {"save-as", on_save_as},
        {"revert", on_revert}, {"undo", on_undo}, {"redo", on_redo},
    };
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
