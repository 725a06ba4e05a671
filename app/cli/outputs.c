#include "outputs.h"

#include "assemble.h"
#include "commands.h"
#include "edited.h"
#include "export.h"
#include "publish.h"
#include "sfnt-name.h"

#include <glib/gi18n.h>

#define MAX_NAMED_DOUBTS 24

void gw_outputs_describe(GwOutputs *outputs, GOptionEntry *entries)
{
    const GOptionEntry own[GW_N_OUTPUT_OPTIONS] = {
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
        {"weight", 0, 0, G_OPTION_ARG_STRING, &outputs->weight,
         N_("Make stems thicker or thinner, from -50 to 80 per cent"), "N"},
        {"width", 0, 0, G_OPTION_ARG_STRING, &outputs->width,
         N_("Make letters wider or narrower, from -25 to 25 per cent"), "N"},
        {"slant", 0, 0, G_OPTION_ARG_STRING, &outputs->slant,
         N_("Slant letters to the right or left, from -20 to 20 degrees"), "N"},
        {"tracking", 0, 0, G_OPTION_ARG_STRING, &outputs->tracking,
         N_("Add space between letters, from -100 to 300 thousandths of an em"), "N"},
        {"license", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &outputs->licence},
    };
    memcpy(entries, own, sizeof own);
}

static gboolean check_path(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!gw_format_choose(path, NULL, &cause))
        return gw_usage_error(error, "%s", cause->message);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole), *name = g_filename_display_name(whole);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                _("%s: The folder does not exist. Create it, or choose another."), name);
    return FALSE;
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

static gboolean read_styles(GwOutputs *outputs, GError **error)
{
    const char *list = outputs->style_names != NULL ? outputs->style_names : "regular";
    g_auto(GStrv) names = g_strsplit(list, ",", 0);
    gboolean known = *names != NULL;
    for (char **name = names; *name != NULL && known; name++) {
        guint styles = styles_named(g_strstrip(*name));
        outputs->styles |= styles;
        known = styles != 0;
    }
    return known ||
           gw_usage_error(
               error, _("--styles: “%s” is not a list of regular, bold, oblique and bold-oblique."),
               list);
}

static gboolean check_text(const char *option, const char *text,
                           gboolean (*check)(const char *, GError **), GError **error)
{
    g_autoptr(GError) cause = NULL;
    return text == NULL || check(text, &cause) ||
           gw_usage_error(error, "%s: %s", option, cause->message);
}

static gboolean read_slider(const char *option, const char *text, float least, float most,
                            float *value, GError **error)
{
    if (text == NULL)
        return TRUE;
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || !(number >= least && number <= most))
        return gw_usage_error(error, _("%s: “%s” is not a number from %d to %d."), option, text,
                              (int) least, (int) most);
    *value = (float) number;
    return TRUE;
}

gboolean gw_outputs_adjust(const GwOutputs *outputs, GwAdjustment *adjustment, GError **error)
{
    GwAdjustment least = GW_MIN_ADJUSTMENT, most = GW_MAX_ADJUSTMENT;
    return read_slider("--weight", outputs->weight, least.weight, most.weight, &adjustment->weight,
                       error) &&
           read_slider("--width", outputs->width, least.width, most.width, &adjustment->width,
                       error) &&
           read_slider("--slant", outputs->slant, least.slant, most.slant, &adjustment->slant,
                       error) &&
           read_slider("--tracking", outputs->tracking, least.tracking, most.tracking,
                       &adjustment->tracking, error);
}

gboolean gw_outputs_check(GwOutputs *outputs, GError **error)
{
    for (char **path = outputs->paths; path != NULL && *path != NULL; path++)
        if (!check_path(*path, error))
            return FALSE;
    /* Font menus drop these spaces, and would then not find the font by its name. */
    if (outputs->family != NULL)
        g_strstrip(outputs->family);
    return read_styles(outputs, error) && gw_outputs_adjust(outputs, &(GwAdjustment){0}, error) &&
           check_text("--name", outputs->family, gw_family_check, error) &&
           check_text("--designer", outputs->designer, gw_credit_check, error) &&
           check_text("--copyright", outputs->copyright, gw_credit_check, error) &&
           check_text("--licence", outputs->licence, gw_credit_check, error);
}

static GStrv number_paths(char **paths, guint number)
{
    g_autofree char *label = g_strdup_printf("%u", number);
    GStrv numbered = g_strdupv(paths);
    for (char **path = numbered; number > 0 && *path != NULL; path++) {
        g_autofree char *plain = *path;
        *path = gw_export_path_with_label(plain, label);
    }
    return numbered;
}

gboolean gw_outputs_check_targets(const GwOutputs *outputs, guint number, GwProject *project,
                                  const GwGlyphSet *set, GError **error)
{
    if (outputs->paths == NULL)
        return TRUE;
    g_auto(GStrv) paths = number_paths(outputs->paths, number);
    return gw_publish_check(project, set, paths, outputs->styles, error);
}

static void print_notices(const GwGlyphSet *set)
{
    g_auto(GStrv) notices = gw_list_notices(set);
    for (char **notice = notices; *notice != NULL; notice++)
        g_printerr("%s\n", *notice);
}

static void print_doubts(const GwGlyphSet *set)
{
    g_autoptr(GPtrArray) glyphs = gw_list_edited(set, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->doubt == GW_DOUBT_NONE || gw_glyph_has_failed(glyph) ||
            ++count > MAX_NAMED_DOUBTS)
            continue;
        g_string_append(names, g_unichar_ismark(glyph->character) ? " ◌" : " ");
        g_string_append_unichar(names, glyph->character);
    }
    if (count == 0)
        return;
    g_printerr(g_dngettext(NULL, "%u glyph is doubtful and needs a look:",
                           "%u glyphs are doubtful and need a look:", count),
               count);
    g_printerr("%s%s\n", names->str, count > MAX_NAMED_DOUBTS ? " …" : "");
}

gboolean gw_outputs_write(const GwOutputs *outputs, guint number, GwProject *project, gint64 set_id,
                          GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_project_load_set(project, set_id, error);
    if (set == NULL)
        return FALSE;
    if (number <= 1)
        print_notices(set);
    print_doubts(set);
    if (outputs->paths == NULL)
        return TRUE;
    g_auto(GStrv) paths = number_paths(outputs->paths, number);
    return gw_publish(project, set, paths, outputs->styles, gw_warn, NULL, error);
}

void gw_outputs_clear(GwOutputs *outputs)
{
    g_strfreev(outputs->paths);
    g_free(outputs->family);
    g_free(outputs->designer);
    g_free(outputs->copyright);
    g_free(outputs->licence);
    g_free(outputs->style_names);
    g_free(outputs->weight);
    g_free(outputs->width);
    g_free(outputs->slant);
    g_free(outputs->tracking);
}
