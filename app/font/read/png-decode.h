#pragma once

#include <glib.h>

gboolean gw_bytes_are_png(GBytes *bytes);
