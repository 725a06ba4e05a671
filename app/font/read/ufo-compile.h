/* Makes a font file of a UFO 2 or 3, so that it is stored and extended like any other font. It has
 * the default layer's glyphs that have characters, with their anchors, kerning and names. */
#pragma once

#include <gio/gio.h>

/* Gives the contents of a file in the UFO. Fails with G_IO_ERROR_NOT_FOUND where there is none. */
typedef GBytes *GwUfoLoadFunc(const char *path, gpointer data, GError **error);

/* TrueType if all curves are quadratic, and else CFF. */
GBytes *gw_ufo_compile(GwUfoLoadFunc *load, gpointer data, GError **error);

bool gw_folder_is_ufo(GFile *folder);

/* Reads nothing outside @folder. */
GBytes *gw_ufo_compile_folder(GFile *folder, GCancellable *cancellable, GError **error);
