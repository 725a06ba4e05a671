#include "outputs.h"

#include "assemble.h"
#include "commands.h"
#include "export.h"
#include "flaws.h"
#include "publish.h"
#include "sfnt-name.h"

#include <glib/gi18n.h>

void gw_outputs_describe(GwOutputs *outputs, GOptionEntry *entries)
{
    const GOptionEntry own[GW_N_OUTPUT_OPTIONS - GW_N_SLIDER_OPTIONS] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &outputs->paths,
         N_("Write a font (.ttf .otf .woff2 .ufo), a specimen (.pdf .png .svg) or a folder of "
            "SVGs"),
         N_("FILE")},
        {"styles", 0, 0, G_OPTION_ARG_STRING, &outputs->style_names,
         N_("Styles to write: regular (the default), bold, oblique, bold-oblique, or all"),
         N_("NAME,…")},
        {"name", 0, 0, G_OPTION_ARG_STRING, &outputs->family, N_("The font's family name"),
         N_("FAMILY")},
        {"designer", 0, 0, G_OPTION_ARG_STRING, &outputs->designer, N_("Who designed the font"),
         N_("TEXT")},
        {"copyright", 0, 0, G_OPTION_ARG_STRING, &outputs->copyright,
         N_("The font's copyright notice"), N_("TEXT")},
        {"licence", 0, 0, G_OPTION_ARG_STRING, &outputs->licence,
         N_("The font's licence; by default the OFL, or that of the font that is extended"),
         N_("TEXT")},
        {"license", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &outputs->licence},
    };
    memcpy(entries, own, sizeof own);
    gw_sliders_describe(&outputs->sliders, &entries[G_N_ELEMENTS(own)]);
}

static bool check_path(const char *path, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    if (!gw_format_choose(path, nullptr, &cause))
        return gw_usage_error(error, "%s", cause->message);
    g_autofree char *whole = g_canonicalize_filename(path, nullptr);
    g_autofree char *folder = g_path_get_dirname(whole), *name = g_filename_display_name(whole);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return true;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                _("%s: The folder does not exist. Create it, or choose another."), name);
    return false;
}

/* Zero for a name that is not known. */
static guint styles_named(const char *name)
{
    static const char *const names[GW_N_FONT_STYLES] = {"regular", "bold", "oblique",
                                                        "bold-oblique"};
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++)
        if (g_ascii_strcasecmp(name, names[style]) == 0)
            return 1U << style;
    return g_ascii_strcasecmp(name, "all") == 0 ? GW_WHOLE_FAMILY : 0;
}

static bool read_styles(GwOutputs *outputs, GError **error)
{
    const char *list = outputs->style_names != nullptr ? outputs->style_names : "regular";
    g_auto(GStrv) names = g_strsplit(list, ",", 0);
    bool known = *names != nullptr;
    for (char **name = names; *name != nullptr && known; name++) {
        guint styles = styles_named(g_strstrip(*name));
        outputs->styles |= styles;
        known = styles != 0;
    }
    return known ||
           gw_usage_error(
               error, _("--styles: “%s” is not a list of regular, bold, oblique and bold-oblique."),
               list);
}

static bool check_text(const char *option, const char *text, bool (*check)(const char *, GError **),
                       GError **error)
{
    g_autoptr(GError) cause = nullptr;
    return text == nullptr || check(text, &cause) ||
           gw_usage_error(error, "%s: %s", option, cause->message);
}

bool gw_outputs_check(GwOutputs *outputs, GError **error)
{
    for (char **path = outputs->paths; path != nullptr && *path != nullptr; path++)
        if (!check_path(*path, error))
            return false;
    /* Font menus drop these spaces, and would then not find the font by its name. */
    if (outputs->family != nullptr)
        g_strstrip(outputs->family);
    return read_styles(outputs, error) &&
           gw_sliders_read(&outputs->sliders, &(GwAdjustment){}, error) &&
           check_text("--name", outputs->family, gw_family_check, error) &&
           check_text("--designer", outputs->designer, gw_credit_check, error) &&
           check_text("--copyright", outputs->copyright, gw_credit_check, error) &&
           check_text("--licence", outputs->licence, gw_credit_check, error);
}

static GStrv number_paths(char **paths, guint number)
{
    g_autofree char *label = g_strdup_printf("%u", number);
    GStrv numbered = g_strdupv(paths);
    for (char **path = numbered; number > 0 && *path != nullptr; path++) {
        g_autofree char *plain = *path;
        *path = gw_export_path_with_label(plain, label);
    }
    return numbered;
}

bool gw_outputs_check_targets(const GwOutputs *outputs, guint number, GwProject *project,
                              const GwGlyphSet *set, GError **error)
{
    if (outputs->paths == nullptr)
        return true;
    g_auto(GStrv) paths = number_paths(outputs->paths, number);
    return gw_publish_check(project, set, paths, outputs->styles, error);
}

static void print_notices(const GwGlyphSet *set)
{
    g_auto(GStrv) notices = gw_list_notices(set);
    for (char **notice = notices; *notice != nullptr; notice++)
        g_printerr("%s\n", *notice);
}

bool gw_outputs_write(const GwOutputs *outputs, guint number, GwProject *project, gint64 set_id,
                      GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, set_id, error);
    if (set == nullptr)
        return false;
    if (number <= 1)
        print_notices(set);
    gw_sliders_tell_others(&outputs->sliders, &set->edits->adjustment);
    gw_tell_doubts(set, gw_warn, nullptr);
    if (outputs->paths == nullptr)
        return true;
    g_auto(GStrv) paths = number_paths(outputs->paths, number);
    return gw_publish(project, set, paths, outputs->styles, gw_warn, nullptr, error);
}

void gw_outputs_clear(GwOutputs *outputs)
{
    g_strfreev(outputs->paths);
    g_free(outputs->family);
    g_free(outputs->designer);
    g_free(outputs->copyright);
    g_free(outputs->licence);
    g_free(outputs->style_names);
    gw_sliders_clear(&outputs->sliders);
}
