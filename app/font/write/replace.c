#define _GNU_SOURCE /* NOLINT: O_TMPFILE */

#include "replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

constexpr int MAX_LINKS = 40;

bool gw_fail_with_errno(GError **error)
{
    int code = errno;
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return false;
}

char *gw_follow_links(const char *path)
{
    char *target = g_canonicalize_filename(path, nullptr);
    for (int depth = 0; depth < MAX_LINKS; depth++) {
        g_autofree char *link = g_file_read_link(target, nullptr);
        if (link == nullptr)
            break;
        /* A ".." in the link leaves the folder that really holds it. */
        g_autofree char *folder = g_path_get_dirname(target), *real = realpath(folder, nullptr);
        g_free(target);
        target = g_canonicalize_filename(link, real != nullptr ? real : folder);
    }
    return target;
}

void gw_copy_permissions(int fd, const struct stat *old)
{
    /* Some disks have no permissions, and only root may give files away. */
    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t) -1, old->st_gid) != 0)
        g_debug("The owner was not kept: %s", g_strerror(errno));
    fchmod(fd, old->st_mode & ALLPERMS);
}

bool gw_fill_file(int fd, const void *data, gsize length, const struct stat *old)
{
    if (old != nullptr)
        gw_copy_permissions(fd, old);
    for (gsize done = 0; done < length;) {
        ssize_t written = write(fd, (const char *) data + done, length - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += MAX(written, 0);
    }
    return true;
}

static bool fill_and_sync(int fd, GBytes *bytes, const struct stat *old)
{
    return gw_fill_file(fd, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), old) &&
           fsync(fd) == 0;
}

/* Gives the path of a new file in @folder, or nullptr. It has no name until it is whole, so a
 * program that is killed meanwhile leaves nothing behind. */
static char *write_unnamed(const char *folder, GBytes *bytes, const struct stat *old)
{
    int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (fd < 0)
        return nullptr;
    g_autofree char *handle = g_strdup_printf("/proc/self/fd/%d", fd);
    g_autofree char *path = g_strdup_printf("%s/" GW_TEMPORARY_PREFIX "%x", folder, g_random_int());
    bool ok = fill_and_sync(fd, bytes, old) &&
              linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    close(fd);
    return ok ? g_steal_pointer(&path) : nullptr;
}

/* The same where the disk has no such files, or they fail for a reason that this then tells. */
static char *write_named(const char *folder, GBytes *bytes, const struct stat *old, GError **error)
{
    g_autofree char *path = g_build_filename(folder, GW_TEMPORARY_NAME, nullptr);
    int fd = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, 0666);
    bool ok = (fd >= 0 && fill_and_sync(fd, bytes, old)) || gw_fail_with_errno(error);
    if (fd >= 0 && !ok)
        g_unlink(path);
    if (fd >= 0)
        close(fd);
    return ok ? g_steal_pointer(&path) : nullptr;
}

bool gw_replace_file(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *target = gw_follow_links(path), *folder = g_path_get_dirname(target);
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists ? access(target, W_OK) != 0 : errno != ENOENT)
        return gw_fail_with_errno(error);
    if (exists && !S_ISREG(old.st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR,
                            _("It is not an ordinary file"));
        return false;
    }

    g_autofree char *temporary = write_unnamed(folder, bytes, exists ? &old : nullptr);
    if (temporary == nullptr)
        temporary = write_named(folder, bytes, exists ? &old : nullptr, error);
    if (temporary == nullptr)
        return false;
    if (g_rename(temporary, target) == 0)
        return true;
    gw_fail_with_errno(error);
    g_unlink(temporary);
    return false;
}
