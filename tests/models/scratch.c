#include "scratch.h"

#include <glib/gstdio.h>

static char *folder;

static void remove_and_free(gpointer path)
{
    g_remove(path);
    if (path == folder)
        folder = nullptr;
    g_free(path);
}

const char *scratch_folder()
{
    if (folder == nullptr) {
        folder = g_dir_make_tmp("glyphwright-XXXXXX", nullptr);
        g_assert_nonnull(folder);
        g_test_queue_destroy(remove_and_free, folder);
    }
    return folder;
}

const char *write_scratch(const char *name, const void *contents, gssize length)
{
    char *path = g_build_filename(scratch_folder(), name, nullptr);
    g_assert_true(g_file_set_contents(path, contents, length, nullptr));
    g_test_queue_destroy(remove_and_free, path);
    return path;
}
