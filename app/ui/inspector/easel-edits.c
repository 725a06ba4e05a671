/* Bearings and strokes, from when they are tried until the worker has stored them. */
#include "easel-private.h"

#include "retouch.h"

#include <glib/gi18n.h>

/* Counted, as the easel shows it while the worker reads it. */
typedef struct {
    GwBrushStroke brush;
    gunichar character;
    GArray *points;
} Stroke;

typedef struct {
    gunichar character;
    GwSides by;
} Move;

static bool is_trying_sides(GwEasel *self)
{
    return self->sides.left != self->sent.left || self->sides.right != self->sent.right;
}

bool gw_easel_has_own_sides(GwEasel *self)
{
    return is_trying_sides(self) || self->sent_moves->len > 0;
}

/* The side that is moving stops where the advance would become negative. */
void gw_easel_try_sides(GwEasel *self, GwSides sides)
{
    if (self->shown == nullptr)
        return;
    GwSides now = self->sides;
    float room = floorf(self->shown->advance);
    if (sides.left != now.left && self->shown->outline->len > 0)
        self->sides.left =
            CLAMP(rintf(sides.left), MAX(now.left - room, -GW_MAX_BEARING), GW_MAX_BEARING);
    room += self->sides.left - now.left;
    if (sides.right != now.right)
        self->sides.right =
            CLAMP(rintf(sides.right), MAX(now.right - room, -GW_MAX_BEARING), GW_MAX_BEARING);
    gw_easel_refresh(self);
}

static bool store_move(GwWork *work, gpointer data, GError **error)
{
    const Move *move = data;
    return gw_retouch_move_bearings(work->project, work->set, move->character, move->by.left,
                                    move->by.right, error);
}

static void on_move_stored(gpointer owner, gpointer move, const GError *)
{
    GwEasel *self = owner;
    if (g_ptr_array_remove(self->sent_moves, move))
        gw_easel_refresh(self);
}

static void send_move(GwEasel *self, const char *name, bool merges)
{
    if (!is_trying_sides(self))
        return;
    Move *move = g_new(Move, 1);
    *move = (Move){self->character,
                   {self->sides.left - self->sent.left, self->sides.right - self->sent.right}};
    self->sent = self->sides;
    g_ptr_array_add(self->sent_moves, move);
    gw_desk_run(self->desk, &(GwTask){store_move, .done = on_move_stored, .owner = self,
                                      .data = move, .free_data = g_free, .undo_name = name,
                                      .merges = merges, .character = self->character});
}

void gw_easel_set_sides(GwEasel *self, GwSides sides)
{
    gw_easel_try_sides(self, sides);
    send_move(self, _("Change Side Bearing"), true);
}

static void clear_stroke(gpointer stroke)
{
    g_array_unref(((Stroke *) stroke)->points);
}

void gw_easel_release_stroke(gpointer stroke)
{
    g_rc_box_release_full(stroke, clear_stroke);
}

static void begin_stroke(GwEasel *self)
{
    GwToolSettings settings = gw_easel_get_settings(self);
    Stroke *stroke = g_rc_box_new(Stroke);
    *stroke = (Stroke){{.radius = settings.radius, .erases = settings.tool == GW_TOOL_ERASE},
                       self->character,
                       g_array_new(false, false, sizeof(GwPoint))};
    g_ptr_array_add(self->strokes, stroke);
    self->is_stroking = true;
}

static Stroke *last_stroke(GwEasel *self)
{
    return self->strokes->pdata[self->strokes->len - 1];
}

void gw_easel_extend_stroke(GwEasel *self, GwPoint point, bool is_straight)
{
    if (self->shown == nullptr)
        return;
    if (!self->is_stroking)
        begin_stroke(self);
    Stroke *stroke = last_stroke(self);
    if (is_straight && stroke->points->len > 1)
        g_array_set_size(stroke->points, 1);
    g_array_append_val(stroke->points, point);
    stroke->brush.points = &g_array_index(stroke->points, GwPoint, 0);
    stroke->brush.n_points = stroke->points->len;
    gw_easel_refresh(self);
}

static bool store_stroke(GwWork *work, gpointer data, GError **error)
{
    const Stroke *stroke = data;
    return gw_retouch_brush(work->project, work->set, stroke->character, &stroke->brush, error);
}

static void on_stroke_stored(gpointer owner, gpointer stroke, const GError *)
{
    GwEasel *self = owner;
    if (g_ptr_array_remove(self->strokes, stroke))
        gw_easel_refresh(self);
}

static void send_stroke(GwEasel *self)
{
    Stroke *stroke = g_rc_box_acquire(last_stroke(self));
    self->is_stroking = false;
    /* Translators: verbs, which name a step that can be undone. */
    const char *name = stroke->brush.erases ? C_("undo", "Erase") : C_("undo", "Ink");
    gw_desk_run(self->desk, &(GwTask){store_stroke, .done = on_stroke_stored, .owner = self,
                                      .data = stroke, .free_data = gw_easel_release_stroke,
                                      .undo_name = name, .character = stroke->character});
}

void gw_easel_commit(GwEasel *self)
{
    send_move(self, _("Drag Side Bearing"), false);
    if (self->is_stroking)
        send_stroke(self);
}

void gw_easel_abandon(GwEasel *self)
{
    if (self->is_stroking)
        g_ptr_array_remove(self->strokes, last_stroke(self));
    self->is_stroking = false;
    self->sides = self->sent;
    gw_easel_refresh(self);
}
