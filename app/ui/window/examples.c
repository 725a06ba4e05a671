#include "examples.h"

#include "characters.h"

#include <fontconfig/fontconfig.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define WORDMARK "Harbour"
#define WORDMARK_MARKUP                                                                            \
    "<span font='Noto Serif, serif Bold 220px' letter_spacing='9000' "                             \
    "foreground='#17406d'>" WORDMARK "</span>"
constexpr int WORDMARK_MARGIN = 70;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcPattern, FcPatternDestroy)

static cairo_status_t append_bytes(void *array, const unsigned char *bytes, unsigned int length)
{
    g_byte_array_append(array, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *paint_wordmark()
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    g_autoptr(GObject) context = G_OBJECT(pango_font_map_create_context(fonts));
    g_autoptr(PangoLayout) layout = pango_layout_new(PANGO_CONTEXT(context));
    pango_layout_set_markup(layout, WORDMARK_MARKUP, -1);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, nullptr);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, ink.width + 2 * WORDMARK_MARGIN, ink.height + 2 * WORDMARK_MARGIN);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 0.97, 0.91);
    cairo_paint(cr);
    cairo_move_to(cr, WORDMARK_MARGIN - ink.x, WORDMARK_MARGIN - ink.y);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    return surface;
}

GwSource *gw_example_draw_wordmark(GError **)
{
    cairo_surface_t *surface = paint_wordmark();
    GByteArray *png = g_byte_array_new();
    cairo_surface_write_to_png_stream(surface, append_bytes, png);
    cairo_surface_destroy(surface);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(png);
    return gw_source_new(_("Example wordmark"), WORDMARK, bytes);
}

/* The first few are common, openly licensed, and have only Latin. */
static FcPattern *match_font()
{
    g_autoptr(FcPattern) wanted =
        FcNameParse((const FcChar8 *) "Caladea,Quicksand,Noto Serif,serif:outline=true");
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    return FcFontMatch(nullptr, wanted, &result);
}

GwSource *gw_example_find_font(GError **error)
{
    g_autoptr(FcPattern) font = match_font();
    FcChar8 *path = nullptr;
    FcLangSet *languages = nullptr;
    if (font == nullptr || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetLangSet(font, FC_LANG, 0, &languages) != FcResultMatch) {
        g_set_error_literal(
            error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
            _("No installed font suits this example. Drop a font of your own instead."));
        return nullptr;
    }
    g_autoptr(GFile) file = g_file_new_for_path((const char *) path);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, nullptr, nullptr, error);
    g_autofree char *name = g_filename_display_basename((const char *) path);
    bool has_language =
        FcLangSetHasLang(languages, (const FcChar8 *) GW_EXAMPLE_LANGUAGE) == FcLangEqual;
    return bytes != nullptr
               ? gw_source_new(name, has_language ? gw_charset_get_members(0) : nullptr, bytes)
               : nullptr;
}
