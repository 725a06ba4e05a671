#include "choices.h"

#include "alternatives.h"
#include "glyph-verbs.h"
#include "proof.h"
#include "respace.h"

#include <glib/gi18n.h>

constexpr int COLUMNS = 3;
constexpr int TILE_HEIGHT = 92;

struct _GwChoices {
    GtkBox parent_instance;
    GtkGrid *grid;
    GtkButton *ask;
    GwDesk *desk;
    GHashTable *found;     /* from a character to an array of Take */
    gunichar character;    /* whose alternatives have tiles */
    guint n_tiles, wanted; /* the second is more while they are being drawn */
    GCancellable *drawing;
};

G_DEFINE_FINAL_TYPE(GwChoices, gw_choices, GTK_TYPE_BOX)

typedef struct {
    GwGlyph *glyph; /* without the designer's bearings, which may change before it is chosen */
    guint number;
} Take;

typedef struct {
    gunichar character;
    guint after, count, n_found;
    GCancellable *cancellable; /* only to tell it from later requests */
} Request;

static Take *take_new(GwGlyph *glyph, guint number)
{
    return g_memdup2(&(Take){gw_glyph_ref(glyph), number}, sizeof(Take));
}

static void free_take(gpointer take)
{
    gw_glyph_unref(((Take *) take)->glyph);
    g_free(take);
}

static GPtrArray *get_takes(GwChoices *self)
{
    GPtrArray *takes = g_hash_table_lookup(self->found, GUINT_TO_POINTER(self->character));
    if (takes == nullptr) {
        takes = g_ptr_array_new_with_free_func(free_take);
        g_hash_table_insert(self->found, GUINT_TO_POINTER(self->character), takes);
    }
    return takes;
}

static bool store_take(GwWork *work, gpointer data, GError **error)
{
    const Take *take = data;
    GwGlyphEdit edit = gw_edits_get_glyph(work->set->edits, take->glyph->character);
    g_autoptr(GwGlyph) spaced = gw_glyph_respace(take->glyph, edit.left, edit.right);
    return gw_choose_alternative(work->project, work->set, spaced, take->number, error);
}

static void choose(GtkWidget *widget, const char *, GVariant *index)
{
    GwChoices *self = GW_CHOICES(widget);
    const Take *take = get_takes(self)->pdata[g_variant_get_uint32(index)];
    gw_desk_run(self->desk, &(GwTask){store_take, .data = take_new(take->glyph, take->number),
                                      .free_data = free_take, .undo_name = _("Choose Alternative"),
                                      .character = self->character});
}

static GtkWidget *tile_new(const Take *take, guint index)
{
    GwProof *proof = g_object_new(GW_TYPE_PROOF, "content-height", TILE_HEIGHT, nullptr);
    gw_proof_set_glyphs(proof, &(GPtrArray){(gpointer *) &take->glyph, 1});
    g_autofree char *name = g_strdup_printf(_("Use Alternative %u"), index + 1);
    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", proof, "tooltip-text", name, nullptr);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(tile), "choices.choose");
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return tile;
}

/* An empty place keeps the columns even. */
static GtkWidget *place_new(bool is_awaited)
{
    return g_object_new(GTK_TYPE_SPINNER, "spinning", is_awaited, "halign", GTK_ALIGN_CENTER,
                        "height-request", TILE_HEIGHT, nullptr);
}

static GtkWidget *get_cell(GwChoices *self, guint index)
{
    return gtk_grid_get_child_at(self->grid, (int) (index % COLUMNS), (int) (index / COLUMNS));
}

static void put_cell(GwChoices *self, guint index, GtkWidget *cell)
{
    gtk_grid_attach(self->grid, cell, (int) (index % COLUMNS), (int) (index / COLUMNS), 1, 1);
}

/* Tiles that are there already stay, as one may have the focus. */
static void lay_out(GwChoices *self)
{
    const GPtrArray *takes = get_takes(self);
    for (guint i = self->n_tiles; get_cell(self, i) != nullptr; i++)
        gtk_grid_remove(self->grid, get_cell(self, i));
    for (; self->n_tiles < takes->len; self->n_tiles++)
        put_cell(self, self->n_tiles, tile_new(takes->pdata[self->n_tiles], self->n_tiles));
    for (guint i = self->n_tiles; i < self->wanted || i % COLUMNS != 0; i++)
        put_cell(self, i, place_new(i < self->wanted));
    gtk_widget_set_visible(GTK_WIDGET(self->grid), get_cell(self, 0) != nullptr);
    gtk_button_set_label(self->ask, self->drawing != nullptr ? _("St_op")
                                    : takes->len > 0         ? _("Sh_ow More")
                                                             : _("Sh_ow Alternatives"));
}

