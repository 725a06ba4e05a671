#include "sheet.h"

#include "charset.h"
#include "tile.h"

struct _GwSheet {
    GtkBox parent_instance;
    GwDesk *desk;
    GtkGridView *grid;
    GListStore *cells;
    GHashTable *cells_by_character;
};

G_DEFINE_FINAL_TYPE(GwSheet, gw_sheet, GTK_TYPE_BOX)

static GwCell *find_cell(GwSheet *self, gunichar character)
{
    return g_hash_table_lookup(self->cells_by_character, GUINT_TO_POINTER(character));
}

static void on_cell_activated(GwSheet *self, guint position)
{
    g_autoptr(GwCell) cell = g_list_model_get_item(G_LIST_MODEL(self->cells), position);
    gw_desk_inspect(self->desk, gw_cell_get_character(cell));
}

static void on_glyphs_changed(GwSheet *self, const GArray *characters)
{
    for (guint i = 0; i < characters->len; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        GwGlyph *glyph = gw_desk_get_glyph(self->desk, character);
        if (find_cell(self, character) != NULL && glyph != NULL)
            gw_cell_set_glyph(find_cell(self, character), glyph);
    }
}

static void ensure_cell(GwSheet *self, GPtrArray *cells, gunichar character)
{
    if (find_cell(self, character) != NULL)
        return;
    GwCell *cell = gw_cell_new(character);
    g_hash_table_insert(self->cells_by_character, GUINT_TO_POINTER(character), cell);
    g_ptr_array_add(cells, cell);
}

static int compare_cells(gconstpointer a, gconstpointer b)
{
    return gw_characters_compare(gw_cell_get_character(*(GwCell *const *) a),
                                 gw_cell_get_character(*(GwCell *const *) b));
}

static void on_set_changed(GwSheet *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    if (set == NULL)
        return;
    g_hash_table_remove_all(self->cells_by_character);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GArray) asked = gw_characters_parse(set->characters);
    ensure_cell(self, cells, ' ');
    for (guint i = 0; i < asked->len; i++)
        ensure_cell(self, cells, g_array_index(asked, gunichar, i));
    for (guint i = 0; i < set->glyphs->len; i++)
        ensure_cell(self, cells, ((GwGlyph *) set->glyphs->pdata[i])->character);
    g_ptr_array_sort(cells, compare_cells);
    g_list_store_splice(self->cells, 0, g_list_model_get_n_items(G_LIST_MODEL(self->cells)),
                        cells->pdata, cells->len);
    for (guint i = 0; i < set->glyphs->len; i++) {
        GwGlyph *glyph = set->glyphs->pdata[i];
        gw_cell_set_glyph(find_cell(self, glyph->character), glyph);
    }
}

GtkWidget *gw_sheet_new(GwDesk *desk)
{
    GwSheet *self = g_object_new(GW_TYPE_SHEET, NULL);
    self->desk = desk;
    g_signal_connect_object(desk, "set-changed", G_CALLBACK(on_set_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "glyphs-changed", G_CALLBACK(on_glyphs_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void gw_sheet_finalize(GObject *object)
{
    g_hash_table_unref(GW_SHEET(object)->cells_by_character);
    g_object_unref(GW_SHEET(object)->cells);
    G_OBJECT_CLASS(gw_sheet_parent_class)->finalize(object);
}

static void gw_sheet_class_init(GwSheetClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_sheet_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/sheet.ui");
    gtk_widget_class_bind_template_child(widget, GwSheet, grid);
    gtk_widget_class_bind_template_callback(widget, on_cell_activated);
}

static void gw_sheet_init(GwSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cells = g_list_store_new(GW_TYPE_CELL);
    self->cells_by_character = g_hash_table_new(NULL, NULL);
    g_autoptr(GtkListItemFactory) factory = gw_tile_factory_new();
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->cells)));
    gtk_grid_view_set_factory(self->grid, factory);
    gtk_grid_view_set_model(self->grid, GTK_SELECTION_MODEL(model));
}
