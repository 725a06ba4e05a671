#include "publish.h"

#include "assemble.h"
#include "description.h"
#include "export.h"
#include "exports.h"
#include "flaws.h"
#include "font-error.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

bool gw_credit_check(const char *text, GError **error)
{
    bool is_plain = g_utf8_validate(text, -1, nullptr) && strlen(text) <= GW_MAX_CREDIT_BYTES;
    for (const char *c = text; is_plain && *c != '\0'; c = g_utf8_next_char(c))
        is_plain = !g_unichar_iscntrl(g_utf8_get_char(c)) || strchr("\t\n\r", *c) != nullptr;
    if (!is_plain)
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                    _("The text must be plain UTF-8 of at most %d bytes."), GW_MAX_CREDIT_BYTES);
    return is_plain;
}

char *gw_publish_path(const char *path, guint styles, GwFontStyle style)
{
    if (style == GW_FONT_REGULAR || styles == 1U << style)
        return g_strdup(path);
    g_autoptr(GString) label = g_string_new(gw_font_style_get_linking_name(style));
    g_string_replace(label, " ", "", 0);
    g_autoptr(GRegex) regular = g_regex_new("-Regular(?=(\\.\\w+)?/?$)", G_REGEX_RAW, 0, nullptr);
    g_autofree char *stem = g_regex_replace_literal(regular, path, -1, 0, "", 0, nullptr);
    return gw_export_path_with_label(stem, label->str);
}

static bool file_holds(const char *path, GBytes *bytes)
{
    GStatBuf status;
    gsize size = 0;
    g_autofree char *contents = nullptr;
    return g_stat(path, &status) == 0 && (gsize) status.st_size == g_bytes_get_size(bytes) &&
           g_file_get_contents(path, &contents, &size, nullptr) &&
           size == g_bytes_get_size(bytes) &&
           memcmp(contents, g_bytes_get_data(bytes, nullptr), size) == 0;
}

/* A project does not know where its references lie, so they are told by their contents. */
static bool check_target(GwProject *project, const GwGlyphSet *set, const char *path,
                         GError **error)
{
    bool is_reference = false;
    for (guint i = 0; i < set->sources->len && !is_reference; i++)
        is_reference = file_holds(path, ((GwSource *) set->sources->pdata[i])->bytes);
    if (!is_reference && !gw_project_is_at(project, path))
        return true;
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                is_reference
                    ? _("%s: This is one of the font’s references, and would be lost. "
                        "Choose another name.")
                    : _("%s: This is the project, and would be lost. Choose another name."),
                name);
    return false;
}

bool gw_publish_check(GwProject *project, const GwGlyphSet *set, char *const *paths, guint styles,
                      GError **error)
{
    for (; *paths != nullptr; paths++) {
        for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
            g_autofree char *path = gw_publish_path(*paths, styles, style);
            if ((styles & 1U << style) && !check_target(project, set, path, error))
                return false;
        }
    }
    return true;
}

/* Counts the files in @written, even if a later one fails. */
static bool write_style(const GwGlyphSet *set, char *const *paths, guint styles, GwFontStyle style,
                        guint *written, GError **error)
{
    g_autoptr(GwFont) font = gw_assemble(set, style, error);
    if (font == nullptr)
        return false;
    for (; *paths != nullptr; paths++, ++*written) {
        g_autofree char *path = gw_publish_path(*paths, styles, style);
        if (!gw_export_font(font, path, error))
            return false;
    }
    return true;
}

/* The fonts are good even where the project is read-only. */
static void record(GwProject *project, const GwGlyphSet *set, GwWarnFunc warn, gpointer data)
{
    g_autoptr(GError) cause = nullptr;
    if (gw_project_add_export(project, set, &cause))
        return;
    g_autofree char *message = g_strdup_printf(
        _("The font was exported, but the next will have the same version. %s"), cause->message);
    warn(message, data);
}

bool gw_publish(GwProject *project, GwGlyphSet *set, char *const *paths, guint styles,
                GwWarnFunc warn, gpointer data, GError **error)
{
    if (set->glyphs->len == 0) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The font was cancelled before it had a glyph. Draw it again."));
        return false;
    }
    if (!gw_publish_check(project, set, paths, styles, error) ||
        !gw_project_next_revision(project, &set->revision, error))
        return false;
    bool is_reproducible = g_getenv("SOURCE_DATE_EPOCH") != nullptr, ok = true;
    if (is_reproducible && set->revision > 0)
        set->revision--;

    guint written = 0;
    for (GwFontStyle style = 0; ok && style < GW_N_FONT_STYLES; style++)
        if (styles & 1U << style)
            ok = write_style(set, paths, styles, style, &written, error);
    if (written > 0)
        gw_tell_blanks(set, warn, data);
    if (written > 0 && !is_reproducible)
        record(project, set, warn, data);
    return ok;
}
