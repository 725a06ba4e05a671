#include "proof-line.h"

#include "missing-bar.h"
#include "proof-editing.h"

#include <glib/gi18n.h>

constexpr int HEIGHT = 92;
constexpr int SIDE_MARGIN = 18;
constexpr int HANDLE_ROOM = 12;

/* Few and far apart, so that a slider or a pair seldom changes the size too. */
static const int sizes[] = {48, 40, 32, 24};

struct _GwProofLine {
    GtkWidget parent_instance;
    GwTrial *trial;
    GwProofText *text;
    GtkWidget *scroller, *missing;
    guint fit_source;
};

G_DEFINE_FINAL_TYPE(GwProofLine, gw_proof_line, GTK_TYPE_WIDGET)

/* In pixels for each pixel of the em. */
static void measure_text(GwProofLine *self, double *width, double *height)
{
    GtkTextView *view = GTK_TEXT_VIEW(self->text);
    g_autoptr(PangoLayout) layout = pango_layout_new(gtk_text_view_get_ltr_context(view));
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    double size = gw_proof_text_get_size(self->text) * PANGO_SCALE;
    pango_font_description_set_absolute_size(font, size);
    pango_layout_set_font_description(layout, font);
    g_autofree char *text = nullptr;
    g_object_get(gtk_text_view_get_buffer(view), "text", &text, nullptr);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle box;
    pango_layout_get_extents(layout, nullptr, &box);
    *width = box.width / size;
    *height = box.height / size;
}

static gboolean fit(gpointer data)
{
    GwProofLine *self = data;
    self->fit_source = 0;
    double width = 0, height = 0;
    measure_text(self, &width, &height);
    int room = gtk_widget_get_width(GTK_WIDGET(self)) - 2 * SIDE_MARGIN;
    gsize i = 0;
    while (i + 1 < G_N_ELEMENTS(sizes) &&
           (width * sizes[i] > room || height * sizes[i] > HEIGHT - HANDLE_ROOM))
        i++;
    gw_proof_text_set_size(self->text, sizes[i]);
    int spare = MAX(HEIGHT - (int) ceil(height * sizes[i]), HANDLE_ROOM);
    gtk_text_view_set_top_margin(GTK_TEXT_VIEW(self->text), MIN(spare / 2, spare - HANDLE_ROOM));
    return G_SOURCE_REMOVE;
}

static void queue_fit(GwProofLine *self)
{
    if (self->fit_source == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        gw_proofer_get_font(gw_trial_get_proofer(self->trial)) != nullptr &&
        !gw_trial_is_in_gesture(self->trial))
        self->fit_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit, self, nullptr);
}

static int measure_missing(GwProofLine *self)
{
    int height = 0;
    gtk_widget_measure(self->missing, GTK_ORIENTATION_VERTICAL, -1, &height, nullptr, nullptr,
                       nullptr);
    return height;
}

static void gw_proof_line_measure(GtkWidget *widget, GtkOrientation orientation, int, int *minimum,
                                  int *natural, int *, int *)
{
    GwProofLine *self = GW_PROOF_LINE(widget);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = HEIGHT + measure_missing(self);
    else
        gtk_widget_measure(self->missing, orientation, -1, minimum, natural, nullptr, nullptr);
}

static void gw_proof_line_size_allocate(GtkWidget *widget, int width, int height, int)
{
    GwProofLine *self = GW_PROOF_LINE(widget);
    gtk_widget_size_allocate(self->scroller, &(GtkAllocation){0, 0, width, HEIGHT}, -1);
    gtk_widget_size_allocate(self->missing, &(GtkAllocation){0, HEIGHT, width, height - HEIGHT},
                             -1);
    queue_fit(self);
}

GtkWidget *gw_proof_line_new(GwDesk *desk)
{
    GwProofLine *self = g_object_new(GW_TYPE_PROOF_LINE, nullptr);
    self->trial = gw_trial_for_desk(desk);
    self->missing = gw_missing_bar_new(self->trial);
    gtk_widget_set_parent(self->missing, GTK_WIDGET(self));
    gw_proof_text_follow(self->text, gw_trial_get_proofer(self->trial));
    gw_proof_text_edit(self->text, self->trial, GW_PART_FIRST_LINE);
    gw_proof_text_kern(self->text, self->trial, false);
    g_signal_connect_object(gw_trial_get_proofer(self->trial), "changed", G_CALLBACK(queue_fit),
                            self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void gw_proof_line_dispose(GObject *object)
{
    GwProofLine *self = GW_PROOF_LINE(object);
    g_clear_handle_id(&self->fit_source, g_source_remove);
    g_clear_pointer(&self->scroller, gtk_widget_unparent);
    g_clear_pointer(&self->missing, gtk_widget_unparent);
    g_clear_object(&self->trial);
    G_OBJECT_CLASS(gw_proof_line_parent_class)->dispose(object);
}

static void gw_proof_line_class_init(GwProofLineClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_proof_line_dispose;
    GTK_WIDGET_CLASS(class)->measure = gw_proof_line_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gw_proof_line_size_allocate;
}

static void gw_proof_line_init(GwProofLine *self)
{
    self->text = g_object_new(GW_TYPE_PROOF_TEXT, "left-margin", SIDE_MARGIN, "right-margin",
                              SIDE_MARGIN, nullptr);
    gw_proof_text_set_size(self->text, sizes[0]);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Type to try the font"), -1);
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "hscrollbar-policy",
                     GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, nullptr);
    gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
    gtk_widget_add_css_class(GTK_WIDGET(self), "proof-line");
}
