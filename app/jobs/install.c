#include "install.h"

#include "description.h"
#include "publish.h"
#include "replace.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <hb.h>

constexpr int VENDOR_OFFSET = 58; /* in the OS/2 table */

/* A Flatpak has a data folder of its own, where no other program looks. */
static char *find_fonts_folder()
{
    if (g_getenv("FLATPAK_ID") == nullptr)
        return g_build_filename(g_get_user_data_dir(), "fonts", nullptr);
    const char *host = g_getenv("HOST_XDG_DATA_HOME");
    return host != nullptr && g_path_is_absolute(host)
               ? g_build_filename(host, "fonts", nullptr)
               : g_build_filename(g_get_home_dir(), ".local", "share", "fonts", nullptr);
}

/* Distinct for each family, and neither a path nor hidden. */
static char *name_file(const char *family)
{
    g_autofree char *escaped = g_uri_escape_string(family, " ", true);
    GString *name = g_string_new(escaped);
    g_string_replace(name, ".", "%2E", 0);
    return g_string_free(name, false);
}

static bool is_ours(const char *path)
{
    hb_blob_t *file = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(file, 0);
    hb_blob_t *table = hb_face_reference_table(face, HB_TAG('O', 'S', '/', '2'));
    unsigned length = 0;
    const char *data = hb_blob_get_data(table, &length);
    bool has_our_mark =
        length >= VENDOR_OFFSET + 4 && memcmp(data + VENDOR_OFFSET, GW_VENDOR_ID, 4) == 0;
    hb_blob_destroy(table);
    hb_face_destroy(face);
    hb_blob_destroy(file);
    return has_our_mark && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

static bool check_room(const char *path, GError **error)
{
    GStatBuf status;
    if (g_lstat(path, &status) != 0 || is_ours(path))
        return true;
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                _("%s: Glyphwright did not install this file. Move it, or rename the family."),
                name);
    return false;
}

static bool make_folder(const char *path, GError **error)
{
    if (g_mkdir_with_parents(path, 0755) == 0)
        return true;
    gw_fail_with_errno(error);
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
    return false;
}

/* Those of the earlier install's files that this one has not replaced. */
static void remove_other_styles(const char *path, guint styles)
{
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        g_autofree char *old = gw_publish_path(path, GW_WHOLE_FAMILY, style);
        /* A lone style takes the place of the regular. */
        bool is_lone = (styles & (styles - 1)) == 0;
        bool is_new = is_lone ? style == GW_FONT_REGULAR : (styles & 1U << style) != 0;
        if (!is_new && is_ours(old))
            g_unlink(old);
    }
}

char *gw_install(GwProject *project, GwGlyphSet *set, guint styles, GwWarnFunc warn, gpointer data,
                 GError **error)
{
    g_autofree char *fonts = find_fonts_folder(), *name = name_file(set->family);
    g_autofree char *folder = g_build_filename(fonts, "Glyphwright", name, nullptr);
    g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, ".ttf", nullptr);
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        g_autofree char *target = gw_publish_path(path, styles, style);
        if ((styles & 1U << style) && !check_room(target, error))
            return nullptr;
    }
    if (!make_folder(folder, error) ||
        !gw_publish(project, set, (char *[]){path, nullptr}, styles, warn, data, error))
        return nullptr;
    remove_other_styles(path, styles);
    return g_steal_pointer(&folder);
}
