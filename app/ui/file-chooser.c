/* The only file that may use more than GTK 4.8 offers. */
#undef GDK_VERSION_MAX_ALLOWED

#include "file-chooser.h"

#include <glib/gi18n.h>

typedef enum {
    OPEN_ONE,
    OPEN_MANY,
    OPEN_FOLDER,
    SAVE
} Manner;

typedef struct {
    const char *title, *action;
    Manner manner;
    const char *filter_name;
    const char *endings; /* parted by spaces */
} Chooser;

#define PICTURES "png jpg jpeg webp bmp tif tiff gif heic heif avif svg svgz pdf ai"

static const Chooser choosers[] = {
    [GW_CHOOSE_REFERENCES] = {N_("Add Letters"), N_("_Add"), OPEN_MANY, N_("Pictures and fonts"),
                              PICTURES " ttf otf ttc woff woff2"},
    [GW_CHOOSE_REFERENCE_FOLDER] = {N_("Add a Folder or UFO"), N_("_Add"), OPEN_FOLDER},
    [GW_CHOOSE_PROJECT] = {N_("Open Project"), N_("_Open"), OPEN_ONE, N_("Projects"),
                           "glyphwright"},
    [GW_CHOOSE_PROJECT_TARGET] = {N_("Save Project"), N_("_Save"), SAVE, N_("Projects"),
                                  "glyphwright"},
    [GW_CHOOSE_FONT_TARGET] = {N_("Export Font"), N_("_Export"), SAVE},
    [GW_CHOOSE_FOLDER] = {N_("Export into a Folder"), N_("_Export"), OPEN_FOLDER},
    [GW_CHOOSE_GLYPH] = {N_("Replace from File"), N_("_Replace"), OPEN_ONE, N_("Pictures"),
                         PICTURES},
    [GW_CHOOSE_GLYPH_TARGET] = {N_("Save Glyph"), N_("_Save"), SAVE, N_("SVG pictures"), "svg"},
};

typedef struct {
    const Chooser *chooser;
    GWeakRef owner;
    GwChosenFunc chosen;
} Question;

/* Takes @question. @model holds GFile, and may be nullptr. */
static void answer(Question *question, GListModel *model)
{
    g_autoslist(GFile) files = nullptr;
    for (guint i = model != nullptr ? g_list_model_get_n_items(model) : 0; i-- > 0;)
        files = g_slist_prepend(files, g_list_model_get_item(model, i));
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&question->owner);
    if (files != nullptr && owner != nullptr)
        question->chosen(owner, files);
    g_weak_ref_clear(&question->owner);
    g_free(question);
}

/* nullptr if the chooser takes any file. */
static GtkFileFilter *make_filter(const Chooser *chooser)
{
    if (chooser->filter_name == nullptr)
        return nullptr;
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _(chooser->filter_name));
    g_auto(GStrv) endings = g_strsplit(chooser->endings, " ", -1);
    for (char **ending = endings; *ending != nullptr; ending++)
        gtk_file_filter_add_suffix(filter, *ending);
    return filter;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static GListModel *finish(GtkFileDialog *dialog, GAsyncResult *result, Manner manner)
{
    if (manner == OPEN_MANY)
        return gtk_file_dialog_open_multiple_finish(dialog, result, nullptr);
    g_autoptr(GFile) file =
        manner == OPEN_ONE ? gtk_file_dialog_open_finish(dialog, result, nullptr)
        : manner == SAVE   ? gtk_file_dialog_save_finish(dialog, result, nullptr)
                           : gtk_file_dialog_select_folder_finish(dialog, result, nullptr);
    GListStore *files = g_list_store_new(G_TYPE_FILE);
    if (file != nullptr)
        g_list_store_append(files, file);
    return G_LIST_MODEL(files);
}

static void on_answered(GObject *dialog, GAsyncResult *result, gpointer data)
{
    Question *question = data;
    g_autoptr(GListModel) files =
        finish(GTK_FILE_DIALOG(dialog), result, question->chooser->manner);
    answer(question, files);
}

static void ask(GtkWindow *parent, Question *question, const char *name)
{
    const Chooser *chooser = question->chooser;
    g_autoptr(GtkFileFilter) filter = make_filter(chooser);
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    gtk_file_dialog_set_title(dialog, _(chooser->title));
    gtk_file_dialog_set_accept_label(dialog, _(chooser->action));
    gtk_file_dialog_set_default_filter(dialog, filter);
    if (chooser->manner == SAVE) {
        gtk_file_dialog_set_initial_name(dialog, name);
        gtk_file_dialog_save(dialog, parent, nullptr, on_answered, question);
    } else if (chooser->manner == OPEN_FOLDER) {
        gtk_file_dialog_select_folder(dialog, parent, nullptr, on_answered, question);
    } else if (chooser->manner == OPEN_MANY) {
        gtk_file_dialog_open_multiple(dialog, parent, nullptr, on_answered, question);
    } else {
        gtk_file_dialog_open(dialog, parent, nullptr, on_answered, question);
    }
}

#else

static void on_answered(GtkFileChooser *dialog, int response, Question *question)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(dialog) : nullptr;
    answer(question, files);
    g_object_unref(dialog);
}

static void ask(GtkWindow *parent, Question *question, const char *name)
{
    const Chooser *chooser = question->chooser;
    GtkFileChooserAction action = chooser->manner == SAVE ? GTK_FILE_CHOOSER_ACTION_SAVE
                                  : chooser->manner == OPEN_FOLDER
                                      ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                      : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooser *dialog = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        _(chooser->title), parent, action, _(chooser->action), nullptr));
    g_autoptr(GtkFileFilter) filter = make_filter(chooser);
    if (filter != nullptr)
        gtk_file_chooser_add_filter(dialog, filter);
    gtk_file_chooser_set_select_multiple(dialog, chooser->manner == OPEN_MANY);
    if (chooser->manner == SAVE)
        gtk_file_chooser_set_current_name(dialog, name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answered), question);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif

void gw_choose_files(GtkWidget *owner, GwChoice choice, const char *name, GwChosenFunc chosen)
{
    Question *question = g_new(Question, 1);
    *question = (Question){&choosers[choice], .chosen = chosen};
    g_weak_ref_init(&question->owner, owner);
    ask(GTK_WINDOW(gtk_widget_get_root(owner)), question, name);
}

bool gw_path_is_from_portal(const char *path)
{
    g_autofree char *documents = g_build_filename(g_get_user_runtime_dir(), "doc/", nullptr);
    return g_str_has_prefix(path, documents) || g_str_has_prefix(path, "/run/flatpak/doc/");
}
