#pragma once

#include <gio/gio.h>

/* Unpacks @data without keeping it, to learn its size. Stops at damage, or soon after @limit. */
gsize gw_measure_inflated(const void *data, gsize size, GZlibCompressorFormat format, gsize limit);

bool gw_bytes_are_gzip(GBytes *bytes);

/* Up to @size bytes from the start of a gzip file's contents, whether or not the rest is sound. */
GBytes *gw_gunzip_start(GBytes *bytes, gsize size);

/* The contents of a gzip file, if they are within the limit for a file. */
GBytes *gw_gunzip(GBytes *bytes, GError **error);
