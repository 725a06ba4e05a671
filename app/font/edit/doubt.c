#include "doubt.h"

#include <glib/gi18n-lib.h>

const char *gw_doubt_describe(GwDoubt doubt)
{
    static const char *const reasons[GW_N_DOUBTS] = {
        [GW_DOUBT_BLANK] = N_("Little or none of it was drawn."),
        [GW_DOUBT_BROKEN] = N_("Its strokes may be broken or run together."),
        [GW_DOUBT_WEIGHT] = N_("It is lighter or heavier than the other glyphs."),
        [GW_DOUBT_HEIGHT] = N_("It is taller or shorter than the other glyphs."),
    };
    return doubt != GW_DOUBT_NONE ? _(reasons[doubt]) : NULL;
}
