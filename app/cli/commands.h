/* The commands of glyphwright-cli. Each gets the arguments from its own name on, and returns
 * false with @error set; an error in the domain G_OPTION_ERROR or GW_PROMPT_ERROR
 * means wrong usage. */
#pragma once

#include <gio/gio.h>

bool gw_command_generate(char ***arguments, GError **error);
bool gw_command_export(char ***arguments, GError **error);
bool gw_command_devices(char ***arguments, GError **error);
bool gw_command_bench(char ***arguments, GError **error);

/* Leaves in @arguments the command's name and the operand, if @operand names one. */
bool gw_parse_options(char ***arguments, const char *operand, const GOptionEntry *entries,
                      GError **error);

/* Reads the @text of @option into @number, which stays as it is if there is no text. */
bool gw_read_number(const char *option, const char *text, guint least, guint most, guint *number,
                    GError **error);

[[gnu::format(printf, 2, 3)]]
bool gw_usage_error(GError **error, const char *format, ...);

/* Prints a line on standard error. It serves as a GwWarnFunc. */
void gw_warn(const char *message, gpointer unused);
