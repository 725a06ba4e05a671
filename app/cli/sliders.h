/* The options for a font's weight, width, slant and tracking. */
#pragma once

#include "adjust.h"

constexpr int GW_N_SLIDER_OPTIONS = 4;

/* As typed, in the order of GwAdjustment; nullptr where not given. */
typedef struct {
    char *texts[GW_N_SLIDER_OPTIONS];
} GwSliders;

/* Fills the first GW_N_SLIDER_OPTIONS @entries. */
void gw_sliders_describe(GwSliders *sliders, GOptionEntry *entries);

bool gw_sliders_are_given(const GwSliders *sliders);

/* Sets those parts of @adjustment that were given. */
bool gw_sliders_read(const GwSliders *sliders, GwAdjustment *adjustment, GError **error);

/* Names the parts of @adjustment that change the font although they were not given. */
void gw_sliders_tell_others(const GwSliders *sliders, const GwAdjustment *adjustment);

void gw_sliders_clear(GwSliders *sliders);
