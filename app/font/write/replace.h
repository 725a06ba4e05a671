/* Writes a file so that it is replaced whole or left as it was. Errors are G_FILE_ERROR, and their
 * messages only give the cause. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

#define GW_TEMPORARY_PREFIX ".glyphwright-"

/* For g_mkstemp() and g_mkdtemp(). */
#define GW_TEMPORARY_NAME GW_TEMPORARY_PREFIX "XXXXXX"

/* Writes through symbolic links, and keeps the permissions of a file that was there. */
bool gw_replace_file(const char *path, GBytes *bytes, GError **error);

/* The absolute path that @path leads to, whether or not anything is there yet. */
char *gw_follow_links(const char *path);

/* Writes to the new file @fd, and gives it the permissions of @old, which may be nullptr. */
bool gw_fill_file(int fd, const void *data, gsize length, const struct stat *old);

/* Gives @fd the permissions and, where that is allowed, the owner and group of @old. */
void gw_copy_permissions(int fd, const struct stat *old);

/* Sets @error from errno, and returns false. */
bool gw_fail_with_errno(GError **error);
