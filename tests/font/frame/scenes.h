/* Lays glyphs out as pictures would show them. Each call adds new pictures, unless it is told. */
#pragma once

#include "framing.h"

typedef struct {
    float scale;
    float tracking, waver; /* in font units */
    bool is_boxed;         /* each letter is in the middle of a box */
    bool is_next_row;      /* of the last picture */
} Setting;

/* A new array of glyphs, in the order of @text. */
GPtrArray *load_text(GwSkeletons *skeletons, GwSkeletonStyle style, const char *text);

/* An array of GwTracedLetter that owns their outlines. */
GArray *letters_new();

void add_row(GArray *letters, const GPtrArray *glyphs, Setting setting);

/* A @scale of zero makes each crop the same height. */
void add_crops(GArray *letters, const GPtrArray *glyphs, float scale);

void add_canvases(GArray *letters, const GPtrArray *glyphs, Setting setting);
