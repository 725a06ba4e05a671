/* Finds which way up a picture is: 1 to 8 as in Exif, or 0 where the data does not say. */
#pragma once

#include <glib.h>

/* @data is a TIFF structure, with or without the "Exif" label that JPEG gives it. */
int gw_exif_get_orientation(const guint8 *data, gsize size);

/* Looks for the Exif chunk of a whole file. */
int gw_webp_get_orientation(const guint8 *data, gsize size);
