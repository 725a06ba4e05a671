#pragma once

#include "easel.h"

struct _GwEasel {
    GObject parent_instance;
    GwDesk *desk;
    gunichar character;
    GwFontLines lines;

    GwTool tool;
    double brush;
    bool shows_ghost, shows_nodes;

    GwGlyph *shown; /* the desk's glyph, with the sides below */
    float shift;
    GwSides sides; /* on show */
    GwSides sent;  /* that the glyph will have once the worker has caught up */
    GPtrArray *sent_moves;
    GPtrArray *strokes;
    bool is_stroking; /* the last of the strokes is still being made */
};

/* Follows the desk, and emits "changed". */
void gw_easel_refresh(GwEasel *self);

/* Whether the sides on show are ahead of the desk's. */
bool gw_easel_has_own_sides(GwEasel *self);

void gw_easel_release_stroke(gpointer stroke);