static void refresh(GwChoices *self)
{
    const GwGlyph *glyph = gw_desk_get_glyph(self->desk, self->character);
    bool has_any = glyph != nullptr && gw_glyph_has_alternatives(self->desk, self->character);
    gtk_widget_set_visible(GTK_WIDGET(self), has_any);
    if (!has_any)
        return;
    bool is_locked = (glyph->marks & GW_MARK_LOCKED) != 0;
    gtk_widget_set_sensitive(GTK_WIDGET(self), !is_locked);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self),
                                is_locked ? _("Unlock the glyph to change its drawing") : nullptr);

    GwGlyphEdit edit = gw_edits_get_glyph(gw_desk_get_set(self->desk)->edits, self->character);
    guint chosen = edit.drawing != nullptr && edit.kind == GW_DRAWING_ALTERNATIVE ? edit.take : 0;
    for (guint i = 0; i < self->n_tiles; i++) {
        bool is_chosen = ((const Take *) get_takes(self)->pdata[i])->number == chosen;
        if (is_chosen)
            gtk_widget_add_css_class(get_cell(self, i), "chosen");
        else
            gtk_widget_remove_css_class(get_cell(self, i), "chosen");
        gtk_accessible_update_state(
            GTK_ACCESSIBLE(get_cell(self, i)), GTK_ACCESSIBLE_STATE_PRESSED,
            is_chosen ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
    }
}

static void stop_drawing(GwChoices *self)
{
    g_cancellable_cancel(self->drawing);
    g_clear_object(&self->drawing);
    self->wanted = 0;
}

static void report_take(GwGlyph *glyph, guint number, gpointer work)
{
    GwGlyphEdit edit = gw_edits_get_glyph(((GwWork *) work)->set->edits, glyph->character);
    g_autoptr(GwGlyph) unspaced = gw_glyph_respace(glyph, -edit.left, -edit.right);
    gw_work_report(work, take_new(unspaced, number), free_take);
}

static bool draw_takes(GwWork *work, gpointer data, GError **error)
{
    const Request *request = data;
    return gw_draw_alternatives(work->engine, work->set, request->character, request->after,
                                request->count, report_take, work, work->cancellable, error);
}

static void on_take_drawn(gpointer owner, gpointer item, gpointer data)
{
    GwChoices *self = owner;
    Request *request = data;
    const Take *take = item;
    if (request->cancellable != self->drawing)
        return;
    request->n_found++;
    g_ptr_array_add(get_takes(self), take_new(take->glyph, take->number));
    lay_out(self);
    refresh(self);
    /* This scrolls them into view. */
    if (gtk_widget_is_focus(GTK_WIDGET(self->ask)))
        gtk_widget_grab_focus(get_cell(self, self->n_tiles - 1));
}

static void on_takes_drawn(gpointer owner, gpointer data, const GError *error)
{
    GwChoices *self = owner;
    const Request *request = data;
    if (request->cancellable != self->drawing)
        return;
    if (error == nullptr && request->n_found == 0)
        gw_desk_toast(self->desk, _("No other drawing of this glyph was found"));
    stop_drawing(self);
    lay_out(self);
}

static void fill_row(GwChoices *self)
{
    const GPtrArray *takes = get_takes(self);
    Request *request = g_new(Request, 1);
    *request = (Request){self->character,
                         takes->len > 0 ? ((const Take *) takes->pdata[takes->len - 1])->number : 0,
                         self->wanted - takes->len, .cancellable = self->drawing};
    gw_desk_run(self->desk,
                &(GwTask){draw_takes, on_take_drawn, on_takes_drawn, self, request, g_free,
                          .activity = _("Drawing alternatives"), .cancellable = self->drawing});
}

static void on_asked(GwChoices *self)
{
    if (self->drawing != nullptr) {
        stop_drawing(self);
    } else {
        gtk_widget_grab_focus(GTK_WIDGET(self->ask));
        self->drawing = g_cancellable_new();
        self->wanted = (self->n_tiles / COLUMNS + 1) * COLUMNS;
        fill_row(self);
    }
    lay_out(self);
}

static void on_switched(GwChoices *self)
{
    stop_drawing(self);
    self->character = gw_desk_get_selected(self->desk);
    self->n_tiles = 0;
    lay_out(self);
}

static void on_set_changed(GwChoices *self)
{
    g_hash_table_remove_all(self->found);
    on_switched(self);
    refresh(self);
}

void gw_choices_attach(GwChoices *self, GwEasel *easel)
{
    self->desk = g_object_ref(gw_easel_get_desk(easel));
    g_signal_connect_object(self->desk, "set-changed", G_CALLBACK(on_set_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(easel, "switched", G_CALLBACK(on_switched), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(easel, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    on_set_changed(self);
}

static void gw_choices_finalize(GObject *object)
{
    GwChoices *self = GW_CHOICES(object);
    stop_drawing(self);
    g_hash_table_unref(self->found);
    g_clear_object(&self->desk);
    G_OBJECT_CLASS(gw_choices_parent_class)->finalize(object);
}

static void gw_choices_class_init(GwChoicesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_choices_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/choices.ui");
    gtk_widget_class_bind_template_child(widget, GwChoices, grid);
    gtk_widget_class_bind_template_child(widget, GwChoices, ask);
    gtk_widget_class_bind_template_callback(widget, on_asked);
    gtk_widget_class_install_action(widget, "choices.choose", "u", choose);
}

static void gw_choices_init(GwChoices *self)
{
    self->found =
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify) g_ptr_array_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}
