#include "dialogs.h"

#include "import.h"

#include <glib/gi18n.h>

#define PROBLEM_KEY "gw-problem"
#define MAX_PROBLEM_BYTES 1500

typedef struct {
    const char *title, *action, *filter_name;
    const char *suffixes[7];
    gboolean saves;
} Chooser;

static const Chooser choosers[] = {
    [GW_CHOOSE_REFERENCES] = {N_("Add Letters"),
                              N_("_Add"),
                              N_("Pictures and fonts"),
                              {"png", "ttf", "otf", "ttc", "woff", "woff2"}},
    [GW_CHOOSE_PROJECT] = {N_("Open Project"), N_("_Open"), N_("Projects"), {"glyphwright"}},
    [GW_CHOOSE_FONT_TARGET] =
        {N_("Export Font"), N_("_Export"), N_("TrueType fonts"), {"ttf"}, TRUE},
    [GW_CHOOSE_PROJECT_TARGET] =
        {N_("Save a Copy"), N_("_Save"), N_("Projects"), {"glyphwright"}, TRUE},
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

void gw_choose_files(GtkWindow *parent, GwChoice choice, const char *stem, GwChosenFunc chosen)
{
    const Chooser *chooser = &choosers[choice];
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        _(chooser->title), parent,
        chooser->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        _(chooser->action), NULL);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _(chooser->filter_name));
    for (const char *const *suffix = chooser->suffixes; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), choice == GW_CHOOSE_REFERENCES);
    if (chooser->saves) {
        g_autofree char *name = g_strconcat(stem, ".", chooser->suffixes[0], NULL);
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), g_strdelimit(name, "/", '-'));
    }
    g_signal_connect(dialog, "response", G_CALLBACK(on_files_chosen), chosen);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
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

typedef struct {
    GPtrArray *sources;
    GPtrArray *rows; /* for each source its GtkEditable, or NULL if it needs none */
    GwLabelledFunc labelled;
} Labelling;

static void free_labelling(gpointer data, GClosure *closure)
{
    g_autofree Labelling *labelling = data;
    g_ptr_array_unref(labelling->sources);
    g_ptr_array_unref(labelling->rows);
}

static void on_labelled(GtkWindow *dialog, const char *response, Labelling *labelling)
{
    if (!g_str_equal(response, "add"))
        return;
    g_autoptr(GPtrArray) known = gw_source_array_new();
    for (guint i = 0; i < labelling->sources->len; i++) {
        GwSource *source = labelling->sources->pdata[i];
        GtkEditable *row = labelling->rows->pdata[i];
        if (row == NULL)
            g_ptr_array_add(known, gw_source_ref(source));
        else if (*gtk_editable_get_text(row) != '\0')
            g_ptr_array_add(known,
                            gw_source_new(source->name, gtk_editable_get_text(row), source->bytes));
    }
    labelling->labelled(gtk_window_get_transient_for(dialog), known);
}

static GtkWidget *add_label_row(GtkListBox *list, const GwSource *source)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "valign", GTK_ALIGN_CENTER, "max-width-chars",
                                    3, "xalign", 0.5, "activates-default", TRUE, NULL);
    char guess[8] = {0};
    g_unichar_to_utf8(gw_source_get_character(source, NULL), guess);
    gtk_editable_set_text(GTK_EDITABLE(entry), guess);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   source->name, -1);
    g_autofree char *title = g_markup_escape_text(source->name, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "focusable", FALSE, NULL);
    adw_action_row_add_suffix(row, entry);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return entry;
}

void gw_label_sources(GtkWindow *parent, GPtrArray *sources, GwLabelledFunc labelled)
{
    guint first = 0;
    while (first < sources->len && !gw_source_needs_text(sources->pdata[first]))
        first++;
    if (first == sources->len) {
        labelled(parent, sources);
        return;
    }

    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    Labelling *labelling = g_new(Labelling, 1);
    *labelling = (Labelling){g_ptr_array_ref(sources), g_ptr_array_new(), labelled};
    for (guint i = 0; i < sources->len; i++)
        g_ptr_array_add(labelling->rows, gw_source_needs_text(sources->pdata[i])
                                             ? add_label_row(list, sources->pdata[i])
                                             : NULL);

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        parent, _("Which Letters Are These?"),
        _("Type the letter that each picture shows, or nothing to leave it out.")));
    gtk_window_set_title(GTK_WINDOW(dialog), adw_message_dialog_get_heading(dialog));
    adw_message_dialog_set_extra_child(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                                            "hscrollbar-policy", GTK_POLICY_NEVER,
                                                            "propagate-natural-height", TRUE,
                                                            "max-content-height", 340, NULL));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "add", _("_Add"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "add", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "add");
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_labelled), labelling, free_labelling,
                          0);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(labelling->rows->pdata[first]);
}

void gw_show_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Glyphwright", "application-icon", GW_APP_ID,
                          "version", GW_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
                          _("Make a font from a few words or letters"), NULL);
}
