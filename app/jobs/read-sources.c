#include "import.h"

#include "font-error.h"

#include <glib/gi18n-lib.h>

#define ATTRIBUTES                                                                                 \
    G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE                              \
                                   "," G_FILE_ATTRIBUTE_STANDARD_SIZE

static gboolean refuse(GFile *file, GwFontError code, const char *message, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, GW_FONT_ERROR, code, "%s: %s", name, message);
    return FALSE;
}

static gboolean explain(GFile *file, GError *cause, GError **error)
{
    if (cause->code == G_IO_ERROR_CANCELLED) {
        g_propagate_error(error, g_error_copy(cause));
        return FALSE;
    }
    const char *message = cause->message;
    if (cause->code == G_IO_ERROR_NOT_FOUND)
        message = _("There is no such file. Check its name and folder.");
    else if (cause->code == G_IO_ERROR_PERMISSION_DENIED)
        message = _("You may not read the file. Change its permissions, or use a copy.");
    return refuse(file, GW_FONT_ERROR_UNREADABLE, message, error);
}

static gboolean read_file(GFile *file, GFileInfo *info, const char *text, GPtrArray *sources,
                          GCancellable *cancellable, GError **error)
{
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
        return refuse(file, GW_FONT_ERROR_UNREADABLE,
                      _("This is not an ordinary file. Save the letter as a file first."), error);
    if (g_file_info_get_size(info) == 0)
        return refuse(file, GW_FONT_ERROR_BLANK, _("The file is empty. Save it again."), error);
    if (g_file_info_get_size(info) > (goffset) GW_MAX_FILE_MEBIBYTES << 20) {
        g_autofree char *message = g_strdup_printf(
            _("The file is larger than %d MiB. Use a smaller one."), GW_MAX_FILE_MEBIBYTES);
        return refuse(file, GW_FONT_ERROR_TOO_LARGE, message, error);
    }

    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, cancellable, NULL, &cause);
    if (bytes == NULL)
        return explain(file, cause, error);
    g_autofree char *base = g_file_get_basename(file), *name = g_filename_display_name(base);
    g_ptr_array_add(sources, gw_source_new(name, text, bytes));
    return TRUE;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(g_file_info_get_name(*(GFileInfo **) a), g_file_info_get_name(*(GFileInfo **) b));
}

/* Folders also hold licences and hidden files, which are no mistake of the user's. */
static GPtrArray *list_usable(GFile *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, ATTRIBUTES, 0, cancellable, error);
    g_autoptr(GPtrArray) usable = g_ptr_array_new_with_free_func(g_object_unref);
    GFileInfo *info = NULL;
    while (children != NULL &&
           g_file_enumerator_iterate(children, &info, NULL, cancellable, error)) {
        if (info == NULL) {
            g_ptr_array_sort(usable, compare_names);
            return g_steal_pointer(&usable);
        }
        g_autofree char *name = g_filename_display_name(g_file_info_get_name(info));
        if (g_regex_match_simple("^[^.].*\\.(png|ttf|otf|ttc|woff2?)$", name, G_REGEX_CASELESS, 0))
            g_ptr_array_add(usable, g_object_ref(info));
    }
    return NULL;
}

gboolean gw_read_sources(GFile *file, const char *text, GPtrArray *sources, GwRejectFunc reject,
                         gpointer data, GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInfo) info = g_file_query_info(file, ATTRIBUTES, 0, cancellable, &cause);
    if (info == NULL)
        return explain(file, cause, error);
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY)
        return read_file(file, info, text, sources, cancellable, error);

    if (text != NULL)
        return refuse(file, GW_FONT_ERROR_UNLABELLED,
                      _("Text cannot be given for a folder. Name each picture after its letter."),
                      error);
    g_autoptr(GPtrArray) usable = list_usable(file, cancellable, &cause);
    if (usable == NULL)
        return explain(file, cause, error);
    if (usable->len == 0)
        return refuse(file, GW_FONT_ERROR_BLANK,
                      _("The folder holds no PNG pictures or fonts. Choose another."), error);
    for (guint i = 0; i < usable->len; i++) {
        g_autoptr(GFile) child = g_file_get_child(file, g_file_info_get_name(usable->pdata[i]));
        g_autoptr(GError) problem = NULL;
        if (read_file(child, usable->pdata[i], NULL, sources, cancellable, &problem))
            continue;
        if (reject == NULL || g_cancellable_is_cancelled(cancellable)) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return FALSE;
        }
        reject(problem, data);
    }
    return TRUE;
}
