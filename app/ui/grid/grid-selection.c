/* Which cells are selected. The desk's selected character is the one of them with the cursor. */
#include "grid-private.h"

bool gw_grid_is_selected(GwGrid *self, gunichar character)
{
    return g_hash_table_contains(self->selection, GUINT_TO_POINTER(character));
}

GArray *gw_grid_list_selected(GwGrid *self)
{
    GArray *selected = g_array_new(false, false, sizeof(gunichar));
    for (int i = 0; selected->len < g_hash_table_size(self->selection); i++) {
        gunichar character = gw_listing_get(self->listing, i);
        if (gw_grid_is_selected(self, character))
            g_array_append_val(selected, character);
    }
    return selected;
}

static bool is_listed(GwGrid *self, gunichar character)
{
    return gw_listing_find(self->listing, character) != GW_NOWHERE;
}

static void select_between(GwGrid *self, int a, int b)
{
    g_hash_table_remove_all(self->selection);
    for (int position = MIN(a, b); position <= MAX(a, b); position++)
        g_hash_table_add(self->selection,
                         GUINT_TO_POINTER(gw_listing_get(self->listing, position)));
}

void gw_grid_select(GwGrid *self, gunichar character, GwSelectMode mode)
{
    self->cursor = character;
    if (mode != GW_SELECT_RANGE)
        self->anchor = character;
    if (mode != GW_SELECT_TOGGLE)
        select_between(self, gw_listing_find(self->listing, self->anchor),
                       gw_listing_find(self->listing, character));
    else if (!g_hash_table_remove(self->selection, GUINT_TO_POINTER(character)))
        g_hash_table_add(self->selection, GUINT_TO_POINTER(character));

    g_signal_emit_by_name(self, "selection-changed");
    if (gw_grid_is_selected(self, character))
        gw_desk_select(self->desk, character);
    gw_grid_show_cursor(self);
}

void gw_grid_select_all(GwGrid *self)
{
    select_between(self, 0, gw_listing_length(self->listing) - 1);
    g_signal_emit_by_name(self, "selection-changed");
    gw_desk_select(self->desk, self->cursor);
    gw_grid_update_tiles(self);
}

void gw_grid_follow_desk(GwGrid *self)
{
    gunichar character = gw_desk_get_selected(self->desk);
    if (character == self->cursor && gw_grid_is_selected(self, character))
        return;
    if (is_listed(self, character)) {
        gw_grid_select(self, character, GW_SELECT_ONLY);
        return;
    }
    g_hash_table_remove_all(self->selection);
    g_signal_emit_by_name(self, "selection-changed");
    gw_grid_update_tiles(self);
}

static gboolean is_unlisted(gpointer character, gpointer, gpointer self)
{
    return !is_listed(self, GPOINTER_TO_UINT(character));
}

void gw_grid_prune_selection(GwGrid *self, int position)
{
    int length = gw_listing_length(self->listing);
    g_hash_table_foreach_remove(self->selection, is_unlisted, self);
    gunichar inspected = gw_desk_get_selected(self->desk);
    if (g_hash_table_size(self->selection) == 0 && is_listed(self, inspected)) {
        self->cursor = self->anchor = inspected;
        g_hash_table_add(self->selection, GUINT_TO_POINTER(inspected));
    }
    if (!is_listed(self, self->cursor))
        self->cursor =
            length > 0 ? gw_listing_get(self->listing, CLAMP(position, 0, length - 1)) : 0;
    if (!is_listed(self, self->anchor))
        self->anchor = self->cursor;
    g_signal_emit_by_name(self, "selection-changed");
}
