#include "inspector.h"

#include "bearings.h"
#include "character.h"
#include "choices.h"
#include "diacritics.h"
#include "doubt.h"
#include "editor.h"
#include "glyph-svg.h"
#include "glyph-verbs.h"
#include "studio.h"

#include <glib/gi18n.h>

struct _GwInspector {
    GtkBox parent_instance;
    GtkStack *pages;
    GtkWidget *header, *doubt_box, *parts_box, *file, *enlarge;
    GtkLabel *expected, *code, *state, *doubt, *file_name;
    GtkButton *lock, *reference;
    GtkMenuButton *menu;
    GtkBox *parts;
    AdwStatusPage *absence;
    GwEditor *editor;
    GwBearings *bearings;
    GwChoices *choices;

    GwEasel *easel;
    GwGlyphActions *actions;
    GtkWindow *studio;                           /* weak */
    gunichar shown_parts[GW_MAX_COMPONENTS + 1]; /* ending in zero */
};

G_DEFINE_FINAL_TYPE(GwInspector, gw_inspector, GTK_TYPE_BOX)

static const char *describe_state(GwDesk *desk, const GwGlyph *glyph)
{
    if (glyph == nullptr)
        return _("Not drawn yet");
    if (gw_glyph_is_hand_edited(desk, glyph->character))
        return _("Edited by hand");
    if (glyph->origin == GW_ORIGIN_COMPOSED)
        return _("Composed");
    if (glyph->origin != GW_ORIGIN_GENERATED)
        return _("Your own drawing");
    return (glyph->marks & GW_MARK_REPLACED) != 0 ? _("Alternative") : _("Generated");
}

static void show_header(GwInspector *self, gunichar character, const GwGlyph *glyph)
{
    g_autofree char *code = g_strdup_printf("U+%04X", character);
    g_autofree char *file_name = gw_glyph_svg_name(character);
    gtk_label_set_text(self->expected, gw_character_text(character).text);
    gtk_label_set_text(self->code, code);
    gtk_label_set_text(self->state, describe_state(gw_easel_get_desk(self->easel), glyph));
    gtk_label_set_text(self->file_name, file_name);

    GwMarks marks = glyph != nullptr ? glyph->marks : 0;
    gtk_button_set_icon_name(self->lock, marks & GW_MARK_LOCKED ? "changes-prevent-symbolic"
                                                                : "changes-allow-symbolic");
    gtk_button_set_icon_name(self->reference, marks & GW_MARK_REFERENCE ? "starred-symbolic"
                                                                        : "non-starred-symbolic");

    const char *doubt = glyph != nullptr ? gw_doubt_describe(glyph->doubt) : nullptr;
    gtk_label_set_text(self->doubt, doubt != nullptr ? doubt : "");
    gtk_widget_set_visible(self->doubt_box, doubt != nullptr);
}

/* Parts that touch, as in ç, have become one outline, but Unicode still knows them. */
static void list_parts(GwDesk *desk, const GwGlyph *glyph, gunichar *parts)
{
    GwAccenting accenting;
    for (guint i = 0; i < glyph->n_components; i++)
        *parts++ = glyph->components[i].character;
    if (glyph->n_components > 0 || glyph->origin != GW_ORIGIN_COMPOSED ||
        !gw_accenting_find(glyph->character, &accenting))
        return;
    if (gw_desk_get_glyph(desk, accenting.base) != nullptr)
        *parts++ = accenting.base;
    if (gw_desk_get_glyph(desk, accenting.mark) != nullptr)
        *parts = accenting.mark;
}

static GtkWidget *part_button_new(gunichar part)
{
    GwCharacterText text = gw_character_text(part);
    /* Translators: a character, and its code in Unicode. */
    g_autofree char *tooltip = g_strdup_printf(_("Go to “%s” (U+%04X)"), text.text, part);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", text.text, "tooltip-text", tooltip, nullptr);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", part);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "inspector.go-to");
    return button;
}

static void show_parts(GwInspector *self, const GwGlyph *glyph)
{
    gunichar parts[G_N_ELEMENTS(self->shown_parts)] = {};
    list_parts(gw_easel_get_desk(self->easel), glyph, parts);
    gtk_widget_set_visible(self->parts_box, parts[0] != 0);
    if (memcmp(parts, self->shown_parts, sizeof parts) == 0)
        return;
    memcpy(self->shown_parts, parts, sizeof parts);
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->parts))) != nullptr;)
        gtk_box_remove(self->parts, old);
    for (const gunichar *part = parts; *part != 0; part++)
        gtk_box_append(self->parts, part_button_new(*part));
}

static void show_absence(GwInspector *self, gunichar character)
{
    const char *title = _("No Glyph Selected"), *icon = "font-select-symbolic";
    const char *description = _("Select one to space it, ink it or see alternatives");
    if (character != 0 && gw_desk_is_drawing(gw_easel_get_desk(self->easel))) {
        title = _("Waiting to Be Drawn");
        description = _("It will appear here as soon as it is ready");
        icon = "content-loading-symbolic";
    } else if (character != 0) {
        title = _("Not Drawn");
        description = _("Drawing stopped before this character, or has nothing to model it on");
        icon = "action-unavailable-symbolic";
    }
    g_object_set(self->absence, "title", title, "description", description, "icon-name", icon,
                 nullptr);
}

