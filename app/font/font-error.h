#pragma once

#include <glib.h>

#define GW_FONT_ERROR (gw_font_error_quark())

typedef enum {
    GW_FONT_ERROR_UNREADABLE,
    GW_FONT_ERROR_BLANK,
    GW_FONT_ERROR_TOO_LARGE,
    GW_FONT_ERROR_UNLABELLED,
    GW_FONT_ERROR_SKELETON,
    GW_FONT_ERROR_FORMAT,
} GwFontError;

GQuark gw_font_error_quark();
