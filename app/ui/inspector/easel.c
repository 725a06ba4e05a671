/* Follows the desk. easel-edits.c makes the changes. */
#include "easel-private.h"

G_DEFINE_FINAL_TYPE(GwEasel, gw_easel, G_TYPE_OBJECT)

enum {
    PROP_TOOL = 1,
    PROP_BRUSH,
    PROP_SHOWS_GHOST,
    PROP_SHOWS_NODES,
    N_PROPERTIES
};

static const char *const tool_names[] = {"space", "ink", "erase"};
static guint switched_signal, changed_signal;

GwSides gw_measure_sides(const GwGlyph *glyph)
{
    GwBox ink = glyph->outline->len > 0 ? gw_outline_bounds(glyph->outline) : (GwBox){};
    GwPoint sides = gw_point_round((GwPoint){ink.left, glyph->advance - ink.right});
    return (GwSides){sides.x, sides.y};
}

static void show_glyph(GwEasel *self, const GwGlyph *glyph)
{
    GwSides stored = gw_measure_sides(glyph);
    if (!gw_easel_has_own_sides(self))
        self->sides = self->sent = stored;
    float left = self->sides.left - stored.left, right = self->sides.right - stored.right;
    self->shown = gw_glyph_copy(glyph);
    gw_outline_place(self->shown->outline, (GwPlacement){1, {left, 0}});
    self->shown->advance += left + right;
    self->shift =
        gw_edits_get_glyph(gw_desk_get_set(self->desk)->edits, self->character).left + left;
}

void gw_easel_refresh(GwEasel *self)
{
    const GwGlyph *glyph = gw_desk_get_glyph(self->desk, self->character);
    g_clear_pointer(&self->shown, gw_glyph_unref);
    if (glyph != nullptr)
        show_glyph(self, glyph);
    g_signal_emit(self, changed_signal, 0);
}

static void on_changed(GwEasel *self)
{
    const GwGlyph *glyph = gw_desk_get_glyph(self->desk, self->character);
    if (glyph != nullptr)
        self->lines = gw_measure_company(gw_desk_get_set(self->desk)->glyphs, glyph);
    gw_easel_refresh(self);
}

/* What was being tried is dropped, and what was sent is no longer waited for. */
static void on_switched(GwEasel *self)
{
    self->character = gw_desk_get_selected(self->desk);
    self->sides = self->sent;
    self->is_stroking = false;
    g_ptr_array_set_size(self->sent_moves, 0);
    g_ptr_array_set_size(self->strokes, 0);
    g_signal_emit(self, switched_signal, 0);
    on_changed(self);
}

static void follow(GwEasel *self, const char *signal, void (*handler)(GwEasel *self))
{
    g_signal_connect_object(self->desk, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

GwEasel *gw_easel_new(GwDesk *desk)
{
    GwEasel *self = g_object_new(GW_TYPE_EASEL, nullptr);
    self->desk = g_object_ref(desk);
    follow(self, "set-changed", on_switched);
    follow(self, "notify::selected", on_switched);
    follow(self, "glyphs-changed", on_changed);
    follow(self, "edits-changed", on_changed);
    follow(self, "notify::drawing", on_changed);
    on_switched(self);
    return self;
}

GwDesk *gw_easel_get_desk(GwEasel *self)
{
    return self->desk;
}

GwGlyph *gw_easel_get_glyph(GwEasel *self)
{
    return self->shown;
}

GwFontLines gw_easel_get_lines(GwEasel *self)
{
    return self->lines;
}

GwToolSettings gw_easel_get_settings(GwEasel *self)
{
    float radius = fmaxf(self->lines.stem * exp2f((float) self->brush) / 2, 1);
    return (GwToolSettings){self->tool, radius, self->shows_ghost, self->shows_nodes};
}

float gw_easel_get_shift(GwEasel *self)
{
    return self->shift;
}

const GPtrArray *gw_easel_get_strokes(GwEasel *self)
{
    return self->strokes;
}

static void gw_easel_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    GwEasel *self = GW_EASEL(object);
    if (id == PROP_TOOL)
        g_value_set_string(value, tool_names[self->tool]);
    else if (id == PROP_BRUSH)
        g_value_set_double(value, self->brush);
    else
        g_value_set_boolean(value, id == PROP_SHOWS_GHOST ? self->shows_ghost : self->shows_nodes);
}

static void gw_easel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *)
{
    GwEasel *self = GW_EASEL(object);
    if (id == PROP_TOOL) {
        for (GwTool tool = GW_TOOL_SPACE; tool <= GW_TOOL_ERASE; tool++)
            if (g_strcmp0(g_value_get_string(value), tool_names[tool]) == 0)
                self->tool = tool;
    } else if (id == PROP_BRUSH) {
        self->brush = g_value_get_double(value);
    } else if (id == PROP_SHOWS_GHOST) {
        self->shows_ghost = g_value_get_boolean(value);
    } else {
        self->shows_nodes = g_value_get_boolean(value);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void gw_easel_finalize(GObject *object)
{
    GwEasel *self = GW_EASEL(object);
    g_object_unref(self->desk);
    g_clear_pointer(&self->shown, gw_glyph_unref);
    g_ptr_array_unref(self->sent_moves);
    g_ptr_array_unref(self->strokes);
    G_OBJECT_CLASS(gw_easel_parent_class)->finalize(object);
}

static guint add_signal(const char *name)
{
    return g_signal_new(name, GW_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                        G_TYPE_NONE, 0);
}

static void gw_easel_class_init(GwEaselClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = gw_easel_get_property;
    object->set_property = gw_easel_set_property;
    object->finalize = gw_easel_finalize;
    switched_signal = add_signal("switched");
    changed_signal = add_signal("changed");

    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[N_PROPERTIES] = {
        [PROP_TOOL] =
            g_param_spec_string("tool", nullptr, nullptr, tool_names[GW_TOOL_SPACE], flags),
        [PROP_BRUSH] =
            g_param_spec_double("brush", nullptr, nullptr, GW_MIN_BRUSH, GW_MAX_BRUSH, 0, flags),
        [PROP_SHOWS_GHOST] = g_param_spec_boolean("shows-ghost", nullptr, nullptr, false, flags),
        [PROP_SHOWS_NODES] = g_param_spec_boolean("shows-nodes", nullptr, nullptr, true, flags),
    };
    g_object_class_install_properties(object, N_PROPERTIES, properties);
}

static void gw_easel_init(GwEasel *self)
{
    self->sent_moves = g_ptr_array_new();
    self->strokes = g_ptr_array_new_with_free_func(gw_easel_release_stroke);
}
