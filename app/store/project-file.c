#include "project-file.h"

#include "project-private.h"
#include "replace.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <zlib.h>

constexpr int CHUNK_SIZE = 1 << 16;

/* Where SQLite keeps what belongs to a database and is not yet, or should not be, in its file. */
static const char *const journal_endings[] = {"-journal", "-wal"};

static GwStamp stamp_of(guint64 length, guint32 crc)
{
    return (GwStamp) (length << 32 | crc);
}

GwStamp gw_stamp_bytes(GBytes *bytes)
{
    gsize length = 0;
    const guchar *data = g_bytes_get_data(bytes, &length);
    return stamp_of(length, crc32_z(0, data, length));
}

static GwStamp read_stamp(int fd)
{
    g_autofree guchar *chunk = g_malloc(CHUNK_SIZE);
    guint64 length = 0;
    guint32 crc = 0;
    for (ssize_t count = 0; (count = read(fd, chunk, CHUNK_SIZE)) > 0; length += count)
        crc = crc32_z(crc, chunk, count);
    return stamp_of(length, crc);
}

GwStamp gw_stamp_file(const char *path)
{
    int fd = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (fd < 0)
        return 0;
    GwStamp stamp = read_stamp(fd);
    close(fd);
    return stamp;
}

/* Root may write to anything, but should respect the designer's wish too. */
bool gw_project_file_is_read_only(const char *path)
{
    GStatBuf file;
    return g_stat(path, &file) == 0 && ((file.st_mode & 0222) == 0 || g_access(path, W_OK) != 0);
}

