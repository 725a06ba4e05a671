/* The limits on files, and the errors that every reader shares. Each returns false with its error.
 */
#pragma once

#include "font-error.h"

constexpr int GW_MAX_FILE_MEBIBYTES = 256;
constexpr int GW_MAX_MEGAPIXELS = 120;
constexpr gsize GW_MAX_FILE_SIZE = (gsize) GW_MAX_FILE_MEBIBYTES << 20;

bool gw_check_picture_size(double width, double height, GError **error);

/* Of a file, or of what it unpacks to. */
bool gw_check_file_size(guint64 size, GError **error);

bool gw_check_glyph_count(guint count, GError **error);

/* Of a drawing that has too many parts. */
bool gw_refuse_intricate(GError **error);

/* @cause is a library's own account, and may be nullptr. */
bool gw_refuse_damaged(const char *format, const char *cause, GError **error);
