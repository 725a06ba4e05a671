#include "document-folder.h"

#include "project.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FOLDERS_NAME "working-copies"
#define COPY_NAME "copy" GW_PROJECT_ENDING
#define LOCK_NAME "lock"

struct GwDataLock {
    int fd;
};

char *gw_data_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "glyphwright", name, nullptr);
}

/* Negative on failure. */
static int open_locked(const char *path, int flags)
{
    int fd = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), result = -1;
    while (fd >= 0 && (result = flock(fd, LOCK_EX | flags)) != 0 && errno == EINTR)
        continue;
    if (fd >= 0 && result != 0)
        close(fd);
    return result == 0 ? fd : -1;
}

GwDataLock *gw_data_lock_new()
{
    g_autofree char *folder = gw_data_path(nullptr), *path = gw_data_path(LOCK_NAME);
    g_mkdir_with_parents(folder, 0700);
    return g_memdup2(&(GwDataLock){open_locked(path, 0)}, sizeof(GwDataLock));
}

void gw_data_lock_free(GwDataLock *lock)
{
    if (lock->fd >= 0)
        close(lock->fd);
    g_free(lock);
}

static GwWorkFolder *hold(const char *path)
{
    g_autofree char *lock_path = g_build_filename(path, LOCK_NAME, nullptr);
    int lock = open_locked(lock_path, LOCK_NB);
    if (lock < 0)
        return nullptr;
    GwWorkFolder folder = {g_strdup(path), g_build_filename(path, COPY_NAME, nullptr), lock};
    return g_memdup2(&folder, sizeof folder);
}

GwWorkFolder *gw_work_folder_new(GError **error)
{
    g_autofree char *parent = gw_data_path(FOLDERS_NAME);
    g_autofree char *path = g_build_filename(parent, "XXXXXX", nullptr);
    GwWorkFolder *folder = g_mkdir_with_parents(parent, 0700) == 0 && g_mkdtemp(path) != nullptr
                               ? hold(path)
                               : nullptr;
    if (folder == nullptr) {
        const char *cause = g_strerror(errno);
        g_autofree char *name = g_filename_display_name(parent);
        g_set_error(error, GW_PROJECT_ERROR, GW_PROJECT_ERROR_ACCESS,
                    /* Translators: a folder, then the system's words for the cause. */
                    _("%s: Glyphwright cannot keep your work here (%s). Check the folder's "
                      "permissions, and that its disk is not full."),
                    name, cause);
    }
    return folder;
}

GwWorkFolder *gw_work_folder_claim(const char *copy)
{
    g_autofree char *path = g_path_get_dirname(copy), *parent = g_path_get_dirname(path);
    g_autofree char *expected = gw_data_path(FOLDERS_NAME);
    return g_str_equal(parent, expected) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? hold(path)
                                                                                       : nullptr;
}

void gw_work_folder_free(GwWorkFolder *folder)
{
    close(folder->lock);
    g_free(folder->path);
    g_free(folder->copy);
    g_free(folder);
}

static GPtrArray *list_paths(const char *folder, const char *inner_name)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, nullptr);
    for (const char *name = nullptr; dir != nullptr && (name = g_dir_read_name(dir)) != nullptr;)
        g_ptr_array_add(paths, g_build_filename(folder, name, inner_name, nullptr));
    return paths;
}

void gw_work_folder_remove(GwWorkFolder *folder)
{
    /* First, since without its journal it would pass for damaged work. */
    g_unlink(folder->copy);
    g_autoptr(GPtrArray) paths = list_paths(folder->path, nullptr);
    for (guint i = 0; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
    g_rmdir(folder->path);
    gw_work_folder_free(folder);
}

GPtrArray *gw_work_folder_list_copies()
{
    g_autofree char *parent = gw_data_path(FOLDERS_NAME);
    return list_paths(parent, COPY_NAME);
}

/* Without the label a second opening goes unnoticed, but saving still notices the other's work. */
void gw_work_folder_label(GwWorkFolder *folder, const char *original)
{
    if (original != nullptr && pwrite(folder->lock, original, strlen(original) + 1, 0) < 0)
        g_debug("The working copy was not labelled: %s", g_strerror(errno));
}

char *gw_work_folder_read_label(const char *copy)
{
    g_autofree char *folder = g_path_get_dirname(copy), *label = nullptr;
    g_autofree char *lock_path = g_build_filename(folder, LOCK_NAME, nullptr);
    return g_file_get_contents(lock_path, &label, nullptr, nullptr) && *label != '\0'
               ? g_steal_pointer(&label)
               : nullptr;
}

static bool is_held_for(const char *copy, const char *original)
{
    g_autofree char *label = gw_work_folder_read_label(copy);
    if (label == nullptr || !gw_is_same_file(label, original))
        return false;
    GwWorkFolder *unheld = gw_work_folder_claim(copy);
    if (unheld == nullptr)
        return true;
    gw_work_folder_free(unheld);
    return false;
}

bool gw_work_folder_is_held_for(const char *original, const GwWorkFolder *own)
{
    g_autoptr(GPtrArray) copies = gw_work_folder_list_copies();
    for (guint i = 0; i < copies->len; i++)
        if ((own == nullptr || !g_str_equal(copies->pdata[i], own->copy)) &&
            is_held_for(copies->pdata[i], original))
            return true;
    return false;
}
