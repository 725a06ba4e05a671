#include "commands.h"

#include "process.h"
#include "prompt.h"

#include <glib/gi18n.h>
#include <locale.h>

constexpr int EXIT_USAGE = 2;

static const struct {
    const char *name;
    bool (*run)(char ***arguments, GError **error);
    const char *summary;
} commands[] = {
    {"generate", gw_command_generate, N_("Make a font from keywords or a few reference letters")},
    {"export", gw_command_export, N_("Write a font from a project")},
    {"devices", gw_command_devices, N_("List the Vulkan devices, the default first")},
    {"bench", gw_command_bench, N_("Time the models on a device")},
};

void gw_warn(const char *message, gpointer)
{
    g_printerr("glyphwright-cli: %s\n", message);
}

bool gw_usage_error(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error,
                      g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, values));
    va_end(values);
    return false;
}

bool gw_parse_options(char ***arguments, const char *operand, const GOptionEntry *entries,
                      GError **error)
{
    g_autofree char *usage = g_strjoin(" ", g_get_prgname(), (*arguments)[0], nullptr);
    g_set_prgname(usage);
    g_autoptr(GOptionContext) context = g_option_context_new(operand);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;
    guint expected = operand != nullptr ? 2 : 1;
    if (g_strv_length(*arguments) < expected)
        return gw_usage_error(error, _("Give the %s."), operand);
    if (g_strv_length(*arguments) > expected) {
        g_autofree char *extra = g_utf8_make_valid((*arguments)[expected], -1);
        return gw_usage_error(error, _("“%s” is not expected here."), extra);
    }
    return true;
}

bool gw_read_number(const char *option, const char *text, guint least, guint most, guint *number,
                    GError **error)
{
    guint64 value = *number;
    g_autoptr(GError) cause = nullptr;
    if (text != nullptr && !g_ascii_string_to_unsigned(text, 10, least, most, &value, &cause))
        return gw_usage_error(error, "%s: %s", option, cause->message);
    *number = value;
    return true;
}

static void print_help()
{
    g_print("%s\n\n", _("Usage: glyphwright-cli COMMAND [OPTION…]"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_print("  %-10s %s\n", commands[i].name, _(commands[i].summary));
    g_print("\n%s\n", _("“glyphwright-cli COMMAND --help” lists a command's options."));
}

static bool run(char ***arguments, GError **error)
{
    const char *name = (*arguments)[0];
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_strcmp0(name, commands[i].name) == 0)
            return commands[i].run(arguments, error);
    if (g_strcmp0(name, "--version") == 0)
        g_print("glyphwright-cli %s\n", GW_VERSION);
    else if (g_strcmp0(name, "--help") == 0 || g_strcmp0(name, "-h") == 0)
        print_help();
    else
        return gw_usage_error(error, _("Give a command: generate, export, devices or bench."));
    return true;
}

int main(int, char **argv)
{
    gw_set_up_process();
    /* Arguments and messages are UTF-8 even in the C locale of a build server. */
    (void) setlocale(LC_CTYPE, "C.UTF-8");
    g_set_prgname("glyphwright-cli");

    g_auto(GStrv) arguments = g_strdupv(argv + 1);
    g_autoptr(GError) error = nullptr;
    if (run(&arguments, &error))
        return EXIT_SUCCESS;
    gw_warn(error->message, nullptr);
    if (error->domain != G_OPTION_ERROR && error->domain != GW_PROMPT_ERROR)
        return EXIT_FAILURE;
    g_printerr(_("Try “%s --help”.\n"), g_get_prgname());
    return EXIT_USAGE;
}
