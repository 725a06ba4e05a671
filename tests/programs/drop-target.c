/* A window that copies the files dropped on it into a folder, as a file manager does. */
#include <gtk/gtk.h>

static gboolean on_drop(GtkDropTarget *, const GValue *value, double, double, gpointer folder)
{
    for (const GSList *file = g_value_get_boxed(value); file != nullptr; file = file->next) {
        g_autofree char *name = g_file_get_basename(file->data);
        g_autoptr(GFile) copy = g_file_new_build_filename(folder, name, nullptr);
        g_file_copy(file->data, copy, G_FILE_COPY_NONE, nullptr, nullptr, nullptr, nullptr);
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    gtk_init();
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), argv[1]);
    GtkWidget *label = gtk_label_new("Folder");
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(target));
    gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", "Drop target", "decorated", false,
                                    "default-width", 160, "default-height", 160, "child", label,
                                    nullptr));
    while (true)
        g_main_context_iteration(nullptr, true);
}
