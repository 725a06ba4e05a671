/* The grid's size and scrolling. */
#include "grid-private.h"

#include <glib/gi18n.h>

constexpr int CELL_WIDTH = 72;
constexpr double MIN_ZOOM = -0.5;
constexpr double MAX_ZOOM = 2.0;
constexpr double ZOOM_STEP = 0.25;
constexpr int VIEW_MARGIN = 6;

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE(GwGrid, gw_grid, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, nullptr))

int gw_grid_get_top(GwGrid *self)
{
    return (int) gtk_adjustment_get_value(self->vadjustment);
}

void gw_grid_get_range(GwGrid *self, int *first, int *end)
{
    int top = gw_grid_get_top(self), height = gtk_widget_get_height(GTK_WIDGET(self));
    *first = gw_tiling_find_below(&self->tiling, top);
    *end = gw_tiling_find_below(&self->tiling, top + height + self->tiling.cell_height);
}

static GwTiling arrange(GwGrid *self)
{
    int side = (int) round(CELL_WIDTH * exp2(gtk_adjustment_get_value(self->zoom))), heading = 0;
    for (GwSection section = 0; section < GW_N_SECTIONS && heading == 0; section++)
        gtk_widget_measure(self->headings[section], GTK_ORIENTATION_VERTICAL, -1, &heading, nullptr,
                           nullptr, nullptr);
    return gw_tiling_arrange(self->listing, gtk_widget_get_width(GTK_WIDGET(self)), side,
                             side + GW_CAPTION_HEIGHT, heading);
}

/* The nearest to @top at which the cursor's cell is in view, and clear of its heading. */
static int top_for_cursor(GwGrid *self, int top)
{
    GwPlace place =
        gw_tiling_place_cell(&self->tiling, gw_listing_find(self->listing, self->cursor));
    top = MAX(top, place.y + place.height + VIEW_MARGIN - gtk_widget_get_height(GTK_WIDGET(self)));
    return MIN(top, place.y - self->tiling.heading_height);
}

static void scroll_to(GwGrid *self, int top)
{
    int page = gtk_widget_get_height(GTK_WIDGET(self));
    if (self->follows_cursor && self->cursor != 0 && page > 0)
        top = top_for_cursor(self, top);
    self->is_steering = true;
    gtk_adjustment_configure(
        self->vadjustment, top, 0, MAX(page, gw_tiling_get_height(&self->tiling)),
        self->tiling.cell_height, MAX(1, page - self->tiling.heading_height), page);
    self->is_steering = false;
    /* Children cannot be added in the middle of a layout. */
    if (self->is_allocating)
        gw_grid_update_tiles_soon(self);
    else
        gw_grid_update_tiles(self);
}

/* The first cell in view stays where it is. */
static void rearrange(GwGrid *self)
{
    GwTiling old = self->tiling;
    self->tiling = arrange(self);
    int top = gw_grid_get_top(self), first = gw_tiling_find_below(&old, top);
    if (top > 0 && first < gw_listing_length(self->listing))
        top += gw_tiling_place_cell(&self->tiling, first).y - gw_tiling_place_cell(&old, first).y;
    scroll_to(self, top);
}

void gw_grid_show_cursor(GwGrid *self)
{
    self->follows_cursor = true;
    scroll_to(self, gw_grid_get_top(self));
}

void gw_grid_rewind(GwGrid *self)
{
    if (g_hash_table_size(self->selection) == 0 && self->cursor != 0)
        self->cursor = self->anchor = gw_listing_get(self->listing, 0);
    self->follows_cursor = true;
    scroll_to(self, 0);
}

static void on_scrolled(GwGrid *self)
{
    if (self->is_steering)
        return;
    self->follows_cursor = false;
    gw_grid_update_tiles(self);
}

void gw_grid_set_listing(GwGrid *self, GwListing *listing)
{
    if (gw_listing_equal(listing, self->listing)) {
        gw_listing_free(listing);
        gw_grid_update_tiles(self);
        return;
    }
    int position = gw_listing_find(self->listing, self->cursor);
    gw_listing_free(self->listing);
    self->listing = listing;
    gw_grid_update_headings(self);
    self->tiling = arrange(self);
    gw_grid_prune_selection(self, position);
    scroll_to(self, gw_grid_get_top(self));
}

const GwListing *gw_grid_get_listing(GwGrid *self)
{
    return self->listing;
}

GtkAdjustment *gw_grid_get_zoom(GwGrid *self)
{
    return self->zoom;
}

void gw_grid_zoom_by(GwGrid *self, double steps)
{
    gtk_adjustment_set_value(self->zoom, gtk_adjustment_get_value(self->zoom) + steps * ZOOM_STEP);
}

void gw_grid_set_desk(GwGrid *self, GwDesk *desk)
{
    self->desk = g_object_ref(desk);
    g_signal_connect_object(desk, "notify::selected", G_CALLBACK(gw_grid_follow_desk), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "edits-changed", G_CALLBACK(gw_grid_repaint), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "set-changed", G_CALLBACK(gw_grid_repaint), self,
                            G_CONNECT_SWAPPED);
}

