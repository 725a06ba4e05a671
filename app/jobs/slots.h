/* Chooses the letters that the diffusion sees together: which it holds, and which it draws. */
#pragma once

#include "engine-models.h"
#include "field.h"
#include "glyph-set.h"
#include "vary.h"

typedef struct {
    float zoom;
    GPtrArray *skeletons; /* the GwGlyph of each slot */
    bool is_held[GW_SLOTS];
    bool is_wanted[GW_SLOTS]; /* a slot that is neither only makes up the number */
    float skeleton_fields[GW_SLOTS][GW_FIELD_SIZE];
    float given[GW_SLOTS][GW_FIELD_SIZE];
} GwSlots;

/* Holds the most telling of the designer's letters in @set, and draws key letters that it lacks. */
GwSlots *gw_slots_new_for_key_letters(const GwGlyphSet *set, guint32 seed, GError **error);

void gw_slots_free(GwSlots *slots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSlots, gw_slots_free)

/* Gives each slot that is drawn its glyph among @letters to start from, or else its skeleton. */
void gw_slots_start_from(GwSlots *slots, const GPtrArray *letters);

/* A new array of the wanted letters among GW_SLOTS @fields, unspaced, less any that are blank. */
GPtrArray *gw_slots_trace(GwSlots *slots, const float *fields, GwProportions proportions);