static void refresh(GwInspector *self)
{
    GwDesk *desk = gw_easel_get_desk(self->easel);
    gunichar character = gw_desk_get_set(desk) != nullptr ? gw_desk_get_selected(desk) : 0;
    const GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    gw_glyph_actions_set_characters(self->actions, &character, character != 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "inspector.enlarge", glyph != nullptr);
    gtk_widget_set_visible(self->header, character != 0);
    gtk_stack_set_visible_child_name(self->pages, glyph != nullptr ? "glyph" : "absence");
    if (character != 0)
        show_header(self, character, glyph);
    if (glyph != nullptr)
        show_parts(self, glyph);
    else
        show_absence(self, character);
}

static void go_to(GtkWidget *widget, const char *, GVariant *character)
{
    GwInspector *self = GW_INSPECTOR(widget);
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
    gw_desk_reveal(gw_easel_get_desk(self->easel), g_variant_get_uint32(character));
}

static void enlarge(GtkWidget *widget, const char *, GVariant *)
{
    GwInspector *self = GW_INSPECTOR(widget);
    if (self->studio == nullptr)
        g_set_weak_pointer(&self->studio,
                           gw_studio_new(GTK_WINDOW(gtk_widget_get_root(widget)), self->easel));
    gtk_window_present(self->studio);
}

static gboolean gw_inspector_grab_focus(GtkWidget *widget)
{
    GwInspector *self = GW_INSPECTOR(widget);
    return gw_easel_get_glyph(self->easel) != nullptr &&
           gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

GtkWidget *gw_inspector_new(GwDesk *desk)
{
    GwInspector *self = g_object_new(GW_TYPE_INSPECTOR, nullptr);
    GtkWidget *widget = GTK_WIDGET(self);
    self->easel = gw_easel_new(desk);
    self->actions = gw_glyph_actions_new(desk, widget);
    gw_glyph_actions_add_shortcuts(self->actions, widget);
    gtk_menu_button_set_menu_model(self->menu, gw_glyph_actions_get_menu(self->actions));
    gtk_widget_add_controller(
        widget, GTK_EVENT_CONTROLLER(gw_glyph_actions_new_drop_target(self->actions)));
    gtk_widget_add_controller(
        self->file, GTK_EVENT_CONTROLLER(gw_glyph_actions_new_drag_source(self->actions)));
    gw_editor_attach(self->editor, self->easel, self->actions);
    gw_bearings_attach(self->bearings, self->easel);
    gw_choices_attach(self->choices, self->easel);
    g_signal_connect_object(self->easel, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "inspect", G_CALLBACK(gtk_widget_grab_focus), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    refresh(self);
    return widget;
}

static void gw_inspector_dispose(GObject *object)
{
    GwInspector *self = GW_INSPECTOR(object);
    g_clear_weak_pointer(&self->studio);
    g_clear_object(&self->actions);
    g_clear_object(&self->easel);
    G_OBJECT_CLASS(gw_inspector_parent_class)->dispose(object);
}

static void gw_inspector_class_init(GwInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_inspector_dispose;
    widget->grab_focus = gw_inspector_grab_focus;
    g_type_ensure(GW_TYPE_BEARINGS);
    g_type_ensure(GW_TYPE_CHOICES);
    g_type_ensure(GW_TYPE_EDITOR);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/inspector.ui");
    gtk_widget_class_bind_template_child(widget, GwInspector, pages);
    gtk_widget_class_bind_template_child(widget, GwInspector, header);
    gtk_widget_class_bind_template_child(widget, GwInspector, doubt_box);
    gtk_widget_class_bind_template_child(widget, GwInspector, parts_box);
    gtk_widget_class_bind_template_child(widget, GwInspector, file);
    gtk_widget_class_bind_template_child(widget, GwInspector, enlarge);
    gtk_widget_class_bind_template_child(widget, GwInspector, expected);
    gtk_widget_class_bind_template_child(widget, GwInspector, code);
    gtk_widget_class_bind_template_child(widget, GwInspector, state);
    gtk_widget_class_bind_template_child(widget, GwInspector, doubt);
    gtk_widget_class_bind_template_child(widget, GwInspector, file_name);
    gtk_widget_class_bind_template_child(widget, GwInspector, lock);
    gtk_widget_class_bind_template_child(widget, GwInspector, reference);
    gtk_widget_class_bind_template_child(widget, GwInspector, menu);
    gtk_widget_class_bind_template_child(widget, GwInspector, parts);
    gtk_widget_class_bind_template_child(widget, GwInspector, absence);
    gtk_widget_class_bind_template_child(widget, GwInspector, editor);
    gtk_widget_class_bind_template_child(widget, GwInspector, bearings);
    gtk_widget_class_bind_template_child(widget, GwInspector, choices);

    gtk_widget_class_install_action(widget, "inspector.go-to", "u", go_to);
    gtk_widget_class_install_action(widget, "inspector.enlarge", nullptr, enlarge);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Return, GDK_CONTROL_MASK,
                                        "inspector.enlarge", nullptr);
}

static void gw_inspector_init(GwInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_editor_add_tool(self->editor, self->enlarge);
}
