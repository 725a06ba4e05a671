#include "breakpoint.h"

/* In pixels. The first leaves room for a frame within 360. */
constexpr int SMALLEST_WIDTH = 350;
constexpr int NARROWEST_WIDE = 800;

struct _GwBreakpoint {
    AdwBin parent_instance;
    bool is_narrow;
};

G_DEFINE_FINAL_TYPE(GwBreakpoint, gw_breakpoint, ADW_TYPE_BIN)

bool gw_breakpoint_is_narrow(GwBreakpoint *self)
{
    return self->is_narrow;
}

static int measure_least(GtkWidget *child, GtkOrientation orientation, int across)
{
    int least = 0;
    gtk_widget_measure(child, orientation, across, &least, nullptr, nullptr, nullptr);
    return least;
}

/* Larger text, or a wordy language, may need more than a phone has. */
static void gw_breakpoint_measure(GtkWidget *widget, GtkOrientation orientation, int, int *least,
                                  int *natural, int *, int *)
{
    bool asks_child = orientation == GTK_ORIENTATION_VERTICAL || GW_BREAKPOINT(widget)->is_narrow;
    *least = *natural = asks_child
                            ? measure_least(gtk_widget_get_first_child(widget), orientation, -1)
                            : SMALLEST_WIDTH;
}

static void gw_breakpoint_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GwBreakpoint *self = GW_BREAKPOINT(widget);
    if ((width < NARROWEST_WIDE) != self->is_narrow) {
        self->is_narrow = !self->is_narrow;
        g_signal_emit_by_name(self, "crossed");
    }
    GtkWidget *child = gtk_widget_get_first_child(widget);
    width = MAX(width, measure_least(child, GTK_ORIENTATION_HORIZONTAL, -1));
    height = MAX(height, measure_least(child, GTK_ORIENTATION_VERTICAL, width));
    gtk_widget_allocate(child, width, height, baseline, nullptr);
}

static void gw_breakpoint_class_init(GwBreakpointClass *class)
{
    GTK_WIDGET_CLASS(class)->measure = gw_breakpoint_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gw_breakpoint_size_allocate;
    g_signal_new("crossed", GW_TYPE_BREAKPOINT, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 0);
}

static void gw_breakpoint_init(GwBreakpoint *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), nullptr);
}
