#include "commands.h"

#include "charset.h"
#include "font-error.h"
#include "fonts.h"
#include "import.h"
#include "keyword-options.h"
#include "languages.h"

#include <glib/gi18n.h>

typedef struct {
    char **references;
    char *characters, *charsets, *languages, *seed, *device, *project;
    gboolean keeps_going; /* as GOption writes it */
    GwKeywordOptions words;
    GwOutputs outputs;
} Options;

static void clear_options(Options *options)
{
    g_strfreev(options->references);
    g_free(options->characters);
    g_free(options->charsets);
    g_free(options->languages);
    g_free(options->seed);
    g_free(options->device);
    g_free(options->project);
    gw_keyword_options_clear(&options->words);
    gw_outputs_clear(&options->outputs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static bool parse(char ***arguments, Options *options, GError **error)
{
    GOptionEntry entries[] = {
        [GW_N_KEYWORD_OPTIONS +
         GW_N_OUTPUT_OPTIONS] = {"ref", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->references,
                                 N_("A font, a folder or a picture; TEXT says what a picture "
                                    "shows, in reading order, or "
                                    "which letters to take from a font"),
                                 N_("[TEXT=]FILE")},
        {"keep-going", 0, 0, G_OPTION_ARG_NONE, &options->keeps_going,
         N_("Pass over references that cannot be used, rather than fail"), nullptr},
        {"chars", 0, 0, G_OPTION_ARG_STRING, &options->characters, N_("The characters to draw"),
         N_("TEXT")},
        {"charset", 0, 0, G_OPTION_ARG_STRING, &options->charsets,
         N_("Sets to draw: ascii (the default), latin, greek, cyrillic, kana, hangul, hanzi"),
         N_("NAME,…")},
        {"language", 0, 0, G_OPTION_ARG_STRING, &options->languages,
         N_("Draw what these languages need, such as pl, el or pt-BR"), N_("TAG,…")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
         N_("Decides what keywords give, and among more than eight references"), "N"},
        {"device", 0, 0, G_OPTION_ARG_STRING, &options->device,
         N_("Part of a Vulkan device's name, or its UUID"), N_("NAME")},
        {"project", 0, 0, G_OPTION_ARG_FILENAME, &options->project,
         N_("Add the result to this project, which is created if need be"), N_("FILE")},
        {},
    };
    gw_keyword_options_describe(&options->words, entries);
    gw_outputs_describe(&options->outputs, &entries[GW_N_KEYWORD_OPTIONS]);
    if (!gw_parse_options(arguments, nullptr, entries, error))
        return false;
    if (options->references == nullptr && options->words.keywords == nullptr)
        return gw_usage_error(error, _("Give --keywords, or at least one reference with --ref."));
    if (options->outputs.paths == nullptr && options->project == nullptr)
        return gw_usage_error(error, _("Say where the result goes with -o or --project."));
    return gw_outputs_check(&options->outputs, error);
}

static bool add_charsets(const char *list, GString *characters, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list, ",", 0);
    bool known = *names != nullptr;
    for (char **name = names; *name != nullptr && known; name++)
        known = gw_charset_append(g_strstrip(*name), characters);
    return known || gw_usage_error(error,
                                   _("“%s” is not a list of ascii, latin, greek, cyrillic, kana, "
                                     "hangul and hanzi."),
                                   list);
}

static bool add_languages(const char *list, GString *characters, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    return gw_languages_append(list, characters, &cause) ||
           gw_usage_error(error, "--language: %s", cause->message);
}

static bool list_characters(const Options *options, GString *characters, GError **error)
{
    if (options->characters != nullptr) {
        g_autoptr(GArray) drawable = gw_characters_parse(options->characters);
        if (drawable->len == 0)
            return gw_usage_error(error, _("--chars holds no character to draw."));
        g_string_append(characters, options->characters);
    }
    if ((options->charsets != nullptr && !add_charsets(options->charsets, characters, error)) ||
        (options->languages != nullptr && !add_languages(options->languages, characters, error)))
        return false;
    return characters->len > 0 || gw_charset_append("ascii", characters);
}

static GwGlyphSet *describe_set(const Options *options, GError **error)
{
    g_autoptr(GString) characters = g_string_new(nullptr);
    if (!list_characters(options, characters, error))
        return nullptr;
    guint seed = 0;
    if (!gw_read_number("--seed", options->seed, 0, G_MAXUINT32, &seed, error))
        return nullptr;
    const GwOutputs *names = &options->outputs;
    GwGlyphSet *set = gw_glyph_set_new(names->family != nullptr ? names->family : GW_DEFAULT_FAMILY,
                                       characters->str, seed);
    gw_glyph_set_credit(set, names->designer, names->copyright, names->licence);
    return set;
}

/* Both the text and the file's name may hold "=", so the first one that leaves a file parts them.
 * Where none does, the last is likeliest to give a name that the user knows. */
static const char *find_separator(const char *argument)
{
    if (*argument == '\0' || g_file_test(argument, G_FILE_TEST_EXISTS))
        return nullptr;
    const char *equals = strchr(argument + 1, '=');
    while (equals != nullptr && !g_file_test(equals + 1, G_FILE_TEST_EXISTS) &&
           strchr(equals + 1, '=') != nullptr)
        equals = strchr(equals + 1, '=');
    return equals;
}

static void on_rejected(const GError *error, gpointer count)
{
    gw_warn(error->message, nullptr);
    ++*(guint *) count;
}

/* Names every reference that cannot be used, so that one run shows all that needs mending. */
static bool import_references(const Options *options, GwGlyphSet *set, GError **error)
{
    guint rejected = 0;
    for (char **argument = options->references; argument != nullptr && *argument != nullptr;
         argument++) {
        const char *equals = find_separator(*argument);
        g_autofree char *text =
            equals != nullptr ? g_utf8_make_valid(*argument, equals - *argument) : nullptr;
        g_autoptr(GFile) file = g_file_new_for_path(equals != nullptr ? equals + 1 : *argument);
        g_autoptr(GError) cause = nullptr;
        if (!gw_read_sources(file, text, set->sources, on_rejected, &rejected, nullptr, &cause))
            on_rejected(cause, &rejected);
    }
    if (!gw_import_observed(set, &(GwImportObserver){on_rejected, gw_warn, &rejected}, nullptr,
                            error))
        return false;
    if (rejected == 0 || (options->keeps_going && set->sources->len > 0))
        return true;
    g_set_error_literal(
        error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
        set->sources->len > 0
            ? _("No font was made. To make it from the other references, add --keep-going.")
            : _("No font was made, as no reference could be used."));
    return false;
}

bool gw_command_generate(char ***arguments, GError **error)
{
    g_auto(Options) options = {};
    g_autoptr(GwGlyphSet) set =
        parse(arguments, &options, error) ? describe_set(&options, error) : nullptr;
    GwOrder order = {options.device, options.project, &options.outputs};
    if (set == nullptr ||
        !gw_keyword_options_read(&options.words, &order.brief, &order.candidates, error))
        return false;
    return gw_sliders_read(&options.outputs.sliders, &set->edits->adjustment, error) &&
           import_references(&options, set, error) && gw_make_fonts(&order, set, error);
}
