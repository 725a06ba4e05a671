#include "picture-view.h"

/* In pixels: room for labels around the picture, and the most that one of its own may take. */
constexpr double MARGIN = 36.0;
constexpr double LARGEST_PIXEL = 16.0;
constexpr double LARGEST_FITTED_PIXEL = 6.0;
constexpr double LARGEST_CLOSE_UP_PIXEL = 2.0;

/* A smaller zoom is not worth losing sight of the picture's edges. */
constexpr double LEAST_CLOSE_UP = 1.4;
constexpr double ZOOM_PER_NOTCH = 1.25;

struct _GwPictureView {
    GtkDrawingArea parent_instance;
    GtkAdjustment *adjustments[2]; /* by orientation */
    cairo_surface_t *image;
    cairo_surface_t *scaled; /* the image as it is shown, which is slow to make */
    double extent[2];
    double zoom;   /* 1 fits */
    GwBox subject; /* to close in on, as soon as the widget has a size; else empty */
    double pinch;
    double pointer[2];
};

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE(GwPictureView, gw_picture_view, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, nullptr))

static double room(GwPictureView *self, int axis)
{
    return gtk_widget_get_size(GTK_WIDGET(self), axis);
}

static double pixels_per_unit(GwPictureView *self)
{
    return self->image != nullptr ? cairo_image_surface_get_width(self->image) / self->extent[0]
                                  : 1;
}

static double scale_to_fit(GwPictureView *self, const double size[2], double largest_pixel)
{
    double scale = largest_pixel * pixels_per_unit(self);
    for (int axis = 0; axis < 2; axis++)
        scale = MIN(scale, MAX(room(self, axis) - 2 * MARGIN, MARGIN) / size[axis]);
    return scale;
}

static double fitting_scale(GwPictureView *self)
{
    return scale_to_fit(self, self->extent, LARGEST_FITTED_PIXEL);
}

float gw_picture_view_get_scale(GwPictureView *self)
{
    return (float) (fitting_scale(self) * self->zoom);
}

static double shown_length(GwPictureView *self, int axis)
{
    return self->extent[axis] * gw_picture_view_get_scale(self);
}

/* Of the picture's top left corner in the widget. */
static double offset(GwPictureView *self, int axis)
{
    return round(MAX(MARGIN, (room(self, axis) - shown_length(self, axis)) / 2) -
                 gtk_adjustment_get_value(self->adjustments[axis]));
}

GwPoint gw_picture_view_to_widget(GwPictureView *self, GwPoint point)
{
    float scale = gw_picture_view_get_scale(self);
    return (GwPoint){(float) offset(self, 0) + point.x * scale,
                     (float) (offset(self, 1) + (self->extent[1] - point.y) * scale)};
}

GwPoint gw_picture_view_to_picture(GwPictureView *self, double x, double y)
{
    float scale = gw_picture_view_get_scale(self);
    return (GwPoint){(float) (x - offset(self, 0)) / scale,
                     (float) (self->extent[1] - (y - offset(self, 1)) / scale)};
}

