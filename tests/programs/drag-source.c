/* A window from which the files named as arguments can be dragged, as from a file manager. */
#include <gtk/gtk.h>

int main(int argc, char **argv)
{
    gtk_init();
    GSList *files = NULL;
    for (int i = 1; i < argc; i++)
        files = g_slist_append(files, g_file_new_for_path(argv[i]));
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files));

    GtkWidget *label = gtk_label_new("Files");
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "decorated", FALSE,
                                    "default-width", 160, "default-height", 160, "child", label,
                                    NULL));
    while (TRUE)
        g_main_context_iteration(NULL, TRUE);
}
