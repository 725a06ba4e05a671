/* Keeps the grid's listing and the counts in step with the desk. */
#include "sheet-private.h"

#include "charset.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(GwSheet, gw_sheet, GTK_TYPE_BOX)

static bool is_sought(gunichar character, gpointer data)
{
    GwSheet *self = data;
    GwState state = gw_filter_get_state(self->filter);
    return gw_query_matches(self->query, character) &&
           (state == GW_STATE_ANY ||
            gw_state_holds(state, gw_desk_get_glyph(self->desk, character)));
}

void gw_sheet_refilter(GwSheet *self)
{
    gw_grid_set_listing(self->grid, gw_listing_filter(self->all, is_sought, self));
    gw_sheet_show_results(self);
}

static void show_doubts(GwSheet *self, guint count)
{
    g_autofree char *text =
        g_strdup_printf(ngettext("%'u glyph is doubtful", "%'u glyphs are doubtful", count), count);
    gtk_label_set_label(self->doubt_label, text);
    gtk_widget_set_visible(self->doubt_bar, count > 0);
}

static void recount(GwSheet *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    guint counts[GW_N_STATES] = {};
    for (guint i = 0; set != nullptr && i < set->glyphs->len; i++)
        for (GwState state = 0; state < GW_N_STATES; state++)
            counts[state] += gw_state_holds(state, set->glyphs->pdata[i]) ? 1 : 0;
    counts[GW_STATE_WAITING] = gw_listing_length(self->all) - counts[GW_STATE_ANY];
    counts[GW_STATE_ANY] = gw_listing_length(self->all);
    gw_filter_set_counts(self->filter, counts);
    show_doubts(self, counts[GW_STATE_DOUBTFUL]);
}

static GwListing *list_characters(const GwGlyphSet *set)
{
    if (set == nullptr)
        return gw_listing_new(nullptr, 0);
    g_autoptr(GArray) characters = gw_characters_parse(set->characters);
    for (guint i = 0; i < set->glyphs->len; i++)
        g_array_append_val(characters, ((GwGlyph *) set->glyphs->pdata[i])->character);
    return gw_listing_new((gunichar *) characters->data, characters->len);
}

static void relist(GwSheet *self)
{
    gw_listing_free(self->all);
    self->all = list_characters(gw_desk_get_set(self->desk));
    recount(self);
    gw_sheet_find_missing(self);
    gw_sheet_refilter(self);
}

static void on_glyphs_changed(GwSheet *self, const GArray *characters)
{
    for (guint i = 0; i < characters->len; i++) {
        /* A glyph that nobody asked for, such as an accent, brings its cell and takes it away. */
        gunichar character = g_array_index(characters, gunichar, i);
        if (gw_desk_get_glyph(self->desk, character) == nullptr ||
            gw_listing_find(self->all, character) == GW_NOWHERE) {
            relist(self);
            return;
        }
    }
    recount(self);
    gw_sheet_refilter(self);
}

static void on_reveal(GwSheet *self, gunichar character)
{
    if (gw_listing_find(self->all, character) == GW_NOWHERE)
        return;
    if (!is_sought(character, self))
        gw_sheet_show_all(self);
    gw_grid_show_cursor(self->grid);
}

GtkWidget *gw_sheet_new(GwDesk *desk)
{
    GwSheet *self = g_object_new(GW_TYPE_SHEET, nullptr);
    self->desk = g_object_ref(desk);
    gw_grid_set_desk(self->grid, desk);
    gw_sheet_init_search(self);
    gw_sheet_init_actions(self);
    g_signal_connect_object(desk, "set-changed", G_CALLBACK(relist), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "glyphs-changed", G_CALLBACK(on_glyphs_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "reveal", G_CALLBACK(on_reveal), self, G_CONNECT_SWAPPED);
    relist(self);
    return GTK_WIDGET(self);
}

static gboolean gw_sheet_grab_focus(GtkWidget *widget)
{
    GwSheet *self = GW_SHEET(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->grid)) ||
           gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void gw_sheet_dispose(GObject *object)
{
    GwSheet *self = GW_SHEET(object);
    if (self->desk != nullptr)
        g_signal_handlers_disconnect_by_data(self->desk, self);
    g_clear_object(&self->desk);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(gw_sheet_parent_class)->dispose(object);
}

static void gw_sheet_finalize(GObject *object)
{
    GwSheet *self = GW_SHEET(object);
    gw_listing_free(self->all);
    gw_query_free(self->query);
    g_free(self->missing);
    G_OBJECT_CLASS(gw_sheet_parent_class)->finalize(object);
}

static void gw_sheet_class_init(GwSheetClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_sheet_dispose;
    G_OBJECT_CLASS(class)->finalize = gw_sheet_finalize;
    widget->grab_focus = gw_sheet_grab_focus;
    g_type_ensure(GW_TYPE_FILTER);
    g_type_ensure(GW_TYPE_GRID);
    gw_sheet_install_actions(widget);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/sheet.ui");
    gtk_widget_class_bind_template_child(widget, GwSheet, search);
    gtk_widget_class_bind_template_child(widget, GwSheet, filter);
    gtk_widget_class_bind_template_child(widget, GwSheet, pages);
    gtk_widget_class_bind_template_child(widget, GwSheet, grid);
    gtk_widget_class_bind_template_child(widget, GwSheet, nothing);
    gtk_widget_class_bind_template_child(widget, GwSheet, missing_bar);
    gtk_widget_class_bind_template_child(widget, GwSheet, missing_label);
    gtk_widget_class_bind_template_child(widget, GwSheet, doubt_bar);
    gtk_widget_class_bind_template_child(widget, GwSheet, doubt_label);
    gtk_widget_class_bind_template_child(widget, GwSheet, add_all);
    gtk_widget_class_bind_template_child(widget, GwSheet, menu);
}

static void gw_sheet_init(GwSheet *self)
{
    self->all = gw_listing_new(nullptr, 0);
    self->query = gw_query_new("");
    gtk_widget_init_template(GTK_WIDGET(self));
}
