/* Encodes outlines for TrueType's glyf table. */
#pragma once

#include "outline.h"

constexpr int GW_GLYF_MAX_POINTS = 32000;

typedef struct {
    int points, contours;
    GwBox box;           /* of the points, controls included */
    guint start, length; /* in bytes */
} GwGlyfEntry;

/* Appends @outline as quadratic curves in whole units, outer contours clockwise.
 * The entry is valid only with at most GW_GLYF_MAX_POINTS points. */
GwGlyfEntry gw_glyf_append(GByteArray *glyf, const GwOutline *outline);
