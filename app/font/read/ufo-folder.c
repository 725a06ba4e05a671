#include "ufo-compile.h"

#include "refusal.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>

typedef struct {
    const char *root; /* with no links in it, and a slash at its end */
    guint64 bytes_read;
    GCancellable *cancellable;
} Folder;

static GBytes *refuse(GIOErrorEnum code, const char *cause, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, code, cause);
    return nullptr;
}

static GBytes *load(const char *path, gpointer data, GError **error)
{
    Folder *folder = data;
    if (g_cancellable_set_error_if_cancelled(folder->cancellable, error))
        return nullptr;
    g_autofree char *named = g_strconcat(folder->root, path, nullptr),
                    *real = realpath(named, nullptr);
    if (real == nullptr)
        return refuse(g_io_error_from_errno(errno), g_strerror(errno), error);
    if (!g_str_has_prefix(real, folder->root))
        return refuse(G_IO_ERROR_INVALID_FILENAME, _("it leads outside the folder"), error);
    GStatBuf status;
    if (g_stat(real, &status) != 0 || !S_ISREG(status.st_mode))
        return refuse(G_IO_ERROR_NOT_REGULAR_FILE, _("it is not an ordinary file"), error);
    folder->bytes_read += status.st_size;
    char *contents = nullptr;
    gsize size = 0;
    return gw_check_file_size(folder->bytes_read, error) &&
                   g_file_get_contents(real, &contents, &size, error)
               ? g_bytes_new_take(contents, size)
               : nullptr;
}

bool gw_folder_is_ufo(GFile *folder)
{
    g_autoptr(GFile) meta = g_file_get_child(folder, "metainfo.plist");
    return g_file_query_exists(meta, nullptr);
}

GBytes *gw_ufo_compile_folder(GFile *folder, GCancellable *cancellable, GError **error)
{
    const char *path = g_file_peek_path(folder);
    g_autofree char *real = path != nullptr ? realpath(path, nullptr) : nullptr;
    if (real == nullptr) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("The UFO cannot be read where it is. Copy it to this computer."));
        return nullptr;
    }
    g_autofree char *root = g_strconcat(real, "/", nullptr);
    return gw_ufo_compile(load, &(Folder){root, .cancellable = cancellable}, error);
}
