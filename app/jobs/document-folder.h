/* The folders that hold working copies, one each. A program holds one by a lock, which the system
 * releases however that program ends. Blocking. */
#pragma once

#include <glib.h>

typedef struct {
    char *path;
    char *copy; /* the working copy in it, which may not exist */
    int lock;
} GwWorkFolder;

/* A path in Glyphwright's data folder. */
char *gw_data_path(const char *name);

/* Keeps other threads and programs from the lists of folders and of recent projects until it is
 * freed, and makes the data folder. Whoever makes, claims or labels a folder needs it. */
typedef struct GwDataLock GwDataLock;
GwDataLock *gw_data_lock_new();
void gw_data_lock_free(GwDataLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDataLock, gw_data_lock_free)

GwWorkFolder *gw_work_folder_new(GError **error);

/* That of @copy, or nullptr if it is held, gone, or no such folder. */
GwWorkFolder *gw_work_folder_claim(const char *copy);

/* Each lets go of it. */
void gw_work_folder_free(GwWorkFolder *folder);
void gw_work_folder_remove(GwWorkFolder *folder);

/* An array that owns the path of the copy of each folder. */
GPtrArray *gw_work_folder_list_copies();

/* Tells other programs which of the designer's files it is for. */
void gw_work_folder_label(GwWorkFolder *folder, const char *original);

/* That of the folder of @copy, or nullptr. */
char *gw_work_folder_read_label(const char *copy);

/* Whether a folder that is held, other than @own, is for the file @original. */
bool gw_work_folder_is_held_for(const char *original, const GwWorkFolder *own);
