#include "svg-prepare.h"

#include "css-variables.h"
#include "inflate.h"
#include "pixels.h"
#include "text.h"

static gboolean check_embedded_pictures(GwText text, GError **error)
{
    while (gw_text_pass(&text, ";base64,")) {
        GwText encoded = gw_text_take_until(&text, "\"')<");
        guchar *data = g_malloc(gw_text_length(encoded) / 4 * 3 + 3);
        gsize size =
            g_base64_decode_step(encoded.at, gw_text_length(encoded), data, &(int){0}, &(guint){0});
        g_autoptr(GBytes) picture = g_bytes_new_take(data, size);
        if (!gw_check_embedded_picture(picture, error))
            return FALSE;
    }
    return TRUE;
}

GBytes *gw_svg_prepare(GBytes *file, GError **error)
{
    g_autoptr(GBytes) svg = gw_bytes_are_gzip(file) ? gw_gunzip(file, error) : g_bytes_ref(file);
    if (svg == NULL || !check_embedded_pictures(gw_text_of(svg), error))
        return NULL;
    return gw_resolve_css_variables(svg);
}