void gw_sync_name(const char *path)
{
    /* Not every file system can, and the portal's folders cannot. */
    g_autofree char *folder = g_path_get_dirname(path);
    int fd = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

/* The file stays locked by @sql until @file is freed. Gives SQLite's result. */
static int lock(GwProject *file, const char *target, int flags, const char *sql)
{
    int result = gw_project_connect(file, target, flags);
    return result != SQLITE_OK ? result : sqlite3_exec(file->db, sql, nullptr, nullptr, nullptr);
}

static bool copy_part(const char *from, const char *to, const char *ending)
{
    g_autofree char *source_path = g_strconcat(from, ending, nullptr);
    g_autofree char *copy_path = g_strconcat(to, ending, nullptr);
    g_autoptr(GFile) part = g_file_new_for_path(source_path), copy = g_file_new_for_path(copy_path);
    return (*ending != '\0' && !g_file_test(source_path, G_FILE_TEST_IS_REGULAR)) ||
           g_file_copy(part, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, nullptr, nullptr, nullptr,
                       nullptr);
}

bool gw_project_file_copy(const char *path, const char *copy, GError **error)
{
    g_autoptr(GwProject) file = gw_project_new_unconnected(path);
    g_autofree char *target = gw_follow_links(path);
    if (!g_file_test(target, G_FILE_TEST_IS_REGULAR) || g_access(target, R_OK) != 0)
        return gw_project_check(file, SQLITE_CANTOPEN, error);
    /* The lock also fails beside a dead program's journal, and on disks that have no locks. */
    int locked = lock(file, target, SQLITE_OPEN_READONLY, "BEGIN; PRAGMA schema_version");
    if (locked == SQLITE_BUSY || locked == SQLITE_NOTADB)
        return gw_project_check(file, locked, error);

    /* The database goes last, as closing it in any way drops this process's locks on it. */
    bool ok = true;
    for (guint i = 0; ok && i < G_N_ELEMENTS(journal_endings); i++)
        ok = copy_part(target, copy, journal_endings[i]);
    return (ok && copy_part(target, copy, "")) ||
           gw_project_fail(file, GW_PROJECT_ERROR_FULL, error,
                           _("No working copy could be made. Check that the disk that holds your "
                             "home folder is not full, and that the file can be read."));
}

/* GFileError has no code for several of errno's values. */
static bool is_cause(const GError *cause, int number)
{
    return g_str_equal(cause->message, g_strerror(number));
}

static bool explain(GwProject *file, const GError *cause, GError **error)
{
    if (is_cause(cause, ENOSPC) || is_cause(cause, EDQUOT) || is_cause(cause, EFBIG))
        return gw_project_fail(file, GW_PROJECT_ERROR_FULL, error,
                               _("The disk is full, so the project was not saved. Free some "
                                 "space, or save it to another disk."));
    if (is_cause(cause, ENOENT))
        return gw_project_fail(file, GW_PROJECT_ERROR_ACCESS, error,
                               _("Its folder is no longer there, so the project was not saved. "
                                 "Save it to another."));
    return gw_project_fail(file, GW_PROJECT_ERROR_ACCESS, error,
                           _("The project was not saved (%s). Choose another name or folder."),
                           cause->message);
}

/* Space is claimed first, so that a full disk leaves the file as it was. */
static bool overwrite(int fd, GBytes *bytes, GError **error)
{
    gsize length = 0;
    const void *data = g_bytes_get_data(bytes, &length);
    off_t old_length = lseek(fd, 0, SEEK_END);
    int failure = posix_fallocate(fd, 0, (off_t) length);
    if (failure != 0) {
        if (ftruncate(fd, old_length) == 0)
            errno = failure;
        return gw_fail_with_errno(error);
    }
    return (lseek(fd, 0, SEEK_SET) == 0 && gw_fill_file(fd, data, length, nullptr) &&
            ftruncate(fd, (off_t) length) == 0 && fsync(fd) == 0) ||
           gw_fail_with_errno(error);
}

/* Where a sandbox grants the file and not its folder, it can only be written in place. */
static bool write_file(GwProject *file, const char *target, int fd, GBytes *bytes, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    if (gw_replace_file(target, bytes, &cause)) {
        gw_sync_name(target);
        return true;
    }
    if (fd >= 0 && (is_cause(cause, EACCES) || is_cause(cause, EPERM) || is_cause(cause, EROFS) ||
                    is_cause(cause, EBUSY))) {
        g_clear_error(&cause);
        if (overwrite(fd, bytes, &cause))
            return true;
    }
    return explain(file, cause, error);
}

/* SQLite would play the old file's journal into the new one. @locked is how locking that went:
 * success has rolled any journal back, while after most failures the old file still needs it. */
static bool remove_journals(GwProject *file, const char *target, int locked, GError **error)
{
    bool is_needed = locked != SQLITE_OK && locked != SQLITE_NOTADB && locked != SQLITE_CORRUPT;
    for (guint i = 0; i < G_N_ELEMENTS(journal_endings); i++) {
        g_autofree char *journal = g_strconcat(target, journal_endings[i], nullptr);
        if (g_file_test(journal, G_FILE_TEST_EXISTS) && (is_needed || g_unlink(journal) != 0))
            return gw_project_fail(file, GW_PROJECT_ERROR_ACCESS, error,
                                   _("Another program left the file half written. Save the "
                                     "project under another name."));
    }
    return true;
}

static bool check_unchanged(GwProject *file, int fd, GwStamp expected, GError **error)
{
    return fd < 0 || expected == 0 || read_stamp(fd) == expected ||
           gw_project_fail(file, GW_PROJECT_ERROR_CHANGED, error,
                           _("Another program has changed the file since it was opened. Save the "
                             "project under another name to keep both."));
}

bool gw_project_file_replace(const char *path, GBytes *bytes, GwStamp expected, GError **error)
{
    g_autoptr(GwProject) file = gw_project_new_unconnected(path);
    g_autofree char *target = gw_follow_links(path);
    if (gw_project_file_is_read_only(target))
        return gw_project_fail(file, GW_PROJECT_ERROR_READ_ONLY, error,
                               _("The file is read-only. Save the project under another name."));
    bool exists = g_file_test(target, G_FILE_TEST_IS_REGULAR);
    int locked = exists ? lock(file, target, SQLITE_OPEN_READWRITE, "BEGIN EXCLUSIVE") : SQLITE_OK;
    if (locked == SQLITE_BUSY)
        return gw_project_check(file, locked, error);

    /* Closing this drops the lock, so it stays open to the end. */
    int fd = exists ? g_open(target, O_RDWR | O_CLOEXEC, 0) : -1;
    bool ok = check_unchanged(file, fd, expected, error) &&
              remove_journals(file, target, locked, error) &&
              write_file(file, target, fd, bytes, error);
    if (fd >= 0)
        close(fd);
    return ok;
}
