/* Replaces the files of an earlier export in a folder, and touches nothing else there.
 *
 * Each file ends with a comment that seals its name and contents. Only files whose seal holds are
 * ever replaced or removed, so a user's own files and edits are safe. */
#pragma once

#include <glib.h>

typedef struct GwFolder GwFolder;

/* Files go into @path and, unless it is nullptr, into its @subfolder. Errors are as in replace.h,
 * but for a GW_FONT_ERROR that names a user's file in the way. */
GwFolder *gw_folder_open(const char *path, const char *subfolder, GError **error);

/* Takes @text, which is XML or a feature file. After a failure it does nothing, and
 * gw_folder_commit() reports that. */
void gw_folder_add(GwFolder *folder, const char *name, GString *text);

/* Until this succeeds, the folder is as it was. */
bool gw_folder_commit(GwFolder *folder, GError **error);

void gw_folder_free(GwFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFolder, gw_folder_free)
