/* Decides what is in view. canvas-paint.c draws it, and canvas-input.c takes pointer and keys. */
#include "canvas-private.h"

/* In font units: the heights that are always in view, and the room to drag a bearing into. */
constexpr int FRAME_TOP = 900;
constexpr int FRAME_BOTTOM = -300;
constexpr int FRAME_SIDE = 110;
constexpr int INK_MARGIN = 50;

G_DEFINE_FINAL_TYPE(GwCanvas, gw_canvas, GTK_TYPE_DRAWING_AREA)

GwView gw_canvas_get_view(GwCanvas *self)
{
    float width = (float) MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
    float height = (float) MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);
    double scale = fminf(width / gw_box_width(self->frame), height / gw_box_height(self->frame));
    GwPoint centre = gw_box_centre(self->frame);
    return (GwView){scale, width / 2 - (centre.x + gw_easel_get_shift(self->easel)) * scale,
                    round(height / 2 + centre.y * scale)};
}

GwBox gw_canvas_get_visible(GwCanvas *self)
{
    GwView view = gw_canvas_get_view(self);
    GtkWidget *widget = GTK_WIDGET(self);
    return gw_box_between(
        gw_view_to_units(view, 0, 0),
        gw_view_to_units(view, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
}

/* Of the ink and the advance. */
static GwBox measure_extent(const GwGlyph *glyph)
{
    GwBox extent = gw_outline_bounds(glyph->outline);
    gw_box_include(&extent, (GwPoint){0, 0});
    gw_box_include(&extent, (GwPoint){glyph->advance, 0});
    return extent;
}

static bool is_in_view(GwCanvas *self, GwBox box)
{
    GwBox visible = gw_canvas_get_visible(self);
    return box.left > visible.left + INK_MARGIN / 2.0f &&
           box.right < visible.right - INK_MARGIN / 2.0f && box.bottom > visible.bottom &&
           box.top < visible.top;
}

void gw_canvas_refresh(GwCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    const GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    if (glyph == nullptr || self->held != GW_GRIP_NONE)
        return;
    GwBox extent = measure_extent(glyph);
    if (self->has_frame && is_in_view(self, extent))
        return;
    float shift = gw_easel_get_shift(self->easel);
    self->frame =
        (GwBox){extent.left - FRAME_SIDE - shift, fminf(extent.bottom - INK_MARGIN, FRAME_BOTTOM),
                extent.right + FRAME_SIDE - shift, fmaxf(extent.top + INK_MARGIN, FRAME_TOP)};
    self->has_frame = true;
}

static void on_switched(GwCanvas *self)
{
    self->has_frame = false;
    self->held = GW_GRIP_NONE;
    self->is_painting_by_key = false;
}

void gw_canvas_attach(GwCanvas *self, GwEasel *easel, GwGlyphActions *actions)
{
    self->easel = g_object_ref(easel);
    g_signal_connect_object(easel, "switched", G_CALLBACK(on_switched), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(easel, "changed", G_CALLBACK(gw_canvas_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "resize", G_CALLBACK(gw_canvas_refresh), nullptr);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), gw_canvas_paint, nullptr, nullptr);
    gw_canvas_init_input(self, actions);
    gw_canvas_refresh(self);
}

static void gw_canvas_finalize(GObject *object)
{
    g_clear_object(&GW_CANVAS(object)->easel);
    G_OBJECT_CLASS(gw_canvas_parent_class)->finalize(object);
}

static void gw_canvas_class_init(GwCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_canvas_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "glyphcanvas");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void gw_canvas_init(GwCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), true);
}
