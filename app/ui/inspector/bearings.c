#include "bearings.h"

#include "proof.h"

#include <glib/gi18n.h>

struct _GwBearings {
    GtkBox parent_instance;
    GwProof *neighbours;
    GtkSpinButton *left, *right;
    GtkLabel *note;
    GwEasel *easel;
    bool is_refreshing;
};

G_DEFINE_FINAL_TYPE(GwBearings, gw_bearings, GTK_TYPE_BOX)

/* Each side meets a straight letter and a round one, beside a pair of those to compare with. */
static void show_neighbours(GwBearings *self, GwGlyph *adjusted)
{
    GwDesk *desk = gw_easel_get_desk(self->easel);
    GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    GwNeighbours found = gw_find_neighbours(gw_desk_get_set(desk)->glyphs, glyph);
    GwGlyph *both[] = {found.straight, found.round};
    g_autoptr(GPtrArray) owned = gw_glyph_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(both); i++) {
        both[i] = both[i]->character == glyph->character
                      ? gw_glyph_ref(adjusted)
                      : gw_adjuster_apply(gw_desk_get_adjuster(desk), both[i]);
        g_ptr_array_add(owned, both[i]);
    }
    gpointer line[] = {both[0], both[0], adjusted, both[0], both[1], adjusted, both[1], both[1]};
    gw_proof_set_glyphs(self->neighbours, &(GPtrArray){line, G_N_ELEMENTS(line)});
}

static void explain_sliders(GwBearings *self, const GwGlyph *adjusted)
{
    const GwGlyphSet *set = gw_desk_get_set(gw_easel_get_desk(self->easel));
    GwSides sides = gw_measure_sides(adjusted);
    g_autofree char *text = g_strdup_printf(
        /* Translators: the numbers are the left and right side bearings. */
        _("You edit the glyph as it is before the font’s sliders. They make these bearings %.0f "
          "and %.0f, as in the sample."),
        sides.left, sides.right);
    gtk_label_set_text(self->note, text);
    gtk_widget_set_visible(GTK_WIDGET(self->note),
                           !gw_adjustment_is_neutral(&set->edits->adjustment));
}

/* Setting the same value again would wipe out what is being typed. */
static void show_value(GtkSpinButton *button, double value)
{
    if (gtk_spin_button_get_value(button) != value)
        gtk_spin_button_set_value(button, value);
}

static void refresh(GwBearings *self)
{
    GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    if (glyph == nullptr)
        return;
    GwSides sides = gw_measure_sides(glyph);
    self->is_refreshing = true;
    show_value(self->left, sides.left);
    show_value(self->right, sides.right);
    self->is_refreshing = false;
    gtk_widget_set_sensitive(GTK_WIDGET(self->left), glyph->outline->len > 0);

    g_autoptr(GwGlyph) adjusted =
        gw_adjuster_apply(gw_desk_get_adjuster(gw_easel_get_desk(self->easel)), glyph);
    show_neighbours(self, adjusted);
    explain_sliders(self, adjusted);
}

/* A number that was left half typed is not meant for the next glyph. */
static void forget_typing(GwBearings *self)
{
    gtk_spin_button_set_value(self->left, gtk_spin_button_get_value(self->left));
    gtk_spin_button_set_value(self->right, gtk_spin_button_get_value(self->right));
}

static void on_value_changed(GwBearings *self, GtkSpinButton *button)
{
    const GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    if (self->is_refreshing || glyph == nullptr)
        return;
    GwSides sides = gw_measure_sides(glyph);
    *(button == self->left ? &sides.left : &sides.right) =
        (float) gtk_spin_button_get_value(button);
    gw_easel_set_sides(self->easel, sides);
}

void gw_bearings_attach(GwBearings *self, GwEasel *easel)
{
    self->easel = g_object_ref(easel);
    g_signal_connect_object(easel, "switched", G_CALLBACK(forget_typing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(easel, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->left, "value-changed", G_CALLBACK(on_value_changed), self);
    g_signal_connect_swapped(self->right, "value-changed", G_CALLBACK(on_value_changed), self);
    refresh(self);
}

/* Scrolling the panel past a button must not respace the glyph. */
static void prepare_button(GtkSpinButton *button)
{
    gtk_spin_button_set_range(button, -GW_MAX_BEARING, GW_MAX_BEARING);
    gtk_spin_button_set_increments(button, 1, 10);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(button));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void gw_bearings_finalize(GObject *object)
{
    g_clear_object(&GW_BEARINGS(object)->easel);
    G_OBJECT_CLASS(gw_bearings_parent_class)->finalize(object);
}

static void gw_bearings_class_init(GwBearingsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_bearings_finalize;
    g_type_ensure(GW_TYPE_PROOF);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/bearings.ui");
    gtk_widget_class_bind_template_child(widget, GwBearings, neighbours);
    gtk_widget_class_bind_template_child(widget, GwBearings, left);
    gtk_widget_class_bind_template_child(widget, GwBearings, right);
    gtk_widget_class_bind_template_child(widget, GwBearings, note);
}

static void gw_bearings_init(GwBearings *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    prepare_button(self->left);
    prepare_button(self->right);
}
