#include "export.h"

#include "font-error.h"
#include "otf.h"
#include "replace.h"
#include "sfnt-name.h"
#include "specimen.h"
#include "svg-glyphs.h"
#include "ttf.h"
#include "ufo.h"
#include "woff2.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const struct {
    const char *ending, *title;
    GBytes *(*encode)(const GwFont *font, GError **error);
    bool (*write_folder)(const GwFont *font, const char *path, GError **error);
} formats[GW_N_FORMATS] = {
    [GW_FORMAT_TTF] = {".ttf", N_("TrueType (TTF)"), gw_ttf_new},
    [GW_FORMAT_OTF] = {".otf", N_("OpenType (OTF)"), gw_otf_new},
    [GW_FORMAT_WOFF2] = {".woff2", N_("Web font (WOFF2)"), gw_woff2_new},
    [GW_FORMAT_UFO] = {".ufo", N_("Editor source (UFO)"), nullptr, gw_ufo_write},
    [GW_FORMAT_SVG_GLYPHS] = {"", N_("Folder of SVG glyphs"), nullptr, gw_svg_glyphs_write},
    [GW_FORMAT_PDF_SPECIMEN] = {".pdf", N_("PDF specimen"), gw_specimen_pdf_new},
    [GW_FORMAT_PNG_SPECIMEN] = {".png", N_("PNG specimen"), gw_specimen_png_new},
    [GW_FORMAT_SVG_SPECIMEN] = {".svg", N_("SVG specimen"), gw_specimen_svg_new},
};

const char *gw_format_get_ending(GwFormat format)
{
    return formats[format].ending;
}

const char *gw_format_get_title(GwFormat format)
{
    return _(formats[format].title);
}

bool gw_format_is_folder(GwFormat format)
{
    return formats[format].write_folder != nullptr;
}

/* GW_N_FORMATS for an unknown ending. */
static GwFormat format_of(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, nullptr);
    const char *dot = strrchr(strrchr(whole, '/'), '.');
    GwFormat format = 0;
    while (format < GW_N_FORMATS &&
           g_ascii_strcasecmp(dot != nullptr ? dot : "", formats[format].ending) != 0)
        format++;
    bool is_folder = g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR);
    return is_folder && format != GW_FORMAT_UFO ? GW_FORMAT_SVG_GLYPHS : format;
}

bool gw_format_choose(const char *path, GwFormat *format, GError **error)
{
    GwFormat found = format_of(path);
    if (found == GW_N_FORMATS || *path == '\0') {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                    _("%s: The ending names no format. Use .ttf, .otf, .woff2 or .ufo for a font, "
                      ".pdf, .png or .svg for a specimen, or / for a folder of SVG glyphs."),
                    name);
        return false;
    }
    if (format != nullptr)
        *format = found;
    return true;
}

char *gw_export_path_with_label(const char *path, const char *label)
{
    g_autofree char *whole = g_canonicalize_filename(path, nullptr);
    if (format_of(path) == GW_FORMAT_SVG_GLYPHS)
        return g_strconcat(whole, g_file_test(path, G_FILE_TEST_IS_DIR) ? "/" : "-", label, "/",
                           nullptr);
    const char *ending = strrchr(whole, '.');
    return g_strdup_printf("%.*s-%s%s", (int) (ending - whole), whole, label, ending);
}

/* Takes @cause, and returns false. */
static bool report(GFile *file, GError *cause, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    if (cause->domain != G_FILE_ERROR) {
        g_propagate_prefixed_error(error, cause, "%s: ", name);
        return false;
    }
    g_set_error(error, G_IO_ERROR, g_io_error_from_file_error(cause->code),
                cause->code == G_FILE_ERROR_NOSPC
                    ? _("%s: The file cannot be written (%s). Make room, or choose another disk.")
                    : _("%s: The file cannot be written (%s). Choose another name or folder."),
                name, cause->message);
    g_error_free(cause);
    return false;
}

static bool write_font(const GwFont *font, GwFormat format, const char *path, GError **error)
{
    if (!gw_family_check(font->info.family, error))
        return false;
    if (gw_format_is_folder(format))
        return formats[format].write_folder(font, path, error);
    g_autoptr(GBytes) bytes = formats[format].encode(font, error);
    return bytes != nullptr && gw_replace_file(path, bytes, error);
}

bool gw_export_font(const GwFont *font, const char *path, GError **error)
{
    GwFormat format = GW_FORMAT_TTF;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GError *cause = nullptr;
    return gw_format_choose(path, &format, error) &&
           (write_font(font, format, g_file_peek_path(file), &cause) || report(file, cause, error));
}
