/* A glyph as its neighbours see it: the white at each side, band by band, measured along the slant.
 *
 * The bands follow the font's guide lines, so that one band means the same in every font. */
#pragma once

#include "glyph.h"

enum {
    GW_BAND_BASELINE = 3,  /* the first above the descenders */
    GW_BAND_ASCENDER = 11, /* the first above the x-height */
    GW_BAND_ACCENT = 15,   /* all that is above the capitals */
    GW_N_BANDS,
};

typedef enum {
    GW_LEFT,
    GW_RIGHT,
    GW_N_HANDS,
} GwHand;

typedef struct {
    float white[GW_N_BANDS]; /* from the origin or the advance to the ink; infinite with no ink */
    float bearing;           /* the least white beside the body, without f's hook or j's tail */
} GwSide;

typedef struct {
    GwSide sides[GW_N_HANDS];
    float width;   /* of the body */
    float counter; /* the mean white between strokes, below the x-height */
    float stroke;  /* the mean thickness */
} GwProfile;

GwProfile gw_profile_measure(const GwGlyph *glyph, float slant, float x_height);

/* The lean of the stems of @glyphs, as run over rise. */
float gw_profile_measure_slant(const GPtrArray *glyphs);

/* Among the bands from @first up to @end. */
float gw_side_least_white(const GwSide *side, int first, int end);

/* The closest that two facing sides come in those bands. */
float gw_sides_distance(const GwSide *a, const GwSide *b, int first, int end);

/* How much the eye makes of @depth: it tells shallow notches apart, but not deep ones. From -2, for
 * a long overhang, through 0 to 1, for no ink at all. */
static inline float gw_perceived_depth(float depth)
{
    const float half_seen = 100;
    float inside = MAX(depth, 0), outside = CLAMP(depth, -4 * half_seen, 0);
    return 1 - half_seen / (half_seen + inside) + outside / (2 * half_seen);
}

/* The mean perceived depth of the bands from @first up to @end, behind the side's bearing. */
float gw_side_depth(const GwSide *side, int first, int end);
