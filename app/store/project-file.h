/* The designer's file as a whole: copied and replaced under SQLite's locks, since the command line
 * edits it in place. Errors are GW_PROJECT_ERROR, and name the file. */
#pragma once

#include <glib.h>

/* The length and CRC-32 of a file's contents, by which a change to them is noticed. */
typedef gint64 GwStamp;

GwStamp gw_stamp_bytes(GBytes *bytes);

/* Zero if it cannot be read. */
GwStamp gw_stamp_file(const char *path);

bool gw_project_file_is_read_only(const char *path);

/* If a program died while writing to @path, its journal is copied too, and is rolled back when the
 * copy is first read. */
bool gw_project_file_copy(const char *path, const char *copy, GError **error);

/* A file that is there must have the stamp @expected, unless that is zero. */
bool gw_project_file_replace(const char *path, GBytes *bytes, GwStamp expected, GError **error);

/* Makes the name @path outlast a power cut. */
void gw_sync_name(const char *path);
