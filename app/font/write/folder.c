/* All files are first written to a hidden stage. A folder that is wholly ours is then exchanged for
 * it in one step. Any other stays where it is, and the finished files are moved into it. */
#define _GNU_SOURCE /* NOLINT: renameat2() and syncfs() */

#include "folder.h"

#include "font-error.h"
#include "replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SEAL_OPENING "<!-- Glyphwright "
#define SEAL_FORMAT SEAL_OPENING "%.12s -->\n"
constexpr gsize SEAL_LENGTH = sizeof SEAL_OPENING - 1 + 12 + 5;

struct GwFolder {
    char *path, *subfolder, *stage;
    int fd, stage_fd; /* the first is -1 for a new folder */
    bool is_exchanged;
    GHashTable *old_names; /* of our files in the folder */
    GPtrArray *new_names;
    GError *error;
};

static char *seal_of(const char *name, const char *text, gsize length)
{
    g_autofree char *hash = g_compute_hmac_for_string(G_CHECKSUM_SHA1, (const guchar *) name,
                                                      strlen(name), text, (gssize) length);
    return g_strdup_printf(SEAL_FORMAT, hash);
}

/* Reads only the end of a stranger's file, which may be huge. */
static bool is_sealed(int folder_fd, const char *name)
{
    struct stat status;
    if (fstatat(folder_fd, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size < (off_t) SEAL_LENGTH)
        return false;
    int fd = openat(folder_fd, name, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    off_t length = status.st_size - (off_t) SEAL_LENGTH;
    char found[SEAL_LENGTH + 1] = {};
    g_autofree char *text = nullptr, *expected = nullptr;
    if (pread(fd, found, SEAL_LENGTH, length) > 0 && g_str_has_prefix(found, SEAL_OPENING))
        text = g_try_malloc(length);
    if (text != nullptr && read(fd, text, length) == length)
        expected = seal_of(name, text, length);
    close(fd);
    return g_strcmp0(found, expected) == 0;
}

/* Notes our files under @prefix, and returns whether there is nothing else. */
static bool survey(GwFolder *folder, const char *prefix)
{
    g_autofree char *path = g_build_filename(folder->path, prefix, nullptr);
    g_autoptr(GDir) listing = g_dir_open(path, 0, nullptr);
    bool is_all_ours =
        listing != nullptr && (*prefix == '\0' || !g_file_test(path, G_FILE_TEST_IS_SYMLINK));
    for (const char *entry; listing != nullptr && (entry = g_dir_read_name(listing)) != nullptr;) {
        g_autofree char *name = g_build_filename(prefix, entry, nullptr);
        if (g_strcmp0(name, folder->subfolder) == 0)
            is_all_ours &= survey(folder, name);
        else if (is_sealed(folder->fd, name))
            g_hash_table_add(folder->old_names, g_steal_pointer(&name));
        else
            is_all_ours = false;
    }
    return is_all_ours;
}

/* A mount point cannot be moved, and the shell that ran us would be left in the old folder. */
static bool can_move(const GwFolder *folder, const char *parent)
{
    struct stat self, above, current;
    return fstat(folder->fd, &self) == 0 && stat(parent, &above) == 0 && stat(".", &current) == 0 &&
           self.st_dev == above.st_dev && access(parent, W_OK) == 0 &&
           (self.st_dev != current.st_dev || self.st_ino != current.st_ino);
}

static bool open_stage(GwFolder *folder)
{
    folder->fd = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->fd >= 0 ? access(folder->path, W_OK) != 0 : errno != ENOENT)
        return false;
    g_autofree char *parent = g_path_get_dirname(folder->path);
    folder->is_exchanged = folder->fd < 0 || (survey(folder, "") && can_move(folder, parent));
    g_autofree char *stage =
        g_build_filename(folder->is_exchanged ? parent : folder->path, GW_TEMPORARY_NAME, nullptr);
    if (g_mkdtemp_full(stage, 0777) == nullptr)
        return false;
    folder->stage = g_steal_pointer(&stage);
    folder->stage_fd = open(folder->stage, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct stat old;
    if (folder->fd >= 0 && fstat(folder->fd, &old) == 0)
        gw_copy_permissions(folder->stage_fd, &old);
    return folder->stage_fd >= 0 && (folder->subfolder == nullptr ||
                                     mkdirat(folder->stage_fd, folder->subfolder, 0777) == 0);
}

GwFolder *gw_folder_open(const char *path, const char *subfolder, GError **error)
{
    g_autoptr(GwFolder) folder = g_new(GwFolder, 1);
    *folder =
        (GwFolder){.path = gw_follow_links(path),
                   .subfolder = g_strdup(subfolder),
                   .stage_fd = -1,
                   .old_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
                   .new_names = g_ptr_array_new_with_free_func(g_free)};
    if (open_stage(folder))
        return g_steal_pointer(&folder);
    gw_fail_with_errno(error);
    return nullptr;
}

static void stage_file(GwFolder *folder, const char *name, GString *text)
{
    struct stat old;
    bool exists = folder->fd >= 0 && fstatat(folder->fd, name, &old, AT_SYMLINK_NOFOLLOW) == 0;
    if (exists && !g_hash_table_contains(folder->old_names, name)) {
        g_set_error(&folder->error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                    _("It holds a file %s that another program wrote or changed. Choose another "
                      "name, or move that work away."),
                    name);
        return;
    }
    if (g_str_has_suffix(name, ".fea"))
        g_string_append(text, "# ");
    g_autofree char *seal = seal_of(name, text->str, text->len);
    g_string_append(text, seal);

    g_ptr_array_add(folder->new_names, g_strdup(name));
    int fd = openat(folder->stage_fd, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0 || !gw_fill_file(fd, text->str, text->len, exists ? &old : nullptr))
        gw_fail_with_errno(&folder->error);
    if (fd >= 0 && close(fd) != 0 && folder->error == nullptr)
        gw_fail_with_errno(&folder->error);
}

void gw_folder_add(GwFolder *folder, const char *name, GString *text)
{
    if (folder->error == nullptr)
        stage_file(folder, name, text);
    g_string_free(text, true);
}

static void remove_old_files(GwFolder *folder)
{
    GHashTableIter names;
    g_hash_table_iter_init(&names, folder->old_names);
    for (gpointer name; g_hash_table_iter_next(&names, &name, nullptr);)
        unlinkat(folder->fd, name, 0);
}

static bool move_files_in(GwFolder *folder)
{
    if (folder->subfolder != nullptr && mkdirat(folder->fd, folder->subfolder, 0777) != 0 &&
        errno != EEXIST)
        return false;
    for (guint i = 0; i < folder->new_names->len; i++) {
        const char *name = folder->new_names->pdata[i];
        if (renameat(folder->stage_fd, name, folder->fd, name) != 0)
            return false;
        g_hash_table_remove(folder->old_names, name);
    }
    return true;
}

/* Afterwards the stage's path leads to the old folder, or to nothing. */
static bool exchange(GwFolder *folder)
{
    if (renameat2(AT_FDCWD, folder->stage, AT_FDCWD, folder->path,
                  folder->fd >= 0 ? RENAME_EXCHANGE : 0) != 0)
        return false;
    g_ptr_array_set_size(folder->new_names, 0);
    return true;
}

bool gw_folder_commit(GwFolder *folder, GError **error)
{
    if (folder->error != nullptr) {
        g_propagate_error(error, g_steal_pointer(&folder->error));
        return false;
    }
    /* One flush for thousands of files. Sandboxes may forbid it, and some disks cannot exchange. */
    bool ok =
        (syncfs(folder->stage_fd) == 0 || errno == ENOSYS) &&
        ((folder->is_exchanged && exchange(folder)) || (folder->fd >= 0 && move_files_in(folder)));
    if (!ok)
        return gw_fail_with_errno(error);
    remove_old_files(folder);
    return true;
}

static void remove_stage(GwFolder *folder)
{
    for (guint i = 0; i < folder->new_names->len; i++)
        unlinkat(folder->stage_fd, folder->new_names->pdata[i], 0);
    g_autofree char *innermost = g_build_filename(folder->stage, folder->subfolder, nullptr);
    g_rmdir(innermost);
    g_rmdir(folder->stage);
}

void gw_folder_free(GwFolder *folder)
{
    if (folder->stage != nullptr)
        remove_stage(folder);
    if (folder->fd >= 0)
        close(folder->fd);
    if (folder->stage_fd >= 0)
        close(folder->stage_fd);
    g_free(folder->path);
    g_free(folder->subfolder);
    g_free(folder->stage);
    g_hash_table_unref(folder->old_names);
    g_ptr_array_unref(folder->new_names);
    g_clear_error(&folder->error);
    g_free(folder);
}
