#include "glyph-actions.h"

#include "glyph-export.h"
#include "glyph-import.h"
#include "glyph-verbs.h"
#include "transfer.h"

constexpr int DRAG_ICON_SIZE = 72;

struct _GwGlyphActions {
    GObject parent_instance;
    GwDesk *desk;
    GtkWidget *owner;
    GArray *characters;
    GSimpleActionGroup *group;
    GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE(GwGlyphActions, gw_glyph_actions, G_TYPE_OBJECT)

/* One with an opposite is a toggle, which is on when only that is left to do. */
typedef struct {
    const char *name, *keys;
    GwGlyphVerb verb, opposite;
    void (*on_single)(GwDesk *desk, GtkWidget *owner, gunichar character);
} Entry;

static const Entry entries[] = {
    {"regenerate", "<Control>g", GW_VERB_REGENERATE, GW_VERB_REGENERATE},
    {"lock", "<Control>l", GW_VERB_LOCK, GW_VERB_UNLOCK},
    {"reference", nullptr, GW_VERB_ADD_REFERENCE, GW_VERB_DROP_REFERENCE},
    {"accept", nullptr, GW_VERB_ACCEPT, GW_VERB_ACCEPT},
    {"revert", nullptr, GW_VERB_REVERT, GW_VERB_REVERT},
    {"copy", "<Control>c", .on_single = gw_copy_glyph},
    {"paste", "<Control><Shift>v", .on_single = gw_replace_glyph_from_clipboard},
    {"save", .on_single = gw_save_glyph},
    {"replace", .on_single = gw_replace_glyph_from_chooser},
};

/* nullptr unless there is just one character, and it is drawn. */
static const GwGlyph *get_single(GwGlyphActions *self)
{
    if (self->characters->len != 1)
        return nullptr;
    return gw_desk_get_glyph(self->desk, g_array_index(self->characters, gunichar, 0));
}

static void refresh_action(GwGlyphActions *self, const Entry *entry)
{
    GSimpleAction *action =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->group), entry->name));
    if (entry->on_single != nullptr) {
        g_simple_action_set_enabled(action, get_single(self) != nullptr);
        return;
    }
    bool can_do = gw_glyph_verb_applies(self->desk, entry->verb, self->characters);
    bool is_on = !can_do && gw_glyph_verb_applies(self->desk, entry->opposite, self->characters);
    g_simple_action_set_enabled(action, can_do || is_on);
    if (entry->opposite != entry->verb)
        g_simple_action_set_state(action, g_variant_new_boolean(is_on));
}

static void refresh(GwGlyphActions *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        refresh_action(self, &entries[i]);
}

static void on_activate(GwGlyphActions *self, GVariant *, GAction *action)
{
    const Entry *entry = entries;
    while (!g_str_equal(entry->name, g_action_get_name(action)))
        entry++;
    if (entry->on_single != nullptr) {
        entry->on_single(self->desk, self->owner, g_array_index(self->characters, gunichar, 0));
        return;
    }
    bool can_do = gw_glyph_verb_applies(self->desk, entry->verb, self->characters);
    gw_glyph_verb_run(self->desk, can_do ? entry->verb : entry->opposite, self->characters);
}

static void add_action(GwGlyphActions *self, const Entry *entry)
{
    g_autoptr(GSimpleAction) action =
        entry->opposite != entry->verb
            ? g_simple_action_new_stateful(entry->name, nullptr, g_variant_new_boolean(false))
            : g_simple_action_new(entry->name, nullptr);
    g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(self->group), G_ACTION(action));
}

GwGlyphActions *gw_glyph_actions_new(GwDesk *desk, GtkWidget *owner)
{
    GwGlyphActions *self = g_object_new(GW_TYPE_GLYPH_ACTIONS, nullptr);
    self->desk = g_object_ref(desk);
    self->owner = owner;
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        add_action(self, &entries[i]);
    refresh(self);
    g_signal_connect_object(desk, "set-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "glyphs-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    gtk_widget_insert_action_group(owner, "glyph", G_ACTION_GROUP(self->group));
    return self;
}

void gw_glyph_actions_set_characters(GwGlyphActions *self, const gunichar *characters, guint count)
{
    g_array_set_size(self->characters, 0);
    g_array_append_vals(self->characters, characters, count);
    refresh(self);
}

GMenuModel *gw_glyph_actions_get_menu(GwGlyphActions *self)
{
    return self->menu;
}

void gw_glyph_actions_add_shortcuts(GwGlyphActions *, GtkWidget *widget)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (const Entry *entry = entries; entry < entries + G_N_ELEMENTS(entries); entry++) {
        if (entry->keys == nullptr)
            continue;
        g_autofree char *name = g_strconcat("glyph.", entry->name, nullptr);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(entry->keys),
                             gtk_named_action_new(name)));
    }
    gtk_widget_add_controller(widget, controller);
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double, double,
                                           GwGlyphActions *self)
{
    const GwGlyph *single = get_single(self);
    g_autoptr(GdkPaintable) icon =
        single != nullptr ? gw_glyph_icon_new(self->owner, single, DRAG_ICON_SIZE) : nullptr;
    gtk_drag_source_set_icon(source, icon, DRAG_ICON_SIZE / 2, DRAG_ICON_SIZE / 2);
    return gw_offer_glyph_files(self->desk, self->characters);
}

GtkDragSource *gw_glyph_actions_new_drag_source(GwGlyphActions *self)
{
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag_prepare), self,
                            G_CONNECT_DEFAULT);
    return source;
}

/* A glyph that is dragged out and let go of again must change nothing. */
static gboolean on_drop_offered(GtkDropTargetAsync *, GdkDrop *drop, GwGlyphActions *self)
{
    return get_single(self) != nullptr && gdk_drop_get_drag(drop) == nullptr;
}

static gboolean on_drop(GtkDropTargetAsync *target, GdkDrop *drop, double, double,
                        GwGlyphActions *self)
{
    GtkWidget *widget = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target));
    gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_DROP_ACTIVE);
    const GwGlyph *single = get_single(self);
    if (single != nullptr)
        gw_replace_glyph_from_drop(self->desk, widget, single->character, drop);
    return single != nullptr;
}

GtkDropTargetAsync *gw_glyph_actions_new_drop_target(GwGlyphActions *self)
{
    GtkDropTargetAsync *target =
        gtk_drop_target_async_new(gw_transfer_list_formats(), GDK_ACTION_COPY);
    /* Ahead of any entry, which would take a file's name for text. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    g_signal_connect_object(target, "accept", G_CALLBACK(on_drop_offered), self, G_CONNECT_DEFAULT);
    g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, G_CONNECT_DEFAULT);
    return target;
}

static void gw_glyph_actions_finalize(GObject *object)
{
    GwGlyphActions *self = GW_GLYPH_ACTIONS(object);
    g_object_unref(self->desk);
    g_array_unref(self->characters);
    g_object_unref(self->group);
    g_object_unref(self->menu);
    G_OBJECT_CLASS(gw_glyph_actions_parent_class)->finalize(object);
}

static void gw_glyph_actions_class_init(GwGlyphActionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_glyph_actions_finalize;
}

static void gw_glyph_actions_init(GwGlyphActions *self)
{
    self->characters = g_array_new(false, false, sizeof(gunichar));
    self->group = g_simple_action_group_new();
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(GW_RESOURCE_PATH "/glyph-menu.ui");
    self->menu = G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "menu")));
}
