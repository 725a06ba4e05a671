/* A window from which the files named as arguments can be dragged, as from a file manager. */
#include <gtk/gtk.h>

static GdkContentProvider *offer(char **paths, const char *type)
{
    GSList *files = nullptr;
    for (; *paths != nullptr; paths++)
        files = g_slist_append(files, g_file_new_for_path(*paths));
    if (type == nullptr || files == nullptr)
        return gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files);
    return gdk_content_provider_new_for_bytes(
        type, g_file_load_bytes(files->data, nullptr, nullptr, nullptr));
}

int main(int argc, char **argv)
{
    char *type = nullptr;
    gboolean copies = false;
    const GOptionEntry options[] = {
        {"type", 0, 0, G_OPTION_ARG_STRING, &type, "Offer the first file's contents as this"},
        {"copy", 0, 0, G_OPTION_ARG_NONE, &copies, "Put it on the clipboard too"},
        {},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(nullptr);
    g_option_context_add_main_entries(context, options, nullptr);
    if (!g_option_context_parse(context, &argc, &argv, nullptr))
        return 2;

    gtk_init();
    GdkContentProvider *content = offer(argv + 1, type);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    GtkWidget *label = gtk_label_new("Files");
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    if (copies)
        gdk_clipboard_set_content(gtk_widget_get_clipboard(label), content);
    gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "decorated", false,
                                    "default-width", 160, "default-height", 160, "child", label,
                                    nullptr));
    while (true)
        g_main_context_iteration(nullptr, true);
}
