#pragma once

#include <glib.h>

/* Checks what poppler would not: that a PDF is whole, and that its pictures and what its streams
 * unpack to are within the limits. Gives the @most_pixels of any of its pictures. */
bool gw_pdf_check_limits(GBytes *pdf, double *most_pixels, GError **error);
