/* What a cell says of its glyph. Several states may hold at once. */
#pragma once

#include "glyph.h"

typedef enum {
    GW_STATE_ANY,
    GW_STATE_OWN,
    GW_STATE_GENERATED,
    GW_STATE_COMPOSED,
    GW_STATE_REFERENCE,
    GW_STATE_EDITED,
    GW_STATE_LOCKED,
    GW_STATE_DOUBTFUL,
    GW_STATE_WAITING,
    GW_N_STATES,
} GwState;

/* Here and below, @glyph is nullptr for one that is not drawn yet. */
bool gw_state_holds(GwState state, const GwGlyph *glyph);

/* Translated. */
const char *gw_state_get_title(GwState state);

/* nullptr for a state that has no badge. */
const char *gw_state_get_icon(GwState state);

/* New, translated text: the character and its code, then a line for each state. */
char *gw_state_describe(gunichar character, const GwGlyph *glyph);