static void gw_grid_size_allocate(GtkWidget *widget, int width, int height, int)
{
    GwGrid *self = GW_GRID(widget);
    self->is_allocating = true;
    if (width != self->allocated_width || height != self->allocated_height)
        rearrange(self);
    self->allocated_width = width;
    self->allocated_height = height;
    gw_grid_allocate_children(self);
    self->is_allocating = false;
}

/* A new colour has to be painted, and a new font may change the headings' height. */
static void gw_grid_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    GTK_WIDGET_CLASS(gw_grid_parent_class)->css_changed(widget, change);
    GW_GRID(widget)->allocated_width = 0;
    gtk_widget_queue_allocate(widget);
}

static gboolean gw_grid_grab_focus(GtkWidget *widget)
{
    GwTile *tile = gw_grid_find_tile(GW_GRID(widget), GW_GRID(widget)->cursor);
    return tile != nullptr && gtk_widget_grab_focus(GTK_WIDGET(tile));
}

/* To the Tab key, the whole grid is one stop. */
static gboolean gw_grid_focus(GtkWidget *widget, GtkDirectionType)
{
    return gtk_widget_get_focus_child(widget) == nullptr && gw_grid_grab_focus(widget);
}

static void set_vadjustment(GwGrid *self, GtkAdjustment *adjustment)
{
    if (self->vadjustment != nullptr)
        g_signal_handlers_disconnect_by_data(self->vadjustment, self);
    g_clear_object(&self->vadjustment);
    self->vadjustment = g_object_ref_sink(
        adjustment != nullptr ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->vadjustment, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
}

static void gw_grid_set_property(GObject *object, guint id, const GValue *value, GParamSpec *)
{
    GwGrid *self = GW_GRID(object);
    if (id == PROP_VADJUSTMENT)
        set_vadjustment(self, g_value_get_object(value));
    else if (id == PROP_HADJUSTMENT)
        g_set_object(&self->hadjustment, g_value_get_object(value));
}

/* The grid takes any size, so the scrolling policies make no difference to it. */
static void gw_grid_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    GwGrid *self = GW_GRID(object);
    if (id == PROP_VADJUSTMENT || id == PROP_HADJUSTMENT)
        g_value_set_object(value, id == PROP_VADJUSTMENT ? self->vadjustment : self->hadjustment);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void gw_grid_dispose(GObject *object)
{
    GwGrid *self = GW_GRID(object);
    if (self->desk != nullptr)
        g_signal_handlers_disconnect_by_data(self->desk, self);
    g_hash_table_remove_all(self->tiles);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self))) != nullptr;)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(gw_grid_parent_class)->dispose(object);
}

static void gw_grid_finalize(GObject *object)
{
    GwGrid *self = GW_GRID(object);
    g_clear_object(&self->desk);
    g_clear_object(&self->hadjustment);
    g_object_unref(self->vadjustment);
    g_object_unref(self->zoom);
    gw_listing_free(self->listing);
    g_hash_table_unref(self->tiles);
    g_hash_table_unref(self->selection);
    g_ptr_array_unref(self->spare_tiles);
    G_OBJECT_CLASS(gw_grid_parent_class)->finalize(object);
}

static void gw_grid_class_init(GwGridClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = gw_grid_set_property;
    object->get_property = gw_grid_get_property;
    object->dispose = gw_grid_dispose;
    object->finalize = gw_grid_finalize;
    g_object_class_override_property(object, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_signal_new("selection-changed", GW_TYPE_GRID, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 0);
    g_signal_new("menu-requested", GW_TYPE_GRID, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 1, GDK_TYPE_RECTANGLE);
    g_signal_new("typed", GW_TYPE_GRID, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 1, G_TYPE_UINT);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->size_allocate = gw_grid_size_allocate;
    widget->css_changed = gw_grid_css_changed;
    widget->grab_focus = gw_grid_grab_focus;
    widget->focus = gw_grid_focus;
    gtk_widget_class_set_css_name(widget, "glyphgrid");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
}

static void gw_grid_init(GwGrid *self)
{
    self->listing = gw_listing_new(nullptr, 0);
    self->tiles = g_hash_table_new(nullptr, nullptr);
    self->selection = g_hash_table_new(nullptr, nullptr);
    self->spare_tiles = g_ptr_array_new();
    self->zoom = g_object_ref_sink(gtk_adjustment_new(0, MIN_ZOOM, MAX_ZOOM, ZOOM_STEP, 1, 0));
    set_vadjustment(self, nullptr);
    gw_grid_init_headings(self);
    gw_grid_init_input(self);
    self->tiling = arrange(self);

    g_signal_connect_object(self->zoom, "value-changed", G_CALLBACK(rearrange), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(gw_grid_update_tiles_soon), nullptr);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), nullptr);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Glyphs"),
                                   GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, true, -1);
}
