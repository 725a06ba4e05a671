/* The grid's children: a heading for each section, and tiles that are used again as it scrolls. */
#include "grid-private.h"

/* Microseconds of each frame that may go on painting tiles. The others wait for the next. */
constexpr int PAINT_BUDGET = 10000;

void gw_grid_init_headings(GwGrid *self)
{
    for (GwSection section = 0; section < GW_N_SECTIONS; section++) {
        self->headings[section] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "visible", false, nullptr);
        gtk_widget_set_parent(self->headings[section], GTK_WIDGET(self));
    }
}

void gw_grid_update_headings(GwGrid *self)
{
    for (GwSection section = 0; section < GW_N_SECTIONS; section++) {
        int count = gw_listing_count(self->listing, section);
        g_autofree char *markup = g_markup_printf_escaped(
            "<b>%s</b>  <span alpha='55%%'>%'d</span>", gw_section_get_title(section), count);
        gtk_label_set_markup(GTK_LABEL(self->headings[section]), markup);
        gtk_widget_set_visible(self->headings[section], count > 0);
    }
}

GwTile *gw_grid_find_tile(GwGrid *self, gunichar character)
{
    return g_hash_table_lookup(self->tiles, GUINT_TO_POINTER(character));
}

static GwTile *take_spare_tile(GwGrid *self)
{
    if (self->spare_tiles->len > 0)
        return g_ptr_array_steal_index(self->spare_tiles, self->spare_tiles->len - 1);
    GwTile *tile = g_object_new(GW_TYPE_TILE, nullptr);
    gtk_widget_insert_before(GTK_WIDGET(tile), GTK_WIDGET(self), self->headings[0]);
    return tile;
}

static void update_tile(GwGrid *self, gunichar character)
{
    GwTile *tile = gw_grid_find_tile(self, character);
    if (tile == nullptr) {
        tile = take_spare_tile(self);
        g_hash_table_insert(self->tiles, GUINT_TO_POINTER(character), tile);
        gtk_widget_show(GTK_WIDGET(tile));
    }
    gw_tile_show(tile, character, gw_desk_get_glyph(self->desk, character));
    gw_tile_set_selected(tile, gw_grid_is_selected(self, character));
}

static void release_tiles(GwGrid *self, int first, int end)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->tiles);
    for (gpointer tile; g_hash_table_iter_next(&iter, nullptr, &tile);) {
        gunichar character = gw_tile_get_character(tile);
        int position = gw_listing_find(self->listing, character);
        if (character != self->cursor && (position < first || position >= end)) {
            g_ptr_array_add(self->spare_tiles, tile);
            g_hash_table_iter_remove(&iter);
        }
    }
}

void gw_grid_update_tiles(GwGrid *self)
{
    int first = 0, end = 0;
    gw_grid_get_range(self, &first, &end);
    release_tiles(self, first, end);
    for (int position = first; position < end; position++)
        update_tile(self, gw_listing_get(self->listing, position));
    if (self->cursor != 0)
        update_tile(self, self->cursor);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != nullptr)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    for (guint i = 0; i < self->spare_tiles->len; i++)
        gtk_widget_hide(self->spare_tiles->pdata[i]);

    if (first < end && gtk_widget_get_mapped(GTK_WIDGET(self)))
        gw_desk_wish_for(self->desk, &g_array_index(self->listing->characters, gunichar, first),
                         end - first);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *, gpointer)
{
    GW_GRID(widget)->tick = 0;
    gw_grid_update_tiles(GW_GRID(widget));
    return G_SOURCE_REMOVE;
}

void gw_grid_update_tiles_soon(GwGrid *self)
{
    if (self->tick == 0)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, nullptr, nullptr);
}

void gw_grid_repaint(GwGrid *self)
{
    g_autoptr(GList) tiles = g_hash_table_get_values(self->tiles);
    for (const GList *tile = tiles; tile != nullptr; tile = tile->next)
        gw_tile_make_stale(tile->data);
    for (guint i = 0; i < self->spare_tiles->len; i++)
        gw_tile_make_stale(self->spare_tiles->pdata[i]);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void allocate_child(GtkWidget *child, GwPlace place, int top)
{
    int width = 0, height = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, nullptr, nullptr, nullptr);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &height, nullptr, nullptr, nullptr);
    GtkAllocation allocation = {place.x, place.y - top, MAX(width, place.width),
                                MAX(height, place.height)};
    gtk_widget_size_allocate(child, &allocation, -1);
}

/* A heading stays at the top of the view until the next one pushes it away. */
static void allocate_heading(GwGrid *self, GwSection section, int top)
{
    GwPlace place = gw_tiling_place_heading(&self->tiling, section);
    place.y = MAX(place.y, MIN(top, self->tiling.tops[section + 1] - place.height));
    allocate_child(self->headings[section], place, top);
}

static void paint_tiles(GwGrid *self)
{
    int first = 0, end = 0;
    gw_grid_get_range(self, &first, &end);
    gint64 deadline = g_get_monotonic_time() + PAINT_BUDGET;
    for (int position = first; position < end; position++) {
        GwTile *tile = gw_grid_find_tile(self, gw_listing_get(self->listing, position));
        if (tile == nullptr || !gw_tile_is_stale(tile))
            continue;
        if (g_get_monotonic_time() > deadline) {
            gw_grid_update_tiles_soon(self);
            return;
        }
        gw_tile_paint(tile, gw_desk_get_adjuster(self->desk));
    }
}

void gw_grid_allocate_children(GwGrid *self)
{
    int top = gw_grid_get_top(self);
    for (GwSection section = 0; section < GW_N_SECTIONS; section++)
        if (gw_listing_count(self->listing, section) > 0)
            allocate_heading(self, section, top);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->tiles);
    for (gpointer tile; g_hash_table_iter_next(&iter, nullptr, &tile);) {
        int position = gw_listing_find(self->listing, gw_tile_get_character(tile));
        allocate_child(tile, gw_tiling_place_cell(&self->tiling, position), top);
    }
    paint_tiles(self);
}
