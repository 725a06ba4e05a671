/* The working copies that no running program holds. */
#include "recent-private.h"

#include "document-folder.h"
#include "working-copy.h"

#include <glib/gstdio.h>

/* Until the copy is next opened, its latest changes are in its write-ahead log. */
static gint64 time_of_last_change(const char *copy)
{
    g_autofree char *log = g_strconcat(copy, "-wal", nullptr);
    GStatBuf file;
    return (g_stat(log, &file) == 0 && file.st_size > 0) || g_stat(copy, &file) == 0 ? file.st_mtime
                                                                                     : 0;
}

/* nullptr if nothing would be lost with it. One that cannot be read may hold anything, and is
 * listed: an attempt to recover it tells why. */
static GwRecent *describe(const char *copy)
{
    if (!g_file_test(copy, G_FILE_TEST_EXISTS))
        return nullptr;
    gint64 time = time_of_last_change(copy);
    g_autoptr(GwProject) project = gw_working_copy_open(copy, nullptr);
    if (project != nullptr && !gw_working_copy_is_modified(project))
        return nullptr;
    g_autofree char *path = project != nullptr ? g_strdup(gw_working_copy_get_original(project))
                                               : gw_work_folder_read_label(copy);
    GwRecent *recent = gw_recent_new(path, project, time);
    recent->copy = g_strdup(copy);
    return recent;
}

static int compare_latest_first(gconstpointer a, gconstpointer b)
{
    gint64 first = (*(GwRecent *const *) a)->time, second = (*(GwRecent *const *) b)->time;
    return (first < second) - (first > second);
}

GPtrArray *gw_list_abandoned()
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    g_autoptr(GPtrArray) copies = gw_work_folder_list_copies();
    GPtrArray *list = gw_recent_array_new();
    for (guint i = 0; i < copies->len; i++) {
        GwWorkFolder *folder = gw_work_folder_claim(copies->pdata[i]);
        if (folder == nullptr)
            continue;
        GwRecent *recent = describe(folder->copy);
        if (recent == nullptr) {
            gw_work_folder_remove(folder);
        } else {
            g_ptr_array_add(list, recent);
            gw_work_folder_free(folder);
        }
    }
    g_ptr_array_sort(list, compare_latest_first);
    return list;
}

void gw_discard_abandoned(const char *copy)
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    GwWorkFolder *folder = gw_work_folder_claim(copy);
    if (folder != nullptr)
        gw_work_folder_remove(folder);
}
