/* Measurements of several letters, of which one or two may be eccentric. */
#pragma once

#include <glib.h>

GArray *gw_samples_new();
void gw_samples_add(GArray *samples, float value);

/* Frees @samples. Returns @otherwise if there were none. */
float gw_samples_take_median(GArray *samples, float otherwise);
