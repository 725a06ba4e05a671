#include "export.h"

#include "assemble.h"
#include "font-error.h"
#include "ttf.h"

#include <glib/gi18n-lib.h>

gboolean gw_export_check_format(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file), *lower = g_ascii_strdown(name, -1);
    if (g_str_has_suffix(lower, ".ttf"))
        return TRUE;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                _("%s: Fonts are exported as TrueType. End the name with .ttf."), name);
    return FALSE;
}

static gboolean replace(GFile *file, GBytes *bytes, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    /* GIO's own replace falls back to overwriting in place, which a full disk would cut short. */
    const char *path = g_file_peek_path(file);
    g_autoptr(GError) cause = NULL;
    if (path != NULL && g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                            (gssize) g_bytes_get_size(bytes), &cause))
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                _("%s: The file cannot be written (%s). Choose another folder."), name,
                cause != NULL ? cause->message : _("it is not on this computer"));
    return FALSE;
}

gboolean gw_export(const GwGlyphSet *set, GFile *file, GError **error)
{
    if (!gw_export_check_format(file, error))
        return FALSE;
    if (set->glyphs->len == 0) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The font was cancelled before it had a glyph. Draw it again."));
        return FALSE;
    }
    g_autoptr(GwFont) font = gw_assemble(set, GW_FONT_REGULAR);
    g_autoptr(GBytes) bytes = gw_ttf_new(font, error);
    return bytes != NULL && replace(file, bytes, error);
}

gboolean gw_export_project(GwProject *project, GFile *file, GError **error)
{
    /* It is saved there already, and replacing its file would cut it off from later changes. */
    if (g_file_peek_path(file) != NULL && gw_project_is_at(project, g_file_peek_path(file)))
        return TRUE;
    g_autoptr(GBytes) contents = gw_project_serialise(project, error);
    return contents != NULL && replace(file, contents, error);
}
