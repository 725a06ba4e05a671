#include "font-error.h"

G_DEFINE_QUARK(gw - font - error - quark, gw_font_error)
