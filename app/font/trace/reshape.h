/* Changes the weight and the frame of a glyph that no one else holds, and keeps it tidy. */
#pragma once

#include "glyph.h"

/* Slanting about this height keeps letters in the middle of their advance. */
constexpr float GW_SLANT_PIVOT = 300.0f;

/* Shorter or narrower than this, a glyph is a dot, a dash or a mark. */
constexpr float GW_SMALL_GLYPH = 260.0f;

/* The usual width of upright strokes and of level ones, in the first @count letters of one kind.
 * A font keeps those as more characters are added. */
GwPoint gw_glyphs_measure_strokes(const GPtrArray *glyphs, bool is_full_width, guint count);

/* Maps the x of each point and anchor to x * @scale + y * @slant. */
void gw_glyph_transform(GwGlyph *glyph, float scale, float slant);

/* Moves edges out by @gain and keeps heights, as offset.h describes. */
void gw_glyph_swell(GwGlyph *glyph, GwPoint gain, float stroke_share, float x_height);
