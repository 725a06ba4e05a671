#include "dialogs.h"

#include <glib/gi18n.h>

#define PROBLEM_KEY "gw-problem"
#define MAX_PROBLEM_BYTES 1500

typedef struct {
    const char *title, *action, *filter_name;
    const char *const *endings;
    GtkFileChooserAction kind;
} Chooser;

static const char *const source_endings[] = {"png",  "jpg", "jpeg", "webp", "bmp",   "tif",
                                             "tiff", "gif", "svg",  "svgz", "pdf",   "ai",
                                             "ttf",  "otf", "ttc",  "woff", "woff2", NULL};
static const char *const project_endings[] = {"glyphwright", NULL};

static const Chooser choosers[] = {
    [GW_CHOOSE_REFERENCES] = {N_("Add Letters"), N_("_Add"), N_("Pictures and fonts"),
                              source_endings},
    [GW_CHOOSE_REFERENCE_FOLDER] = {N_("Add a Folder or UFO"), N_("_Add"),
                                    .kind = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
    [GW_CHOOSE_PROJECT] = {N_("Open Project"), N_("_Open"), N_("Projects"), project_endings},
    [GW_CHOOSE_FONT_TARGET] = {N_("Export Font"), N_("_Export"),
                               .kind = GTK_FILE_CHOOSER_ACTION_SAVE},
    [GW_CHOOSE_FOLDER] = {N_("Export into a Folder"), N_("_Export"),
                          .kind = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
    [GW_CHOOSE_PROJECT_TARGET] = {N_("Save a Copy"), N_("_Save"), N_("Projects"), project_endings,
                                  GTK_FILE_CHOOSER_ACTION_SAVE},
};

static void on_files_chosen(GtkNativeDialog *dialog, int response, gpointer chosen)
{
    g_autoptr(GListModel) model = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog));
    GSList *files = NULL;
    for (guint i = g_list_model_get_n_items(model); i-- > 0;)
        files = g_slist_prepend(files, g_list_model_get_item(model, i));
    GtkWindow *parent = gtk_native_dialog_get_transient_for(dialog);
    if (response == GTK_RESPONSE_ACCEPT && files != NULL && parent != NULL)
        ((GwChosenFunc) chosen)(parent, files);
    g_slist_free_full(files, g_object_unref);
    g_object_unref(dialog);
}

static void add_filter(GtkFileChooser *dialog, const Chooser *chooser)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _(chooser->filter_name));
    for (const char *const *suffix = chooser->endings; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_chooser_add_filter(dialog, filter);
}

void gw_choose_files(GtkWindow *parent, GwChoice choice, const char *name, GwChosenFunc chosen)
{
    const Chooser *chooser = &choosers[choice];
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        _(chooser->title), parent, chooser->kind, _(chooser->action), NULL);
    if (chooser->filter_name != NULL)
        add_filter(GTK_FILE_CHOOSER(dialog), chooser);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), choice == GW_CHOOSE_REFERENCES);
    if (chooser->kind == GTK_FILE_CHOOSER_ACTION_SAVE)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_files_chosen), chosen);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

/* Its answers are "close" and "accept". */
static AdwMessageDialog *question_new(GtkWindow *parent, const char *heading, const char *body,
                                      const char *action, AdwResponseAppearance appearance)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "accept", action, NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(dialog, "accept");
    return dialog;
}

static GtkListBox *boxed_list_new(void)
{
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    return list;
}

static void confirm(GtkWindow *parent, const char *heading, const char *body, const char *action,
                    GwConfirmedFunc confirmed)
{
    AdwMessageDialog *dialog =
        question_new(parent, heading, body, action, ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(confirmed), parent,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void gw_confirm_replacing(GtkWindow *parent, const char *names, GwConfirmedFunc confirmed)
{
    confirm(parent, _("Replace These?"), names, _("_Replace"), confirmed);
}

void gw_confirm_discarding(GtkWindow *parent, GwConfirmedFunc confirmed)
{
    confirm(parent, _("Discard the Kept Files?"),
            _("The project’s copies go, with any unfinished review. Your originals stay."),
            _("_Discard"), confirmed);
}

static void on_characters_given(AdwMessageDialog *dialog, const char *response, gpointer given)
{
    GtkListBox *list = GTK_LIST_BOX(adw_message_dialog_get_extra_child(dialog));
    ((GwCharactersFunc) given)(
        gtk_window_get_transient_for(GTK_WINDOW(dialog)),
        gtk_editable_get_text(GTK_EDITABLE(gtk_list_box_get_row_at_index(list, 0))),
        gtk_editable_get_text(GTK_EDITABLE(gtk_list_box_get_row_at_index(list, 1))));
}

void gw_ask_for_characters(GtkWindow *parent, GwCharactersFunc given)
{
    GtkListBox *list = boxed_list_new();
    const char *titles[] = {_("Languages, such as pl, uk or pt-BR"), _("Text")};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        gtk_list_box_append(list, g_object_new(ADW_TYPE_ENTRY_ROW, "title", titles[i],
                                               "activates-default", TRUE, NULL));
    AdwMessageDialog *dialog = question_new(parent, _("Add Characters"),
                                            _("The font gets whatever it lacks to write these."),
                                            _("_Add"), ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(list));
    g_signal_connect(dialog, "response::accept", G_CALLBACK(on_characters_given), given);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
}

static void forget_problem(GObject *parent)
{
    g_object_set_data(parent, PROBLEM_KEY, NULL);
}

void gw_show_problem(GtkWindow *parent, const char *message)
{
    AdwMessageDialog *dialog = g_object_get_data(G_OBJECT(parent), PROBLEM_KEY);
    if (dialog != NULL) {
        const char *earlier = adw_message_dialog_get_body(dialog);
        g_autofree char *body =
            g_strconcat(earlier, "\n\n", strlen(earlier) < MAX_PROBLEM_BYTES ? message : "…", NULL);
        if (!g_str_has_suffix(earlier, "\n…"))
            adw_message_dialog_set_body(dialog, body);
        return;
    }
    dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, _("That Did Not Work"), message));
    gtk_window_set_title(GTK_WINDOW(dialog), adw_message_dialog_get_heading(dialog));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    g_object_set_data(G_OBJECT(parent), PROBLEM_KEY, dialog);
    g_signal_connect_object(dialog, "response", G_CALLBACK(forget_problem), parent,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void gw_show_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Glyphwright", "application-icon", GW_APP_ID,
                          "version", GW_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
                          _("Make a font from a few words or letters"), NULL);
}
