/* The weight, width, slant and tracking of a whole font. Each glyph is adjusted by itself, so a
 * preview of a few agrees with the export of all. */
#pragma once

#include "glyph.h"

/* All zero, it changes nothing. */
typedef struct {
    float weight;   /* per cent added to the thickness of stems */
    float width;    /* per cent added to the white across letters, whose stems stay as thick */
    float slant;    /* degrees, to the right */
    float tracking; /* units added to each advance */
} GwAdjustment;

constexpr GwAdjustment GW_MIN_ADJUSTMENT = {-50, -25, -20, -100};
constexpr GwAdjustment GW_MAX_ADJUSTMENT = {80, 25, 20, 300};

bool gw_adjustment_is_neutral(const GwAdjustment *adjustment);
bool gw_adjustment_is_in_range(const GwAdjustment *adjustment);

/* Whether it does more to outlines than move them. */
bool gw_adjustment_reshapes(const GwAdjustment *adjustment);

/* It never changes, so any thread may use it. */
typedef struct GwAdjuster GwAdjuster;

/* Measures a few of @glyphs, a whole font's, sorted and composed, and keeps a reference to the
 * array. */
GwAdjuster *gw_adjuster_new(GPtrArray *glyphs, const GwAdjustment *adjustment);

/* For a font with @scale units to each of ours, whose outlines tracking moves by whole ones. */
GwAdjuster *gw_adjuster_new_on_grid(GPtrArray *glyphs, const GwAdjustment *adjustment, float scale);

void gw_adjuster_free(GwAdjuster *adjuster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwAdjuster, gw_adjuster_free)

/* The factor by which letters widen, and so their kerning. */
float gw_adjuster_get_scale(const GwAdjuster *adjuster);

/* What becomes of the @slant of a font: run over rise. */
float gw_adjuster_lean(const GwAdjuster *adjuster, float slant);

/* A new reference: to @glyph itself, if the adjustment is neutral. */
GwGlyph *gw_adjuster_apply(const GwAdjuster *adjuster, GwGlyph *glyph);
