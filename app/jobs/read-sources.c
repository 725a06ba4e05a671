#include "import.h"

#include "kind.h"
#include "refusal.h"
#include "ufo-compile.h"

#include <glib/gi18n-lib.h>

#define ATTRIBUTES                                                                                 \
    G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE                              \
                                   "," G_FILE_ATTRIBUTE_STANDARD_SIZE

static bool refuse(GFile *file, GwFontError code, const char *message, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, GW_FONT_ERROR, code, "%s: %s", name, message);
    return false;
}

static bool explain(GFile *file, GError *cause, GError **error)
{
    if (cause->domain == GW_FONT_ERROR)
        return refuse(file, cause->code, cause->message, error);
    if (cause->code == G_IO_ERROR_CANCELLED) {
        g_propagate_error(error, g_error_copy(cause));
        return false;
    }
    const char *message = cause->message;
    if (cause->code == G_IO_ERROR_NOT_FOUND)
        message = _("There is no such file. Check its name and folder.");
    else if (cause->code == G_IO_ERROR_PERMISSION_DENIED)
        message = _("You may not read the file. Change its permissions, or use a copy.");
    return refuse(file, GW_FONT_ERROR_UNREADABLE, message, error);
}

/* The only folder that is loaded is a UFO. */
static GBytes *load(GFile *file, GFileInfo *info, GCancellable *cancellable, GError **error)
{
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
        return gw_ufo_compile_folder(file, cancellable, error);
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("This is not an ordinary file. Save the letter as a file first."));
        return nullptr;
    }
    if (g_file_info_get_size(info) == 0) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The file is empty. Save it again."));
        return nullptr;
    }
    if (!gw_check_file_size(g_file_info_get_size(info), error))
        return nullptr;
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, cancellable, nullptr, error);
    return bytes != nullptr && gw_check_unpacked_size(bytes, error) ? g_steal_pointer(&bytes)
                                                                    : nullptr;
}

static bool read_file(GFile *file, GFileInfo *info, const char *text, GPtrArray *sources,
                      GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    g_autoptr(GBytes) bytes = load(file, info, cancellable, &cause);
    if (bytes == nullptr)
        return explain(file, cause, error);
    g_autofree char *base = g_file_get_basename(file), *name = g_filename_display_name(base);
    g_ptr_array_add(sources, gw_source_new(name, text, bytes));
    return true;
}

static bool starts_as_reference(GFile *file, GCancellable *cancellable)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, nullptr);
    g_autoptr(GBytes) start =
        stream != nullptr ? g_input_stream_read_bytes(G_INPUT_STREAM(stream), GW_KIND_EVIDENCE,
                                                      cancellable, nullptr)
                          : nullptr;
    return start != nullptr && (gw_find_picture_kind(start) != nullptr || gw_bytes_are_font(start));
}

/* Folders also hold licences, backups and hidden files, which are no mistake of the user's. A file
 * that is only named like a reference is one, so that its damage gets reported. */
static bool is_reference(GFile *file, GFileInfo *info, GCancellable *cancellable)
{
    g_autofree char *name = g_filename_display_name(g_file_info_get_name(info));
    if (*name == '.' || g_str_has_suffix(name, "~"))
        return false;
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
        return gw_folder_is_ufo(file);
    return g_regex_match_simple("\\.(png|jpe?g|webp|bmp|tiff?|gif|svgz?|pdf|ai|[ot]t[fc]|woff2?)$",
                                name, G_REGEX_CASELESS, 0) ||
           (g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR &&
            starts_as_reference(file, cancellable));
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(g_file_info_get_name(*(GFileInfo **) a), g_file_info_get_name(*(GFileInfo **) b));
}

static GPtrArray *list_usable(GFile *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, ATTRIBUTES, 0, cancellable, error);
    g_autoptr(GPtrArray) usable = g_ptr_array_new_with_free_func(g_object_unref);
    GFileInfo *info = nullptr;
    GFile *child = nullptr;
    while (children != nullptr &&
           g_file_enumerator_iterate(children, &info, &child, cancellable, error)) {
        if (info == nullptr) {
            g_ptr_array_sort(usable, compare_names);
            return g_steal_pointer(&usable);
        }
        if (is_reference(child, info, cancellable))
            g_ptr_array_add(usable, g_object_ref(info));
    }
    return nullptr;
}

bool gw_read_sources(GFile *file, const char *text, GPtrArray *sources, GwRejectFunc reject,
                     gpointer data, GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    g_autoptr(GFileInfo) info = g_file_query_info(file, ATTRIBUTES, 0, cancellable, &cause);
    if (info == nullptr)
        return explain(file, cause, error);
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY || gw_folder_is_ufo(file))
        return read_file(file, info, text, sources, cancellable, error);

    if (text != nullptr)
        return refuse(file, GW_FONT_ERROR_UNLABELLED,
                      _("Text cannot be given for a folder. Name each picture after its letter."),
                      error);
    g_autoptr(GPtrArray) usable = list_usable(file, cancellable, &cause);
    if (usable == nullptr)
        return explain(file, cause, error);
    if (usable->len == 0)
        return refuse(file, GW_FONT_ERROR_BLANK,
                      _("The folder holds no pictures or fonts, and folders in it are not "
                        "searched. Choose the one that holds the letters."),
                      error);
    for (guint i = 0; i < usable->len; i++) {
        g_autoptr(GFile) child = g_file_get_child(file, g_file_info_get_name(usable->pdata[i]));
        g_autoptr(GError) problem = nullptr;
        if (read_file(child, usable->pdata[i], nullptr, sources, cancellable, &problem))
            continue;
        if (reject == nullptr || g_cancellable_is_cancelled(cancellable)) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return false;
        }
        reject(problem, data);
    }
    return true;
}
