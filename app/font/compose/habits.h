/* How a font carries its accents: measured where its designer has shown it, and else by custom. */
#pragma once

#include "stock.h"

/* The least white between a letter and a mark that is not joined to it. */
constexpr float GW_MIN_MARK_GAP = 28.0f;
constexpr float GW_MAX_MARK_GAP = 140.0f;

typedef struct {
    float slant; /* run over rise */
    float x_height;
    float fixed_advance; /* zero unless the font is monospaced */
    float gap;           /* from the x-height up to an acute */
    float capital_drop;  /* how much closer marks sit on capitals and ascenders */
    float bite;          /* how far a cedilla reaches into its letter */
    /* Some fonts have their anchors off the x-height and the baseline, and ours must agree. */
    float anchor_rise[GW_N_ANCHORS];
} GwHabits;

/* @stock holds the same as @glyphs. */
GwHabits gw_habits_measure(const GPtrArray *glyphs, GwStock *stock);
