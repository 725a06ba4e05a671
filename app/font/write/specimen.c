#include "specimen.h"

#include "description.h"
#include "font-error.h"
#include "specimen-page.h"
#include "ttf.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

constexpr int PIXELS_PER_POINT = 3;

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Takes @surface, and @bytes, into which a vector surface writes. */
static GBytes *render(const GwFont *font, cairo_surface_t *surface, GByteArray *bytes,
                      GError **error)
{
    g_autoptr(GBytes) file = gw_ttf_new(font, error);
    cairo_surface_type_t type = cairo_surface_get_type(surface);
    cairo_t *cr = cairo_create(surface);
    if (type == CAIRO_SURFACE_TYPE_IMAGE)
        cairo_scale(cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
    if (file != nullptr)
        gw_specimen_draw(cr, font, file, type == CAIRO_SURFACE_TYPE_PDF);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && type == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    g_autoptr(GBytes) specimen = g_byte_array_free_to_bytes(bytes);
    if (file == nullptr)
        return nullptr;
    if (status == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&specimen);
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                _("The specimen cannot be drawn (%s). Try another format."),
                cairo_status_to_string(status));
    return nullptr;
}

GBytes *gw_specimen_png_new(const GwFont *font, GError **error)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, PIXELS_PER_POINT * GW_PAGE_WIDTH, PIXELS_PER_POINT * GW_PAGE_HEIGHT);
    return render(font, surface, g_byte_array_new(), error);
}

GBytes *gw_specimen_svg_new(const GwFont *font, GError **error)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect, bytes, GW_PAGE_WIDTH, GW_PAGE_HEIGHT);
    return render(font, surface, bytes, error);
}

GBytes *gw_specimen_pdf_new(const GwFont *font, GError **error)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(collect, bytes, GW_PAGE_WIDTH, GW_PAGE_HEIGHT);
    g_autoptr(GwDescription) description = gw_description_new(font);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, description->full_name);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Glyphwright");
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(font->info.unix_time);
    g_autofree char *date = time != nullptr ? g_date_time_format_iso8601(time) : nullptr;
    if (date != nullptr)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    return render(font, surface, bytes, error);
}
