#include "tile.h"

#include "proof.h"

#include <glib/gi18n.h>

#define DRAWING_SIZE 72

/* In font units: the height that a tile shows, and how much of it is below the baseline. */
#define SHOWN_HEIGHT 1300.0
#define SHOWN_DEPTH 300.0

struct _GwTile {
    GtkBox parent_instance;
    GtkWidget *drawing, *label;
    GwCell *cell;
};

G_DEFINE_FINAL_TYPE(GwTile, gw_tile, GTK_TYPE_BOX)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    GwTile *self = data;
    const GwGlyph *glyph = self->cell != NULL ? gw_cell_get_glyph(self->cell) : NULL;
    if (glyph == NULL || glyph->outline->len == 0)
        return;
    GwBox box = gw_outline_bounds(glyph->outline);
    double scale = height / SHOWN_HEIGHT, baseline = round(height - SHOWN_DEPTH * scale);
    scale = MIN(scale, width / (gw_box_width(box) + 1.0));
    GwPoint origin = {(float) (width / 2.0 - gw_box_centre(box).x * scale), (float) baseline};
    gw_paint_glyph(GTK_WIDGET(area), cr, glyph, origin, scale);
}

static void refresh(GwTile *self)
{
    const GwGlyph *glyph = gw_cell_get_glyph(self->cell);
    gboolean is_composed = glyph != NULL && glyph->origin == GW_ORIGIN_COMPOSED;
    gboolean is_own = glyph != NULL && glyph->origin != GW_ORIGIN_GENERATED && !is_composed;
    const char *classes[] = {"tile",
                             glyph == NULL ? "waiting"
                             : is_own      ? "own"
                                           : "generated",
                             NULL};
    gtk_widget_set_css_classes(GTK_WIDGET(self), classes);

    char text[16] = {0};
    gunichar character = gw_cell_get_character(self->cell);
    char *end = g_stpcpy(text, g_unichar_ismark(character) ? "◌" : "");
    g_unichar_to_utf8(g_unichar_isspace(character) ? 0x2423 : character, end);
    gtk_label_set_text(GTK_LABEL(self->label), text);
    const char *state = glyph == NULL                  ? _("not drawn")
                        : is_own                       ? _("your own")
                        : is_composed                  ? _("composed from other glyphs")
                        : gw_cell_can_vary(self->cell) ? _("generated; click for variations")
                                                       : _("generated");
    g_autofree char *description = g_strdup_printf("U+%04X, %s", character, state);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), description);
    gtk_widget_queue_draw(self->drawing);
}

static void gw_tile_class_init(GwTileClass *class)
{
}

static void gw_tile_init(GwTile *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->drawing = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", DRAWING_SIZE,
                                 "content-height", DRAWING_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->drawing), draw, self, NULL);
    self->label = gtk_label_new(NULL);
    gtk_box_append(GTK_BOX(self), self->drawing);
    gtk_box_append(GTK_BOX(self), self->label);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GW_TYPE_TILE, NULL));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item)
{
    GwTile *self = GW_TILE(gtk_list_item_get_child(item));
    self->cell = gtk_list_item_get_item(item);
    g_signal_connect_object(self->cell, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void on_unbind(GtkListItemFactory *factory, GtkListItem *item)
{
    GwTile *self = GW_TILE(gtk_list_item_get_child(item));
    g_signal_handlers_disconnect_by_data(self->cell, self);
    self->cell = NULL;
}

GtkListItemFactory *gw_tile_factory_new(void)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), NULL);
    return factory;
}
