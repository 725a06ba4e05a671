/* The desk's selected glyph as it is being worked on, with the tool in hand. A bearing or a stroke
 * shows here at once, and stays on show while the worker stores it. All views of the glyph share
 * one easel, so each follows a drag in another.
 *
 * Signals:
 *   switched ()     to another character or set; "changed" follows
 *   changed ()      anything that the getters below give
 * Properties:
 *   tool            "space", "ink" or "erase"
 *   brush           its width, in octaves above the width of a stem
 *   shows-ghost, shows-nodes */
#pragma once

#include "brush.h"
#include "company.h"
#include "desk.h"

constexpr int GW_MAX_BEARING = 2000;
constexpr double GW_MIN_BRUSH = -3.0;
constexpr double GW_MAX_BRUSH = 2.0;

#define GW_TYPE_EASEL (gw_easel_get_type())
G_DECLARE_FINAL_TYPE(GwEasel, gw_easel, GW, EASEL, GObject)

typedef enum {
    GW_TOOL_SPACE,
    GW_TOOL_INK,
    GW_TOOL_ERASE,
} GwTool;

typedef struct {
    GwTool tool;
    float radius;
    bool shows_ghost, shows_nodes;
} GwToolSettings;

/* In whole units. A blank glyph has all its advance on the right. */
typedef struct {
    float left, right;
} GwSides;

GwEasel *gw_easel_new(GwDesk *desk);
GwDesk *gw_easel_get_desk(GwEasel *self);

/* Without the font's sliders. nullptr if none is selected, or it is not drawn. */
GwGlyph *gw_easel_get_glyph(GwEasel *self);
GwFontLines gw_easel_get_lines(GwEasel *self);
GwToolSettings gw_easel_get_settings(GwEasel *self);

GwSides gw_measure_sides(const GwGlyph *glyph);

/* How far the left bearing has been edited. Taking this off keeps the ink in one place. */
float gw_easel_get_shift(GwEasel *self);

/* Stores them at once. A run of these calls is one undo step. */
void gw_easel_set_sides(GwEasel *self, GwSides sides);

/* Each of these shows a change, which gw_easel_commit() then makes one undo step. */
void gw_easel_try_sides(GwEasel *self, GwSides sides);
void gw_easel_extend_stroke(GwEasel *self, GwPoint point, bool is_straight);

void gw_easel_commit(GwEasel *self);
void gw_easel_abandon(GwEasel *self);

/* The GwBrushStroke that are not yet part of the glyph, the oldest first. */
const GPtrArray *gw_easel_get_strokes(GwEasel *self);
