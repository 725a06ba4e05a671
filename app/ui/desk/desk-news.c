/* Turns the worker's news into the desk's state and signals. */
#include "desk-private.h"

static bool is_listed_alike(const GwGlyphSet *a, const GwGlyphSet *b)
{
    return a->id == b->id && a->created == b->created && a->is_complete == b->is_complete &&
           g_strcmp0(a->name, b->name) == 0 && g_str_equal(a->family, b->family);
}

static void take_sets(GwDesk *self, GPtrArray *sets)
{
    bool is_same = sets->len == self->sets->len;
    for (guint i = 0; is_same && i < sets->len; i++)
        is_same = is_listed_alike(sets->pdata[i], self->sets->pdata[i]);
    if (is_same)
        return;
    g_ptr_array_unref(self->sets);
    self->sets = g_ptr_array_ref(sets);
    g_signal_emit_by_name(self, "sets-changed");
}

/* Takes @view. */
static void take_view(GwDesk *self, GwView *view)
{
    GwView *earlier = self->view;
    self->view = view;
    bool is_another = view->changes == nullptr || earlier->stored == nullptr ||
                      !g_str_equal(view->stored->characters, earlier->stored->characters);
    if (view->stored == nullptr)
        gw_desk_select(self, 0);
    if (is_another && (view->stored != nullptr || earlier->stored != nullptr))
        g_signal_emit_by_name(self, "set-changed");
    if (!is_another && view->changes->len > 0)
        g_signal_emit_by_name(self, "glyphs-changed", view->changes);
    if (!is_another && view->is_edit)
        g_signal_emit_by_name(self, "edits-changed");
    gw_view_free(earlier);
}

static void begin_project(GwDesk *self, const char *sample)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    take_view(self, g_new0(GwView, 1));
    take_sets(self, none);
    gtk_entry_buffer_set_text(self->sample, sample != nullptr ? sample : "", -1);
    g_clear_handle_id(&self->sample_timer, g_source_remove);
}

static void set_drawing(GwDesk *self, bool is_drawing)
{
    if (is_drawing == self->is_drawing)
        return;
    self->is_drawing = is_drawing;
    g_object_notify(G_OBJECT(self), "drawing");
}

void gw_desk_hear(GwNews *news, gpointer data)
{
    GwDesk *self = data;
    if (news->kind == GW_NEWS_PROJECT)
        begin_project(self, news->text);
    else if (news->kind == GW_NEWS_SETS)
        take_sets(self, news->items);
    else if (news->kind == GW_NEWS_VIEW)
        take_view(self, g_steal_pointer(&news->view));
    else if (news->kind == GW_NEWS_ACTIVITY)
        set_drawing(self, news->index == GW_LABOUR_SET);
    else if (news->kind == GW_NEWS_STEP && news->index != 0)
        gw_desk_reveal(self, news->index);
    if (self->listener != nullptr)
        self->listener(news, self->listener_data);
}
