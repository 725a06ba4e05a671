/* A UFO's property lists and glyphs. Each file is a form feed, a line with its path, and its text.
 */
#include "fuzz.h"
#include "text.h"
#include "ufo-compile.h"

static GBytes *load(const char *path, gpointer files, GError **error)
{
    GwText rest = *(GwText *) files;
    g_autofree char *heading = g_strdup_printf("\f%s\n", path);
    if (!gw_text_pass(&rest, heading)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "missing");
        return nullptr;
    }
    GwText file = gw_text_take_until(&rest, "\f");
    return g_bytes_new(file.at, gw_text_length(file));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GwText files = {(const char *) data, (const char *) data + size};
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) font = gw_ufo_compile(load, &files, &error);
    g_assert_true((font == nullptr) == (error != nullptr));
    return 0;
}
