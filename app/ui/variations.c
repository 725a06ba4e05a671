#include "variations.h"

#include "proof.h"

#include <glib/gi18n.h>

#define COLUMNS 3

struct _GwVariations {
    AdwWindow parent_instance;
    GtkActionable *more;
    GwProof *current;
    GtkGrid *grid;
    GtkWidget *buttons[GW_N_CHOICES];
    gunichar character;
};

G_DEFINE_FINAL_TYPE(GwVariations, gw_variations, ADW_TYPE_WINDOW)

static GwProof *proof_of(GtkWidget *button)
{
    return GW_PROOF(gtk_button_get_child(GTK_BUTTON(button)));
}

GwVariations *gw_variations_new(GtkApplicationWindow *parent, GwGlyph *glyph)
{
    GwVariations *self = g_object_new(GW_TYPE_VARIATIONS, "transient-for", parent, NULL);
    self->character = glyph->character;
    gw_proof_set_glyphs(self->current, &(GPtrArray){(gpointer *) &glyph, 1});
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(parent));
    gtk_actionable_set_action_target(self->more, "u", glyph->character);
    gtk_actionable_set_action_name(self->more, "win.vary");
    gtk_window_present(GTK_WINDOW(self));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    return self;
}

gunichar gw_variations_get_character(GwVariations *self)
{
    return self->character;
}

void gw_variations_begin(GwVariations *self)
{
    for (int i = 0; i < GW_N_CHOICES; i++) {
        gtk_actionable_set_action_name(GTK_ACTIONABLE(self->buttons[i]), NULL);
        gtk_widget_set_sensitive(self->buttons[i], FALSE);
        gw_proof_set_glyphs(proof_of(self->buttons[i]), NULL);
    }
}

void gw_variations_show_news(GwVariations *self, const GwNews *news)
{
    GtkWidget *button = self->buttons[news->index];
    const GwCandidate *variation = news->candidate;
    gw_proof_set_glyphs(proof_of(button), variation != NULL ? variation->letters : news->items);
    if (variation == NULL || variation->letters->len == 0)
        return;
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "x", variation->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.choose-variation");
    gtk_widget_set_sensitive(button, TRUE);
    if (gtk_window_get_focus(GTK_WINDOW(self)) == NULL)
        gtk_widget_grab_focus(button);
}

static void gw_variations_class_init(GwVariationsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_PROOF);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/variations.ui");
    gtk_widget_class_bind_template_child(widget, GwVariations, more);
    gtk_widget_class_bind_template_child(widget, GwVariations, current);
    gtk_widget_class_bind_template_child(widget, GwVariations, grid);
}

static void gw_variations_init(GwVariations *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    int size = gtk_drawing_area_get_content_height(GTK_DRAWING_AREA(self->current));
    for (int i = 0; i < GW_N_CHOICES; i++) {
        GwProof *proof =
            g_object_new(GW_TYPE_PROOF, "content-width", size, "content-height", size, NULL);
        self->buttons[i] = g_object_new(GTK_TYPE_BUTTON, "child", proof, NULL);
        gtk_widget_add_css_class(self->buttons[i], "card");
        g_autofree char *name = g_strdup_printf(_("Use variation %d"), i + 1);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->buttons[i]),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
        gtk_grid_attach(self->grid, self->buttons[i], i % COLUMNS, i / COLUMNS, 1, 1);
    }
}
