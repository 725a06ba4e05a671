/* A menu button that chooses a state. With its badges and counts, it is the grid's legend too.
 * It emits "changed". */
#pragma once

#include "state.h"

#include <adwaita.h>

#define GW_TYPE_FILTER (gw_filter_get_type())
G_DECLARE_FINAL_TYPE(GwFilter, gw_filter, GW, FILTER, AdwBin)

GwState gw_filter_get_state(GwFilter *self);
void gw_filter_set_state(GwFilter *self, GwState state);
void gw_filter_set_counts(GwFilter *self, const guint counts[GW_N_STATES]);
