#include "compare-view.h"

#include "compare-card.h"
#include "set-title.h"

/* Each is loaded whole, so older ones wait until they are asked for. */
constexpr int N_COMPARED_AT_FIRST = 4;

struct _GwCompareView {
    GtkBox parent_instance;
    GtkStack *stack;
    GtkFlowBox *cards;
    GtkBox *choices;
    GwTrial *trial;
    GHashTable *is_chosen; /* from the id of a set that the designer ticked or cleared */
    GString *arrangement;  /* what the cards were made for */
};

G_DEFINE_FINAL_TYPE(GwCompareView, gw_compare_view, GTK_TYPE_BOX)

static GwDesk *get_desk(GwCompareView *self)
{
    return gw_trial_get_desk(self->trial);
}

static const GwGlyphSet *get_listed(GwCompareView *self, guint index)
{
    return gw_desk_get_sets(get_desk(self))->pdata[index];
}

/* None while there is nothing to compare, or no one to see it. */
static guint count_listed(GwCompareView *self)
{
    guint count = gw_desk_get_sets(get_desk(self))->len;
    bool is_seen = gtk_widget_get_mapped(GTK_WIDGET(self));
    return is_seen && count > 1 && gw_desk_get_set(get_desk(self)) != nullptr ? count : 0;
}

static bool is_on_show(GwCompareView *self, guint index)
{
    return get_listed(self, index)->id == gw_desk_get_set(get_desk(self))->id;
}

static bool is_compared(GwCompareView *self, guint index)
{
    const gint64 *id = &get_listed(self, index)->id;
    if (is_on_show(self, index))
        return true;
    return g_hash_table_contains(self->is_chosen, id)
               ? GPOINTER_TO_INT(g_hash_table_lookup(self->is_chosen, id))
               : index < N_COMPARED_AT_FIRST;
}

/* The oldest comes first, so that cards keep their places when a set is added. */
static void arrange_cards(GwCompareView *self)
{
    for (GtkFlowBoxChild *old; (old = gtk_flow_box_get_child_at_index(self->cards, 0)) != nullptr;)
        gtk_flow_box_remove(self->cards, GTK_WIDGET(old));
    for (guint i = 0; i < count_listed(self); i++) {
        if (!is_compared(self, i))
            continue;
        GtkWidget *card = gw_compare_card_new(self->trial, get_listed(self, i));
        gtk_flow_box_prepend(self->cards, card);
        gtk_widget_set_focusable(gtk_widget_get_parent(card), false);
    }
}

static void on_choice_toggled(GwCompareView *self, GtkCheckButton *check)
{
    const gint64 *id = g_object_get_data(G_OBJECT(check), "id");
    g_hash_table_insert(self->is_chosen, g_memdup2(id, sizeof *id),
                        GINT_TO_POINTER(gtk_check_button_get_active(check)));
    arrange_cards(self);
}

static void fill_choices(GwCompareView *self)
{
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->choices))) != nullptr;)
        gtk_box_remove(self->choices, old);
    for (guint i = 0; i < count_listed(self); i++) {
        g_autofree char *name = gw_set_dup_title(get_listed(self, i));
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "active", is_compared(self, i),
                         "sensitive", !is_on_show(self, i), nullptr);
        g_object_set_data_full(G_OBJECT(check), "id",
                               g_memdup2(&get_listed(self, i)->id, sizeof(gint64)), g_free);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_choice_toggled), self);
        gtk_box_prepend(self->choices, check);
    }
}

/* Most signals leave the sets as they were, and then the cards keep their focus and their fonts. */
static void update(GwCompareView *self)
{
    g_autoptr(GString) arrangement = g_string_new(nullptr);
    for (guint i = 0; i < count_listed(self); i++) {
        g_autofree char *name = gw_set_dup_title(get_listed(self, i));
        g_string_append_printf(arrangement, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %d %s\n",
                               get_listed(self, i)->id, get_listed(self, i)->created,
                               is_on_show(self, i), name);
    }
    gtk_stack_set_visible_child_name(self->stack, arrangement->len > 0 ? "cards" : "empty");
    if (g_string_equal(arrangement, self->arrangement))
        return;
    g_string_assign(self->arrangement, arrangement->str);
    arrange_cards(self);
}

GtkWidget *gw_compare_view_new(GwDesk *desk)
{
    GwCompareView *self = g_object_new(GW_TYPE_COMPARE_VIEW, nullptr);
    self->trial = gw_trial_for_desk(desk);
    g_signal_connect_object(desk, "set-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "sets-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void gw_compare_view_finalize(GObject *object)
{
    GwCompareView *self = GW_COMPARE_VIEW(object);
    g_object_unref(self->trial);
    g_hash_table_unref(self->is_chosen);
    g_string_free(self->arrangement, true);
    G_OBJECT_CLASS(gw_compare_view_parent_class)->finalize(object);
}

static void gw_compare_view_class_init(GwCompareViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_compare_view_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/compare-view.ui");
    gtk_widget_class_bind_template_child(widget, GwCompareView, stack);
    gtk_widget_class_bind_template_child(widget, GwCompareView, cards);
    gtk_widget_class_bind_template_child(widget, GwCompareView, choices);
    gtk_widget_class_bind_template_callback(widget, update);
    gtk_widget_class_bind_template_callback(widget, fill_choices);
}

static void gw_compare_view_init(GwCompareView *self)
{
    self->is_chosen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
    self->arrangement = g_string_new(nullptr);
    gtk_widget_init_template(GTK_WIDGET(self));
}