static void redraw(GwPictureView *self)
{
    g_clear_pointer(&self->scaled, cairo_surface_destroy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void update_adjustments(GwPictureView *self)
{
    for (int axis = 0; axis < 2; axis++) {
        double page = room(self, axis), length = floor(shown_length(self, axis) + 2 * MARGIN);
        gtk_adjustment_configure(self->adjustments[axis],
                                 gtk_adjustment_get_value(self->adjustments[axis]), 0,
                                 MAX(length, page), page / 10, page * 0.9, page);
    }
    redraw(self);
}

/* Leaves @point of the picture at @x, @y in the widget, as far as scrolling can. */
static void set_zoom(GwPictureView *self, double zoom, GwPoint point, double x, double y)
{
    self->zoom = CLAMP(zoom, 1, LARGEST_PIXEL * pixels_per_unit(self) / fitting_scale(self));
    update_adjustments(self);
    GwPoint shown = gw_picture_view_to_widget(self, point);
    double drift[] = {shown.x - x, shown.y - y};
    for (int axis = 0; axis < 2; axis++)
        gtk_adjustment_set_value(self->adjustments[axis],
                                 gtk_adjustment_get_value(self->adjustments[axis]) + drift[axis]);
}

static void zoom_about(GwPictureView *self, double factor, double x, double y)
{
    set_zoom(self, self->zoom * factor, gw_picture_view_to_picture(self, x, y), x, y);
}

static void lay_out(GwPictureView *self)
{
    update_adjustments(self);
    GwBox subject = self->subject;
    if (room(self, 0) == 0 || subject.left >= subject.right)
        return;
    self->subject = GW_EMPTY_BOX;
    double size[] = {gw_box_width(subject), gw_box_height(subject)};
    double zoom = scale_to_fit(self, size, LARGEST_CLOSE_UP_PIXEL) / fitting_scale(self);
    if (zoom > LEAST_CLOSE_UP)
        set_zoom(self, zoom, gw_box_centre(subject), room(self, 0) / 2, room(self, 1) / 2);
}

void gw_picture_view_zoom(GwPictureView *self, double factor)
{
    zoom_about(self, factor, room(self, 0) / 2, room(self, 1) / 2);
}

void gw_picture_view_reveal(GwPictureView *self, GwBox box)
{
    GwPoint from = gw_picture_view_to_widget(self, (GwPoint){box.left, box.top});
    GwPoint to = gw_picture_view_to_widget(self, (GwPoint){box.right, box.bottom});
    double spans[2][2] = {{from.x, to.x}, {from.y, to.y}};
    for (int axis = 0; axis < 2; axis++) {
        double start = gtk_adjustment_get_value(self->adjustments[axis]);
        gtk_adjustment_clamp_page(self->adjustments[axis], start + spans[axis][0] - MARGIN,
                                  start + spans[axis][1] + MARGIN);
    }
}

void gw_picture_view_show(GwPictureView *self, cairo_surface_t *image, GwPoint size, GwBox subject)
{
    if (image == self->image)
        return;
    if (size.x != self->extent[0] || size.y != self->extent[1]) {
        self->zoom = 1;
        self->subject = subject;
    }
    cairo_surface_destroy(self->image);
    self->image = cairo_surface_reference(image);
    self->extent[0] = size.x;
    self->extent[1] = size.y;
    lay_out(self);
}

static cairo_surface_t *scale_image(GwPictureView *self)
{
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    cairo_surface_t *scaled = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int) room(self, 0) * density, (int) room(self, 1) * density);
    cairo_surface_set_device_scale(scaled, density, density);
    cairo_t *cr = cairo_create(scaled);
    int width = cairo_image_surface_get_width(self->image);
    int height = cairo_image_surface_get_height(self->image);
    cairo_translate(cr, offset(self, 0), offset(self, 1));
    cairo_scale(cr, shown_length(self, 0) / width, shown_length(self, 1) / height);
    cairo_set_source_surface(cr, self->image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
    cairo_destroy(cr);
    return scaled;
}

void gw_picture_view_paint(GwPictureView *self, cairo_t *cr)
{
    if (self->scaled == nullptr)
        self->scaled = scale_image(self);
    cairo_set_source_surface(cr, self->scaled, 0, 0);
    cairo_paint(cr);
}

static void on_motion(GwPictureView *self, double x, double y)
{
    self->pointer[0] = x;
    self->pointer[1] = y;
}

static gboolean on_scroll(GwPictureView *self, double, double dy, GtkEventController *scroll)
{
    if (!(gtk_event_controller_get_current_event_state(scroll) & GDK_CONTROL_MASK))
        return false;
    zoom_about(self, pow(ZOOM_PER_NOTCH, -CLAMP(dy, -1, 1)), self->pointer[0], self->pointer[1]);
    return true;
}

static void on_pinch_begun(GwPictureView *self)
{
    self->pinch = 1;
}

static void on_pinch(GwPictureView *self, double pinch, GtkGesture *gesture)
{
    gtk_gesture_get_bounding_box_center(gesture, &self->pointer[0], &self->pointer[1]);
    zoom_about(self, pinch / self->pinch, self->pointer[0], self->pointer[1]);
    self->pinch = pinch;
}

static void set_adjustment(GwPictureView *self, int axis, GtkAdjustment *adjustment)
{
    g_clear_object(&self->adjustments[axis]);
    self->adjustments[axis] = g_object_ref_sink(
        adjustment != nullptr ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->adjustments[axis], "value-changed", G_CALLBACK(redraw), self,
                            G_CONNECT_SWAPPED);
}

static void gw_picture_view_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *)
{
    if (id <= PROP_VADJUSTMENT)
        set_adjustment(GW_PICTURE_VIEW(object), id == PROP_VADJUSTMENT, g_value_get_object(value));
}

static void gw_picture_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, GW_PICTURE_VIEW(object)->adjustments[id == PROP_VADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void gw_picture_view_finalize(GObject *object)
{
    GwPictureView *self = GW_PICTURE_VIEW(object);
    g_object_unref(self->adjustments[0]);
    g_object_unref(self->adjustments[1]);
    cairo_surface_destroy(self->image);
    cairo_surface_destroy(self->scaled);
    G_OBJECT_CLASS(gw_picture_view_parent_class)->finalize(object);
}

static void gw_picture_view_class_init(GwPictureViewClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = gw_picture_view_set_property;
    object->get_property = gw_picture_view_get_property;
    object->finalize = gw_picture_view_finalize;
    g_object_class_override_property(object, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pictureview");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void gw_picture_view_init(GwPictureView *self)
{
    self->zoom = self->extent[0] = self->extent[1] = 1;
    g_signal_connect(self, "resize", G_CALLBACK(lay_out), nullptr);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begun), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(pinch));
}
