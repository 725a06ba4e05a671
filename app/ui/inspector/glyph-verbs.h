/* What can be done to any number of glyphs at once, as one undo step. */
#pragma once

#include "desk.h"

typedef enum {
    GW_VERB_REGENERATE,
    GW_VERB_LOCK,
    GW_VERB_UNLOCK,
    GW_VERB_ADD_REFERENCE,
    GW_VERB_DROP_REFERENCE,
    GW_VERB_ACCEPT,
    GW_VERB_REVERT,
} GwGlyphVerb;

/* Whether the model drew @character, and may draw it otherwise once it is unlocked. */
bool gw_glyph_has_alternatives(GwDesk *desk, gunichar character);

/* Whether its outline was inked, erased or brought in. */
bool gw_glyph_is_hand_edited(GwDesk *desk, gunichar character);

/* Whether @verb would change any of @characters, an array of gunichar. */
bool gw_glyph_verb_applies(GwDesk *desk, GwGlyphVerb verb, const GArray *characters);

/* Passes over those that it would not change. */
void gw_glyph_verb_run(GwDesk *desk, GwGlyphVerb verb, const GArray *characters);
