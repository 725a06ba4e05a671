#include "sheet.h"

#include "charset.h"
#include "proof.h"
#include "tile.h"

#define FALLBACK_PROOF_LENGTH 14

struct _GwSheet {
    GtkBox parent_instance;
    GwProof *proof;
    GtkEditable *proof_text;
    GtkGridView *grid;
    GListStore *cells;
    GHashTable *cells_by_character;
};

G_DEFINE_FINAL_TYPE(GwSheet, gw_sheet, GTK_TYPE_BOX)

static GwCell *find_cell(GwSheet *self, gunichar character)
{
    return g_hash_table_lookup(self->cells_by_character, GUINT_TO_POINTER(character));
}

/* The glyphs of the typed text. With none typed, a pangram if the set can show it, or else the
 * set's first characters. */
static GPtrArray *proof_glyphs(GwSheet *self)
{
    const char *text = gtk_editable_get_text(self->proof_text);
    if (*text == '\0' && find_cell(self, 'x') != NULL && find_cell(self, 'q') != NULL)
        text = "Sphinx of black quartz, judge my vow";
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c))
        g_ptr_array_add(cells, find_cell(self, g_utf8_get_char(c)));
    guint count = MIN(g_list_model_get_n_items(G_LIST_MODEL(self->cells)), FALLBACK_PROOF_LENGTH);
    for (guint i = 0; *text == '\0' && i < count; i++) {
        g_autoptr(GwCell) cell = g_list_model_get_item(G_LIST_MODEL(self->cells), i);
        g_ptr_array_add(cells, cell);
    }

    GPtrArray *glyphs = g_ptr_array_new();
    for (guint i = 0; i < cells->len; i++)
        if (cells->pdata[i] != NULL && gw_cell_get_glyph(cells->pdata[i]) != NULL)
            g_ptr_array_add(glyphs, gw_cell_get_glyph(cells->pdata[i]));
    return glyphs;
}

static void update_proof(GwSheet *self)
{
    g_autoptr(GPtrArray) glyphs = proof_glyphs(self);
    gw_proof_set_glyphs(self->proof, glyphs);
}

static void on_cell_activated(GwSheet *self, guint position)
{
    g_autoptr(GwCell) cell = g_list_model_get_item(G_LIST_MODEL(self->cells), position);
    if (gw_cell_can_vary(cell))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.vary", "u", gw_cell_get_character(cell));
}

void gw_sheet_set_buffer(GwSheet *self, GtkEntryBuffer *buffer)
{
    gtk_entry_set_buffer(GTK_ENTRY(self->proof_text), buffer);
}

GwGlyph *gw_sheet_get_glyph(GwSheet *self, gunichar character)
{
    GwCell *cell = find_cell(self, character);
    return cell != NULL ? gw_cell_get_glyph(cell) : NULL;
}

void gw_sheet_add_glyphs(GwSheet *self, const GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++) {
        GwCell *cell = find_cell(self, ((GwGlyph *) glyphs->pdata[i])->character);
        if (cell != NULL)
            gw_cell_set_glyph(cell, glyphs->pdata[i]);
    }
    update_proof(self);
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

void gw_sheet_show_set(GwSheet *self, const GwGlyphSet *set)
{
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
    gw_sheet_add_glyphs(self, set->glyphs);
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
    g_type_ensure(GW_TYPE_PROOF);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/sheet.ui");
    gtk_widget_class_bind_template_child(widget, GwSheet, proof);
    gtk_widget_class_bind_template_child(widget, GwSheet, proof_text);
    gtk_widget_class_bind_template_child(widget, GwSheet, grid);
    gtk_widget_class_bind_template_callback(widget, update_proof);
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
