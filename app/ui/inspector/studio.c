#include "studio.h"

#include "bearings.h"
#include "character.h"
#include "editor.h"

#include <glib/gi18n.h>

struct _GwStudio {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkMenuButton *menu;
    GtkWidget *content;
    GwEditor *editor;
    GwBearings *bearings;
    GwGlyphActions *actions;
};

G_DEFINE_FINAL_TYPE(GwStudio, gw_studio, ADW_TYPE_WINDOW)

static void refresh(GwStudio *self, GwEasel *easel)
{
    const GwGlyph *glyph = gw_easel_get_glyph(easel);
    if (glyph == nullptr) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    gw_glyph_actions_set_characters(self->actions, &glyph->character, 1);
    /* Translators: %s is one character. */
    g_autofree char *title =
        g_strdup_printf(_("Glyph “%s”"), gw_character_text(glyph->character).text);
    g_autofree char *code = g_strdup_printf("U+%04X", glyph->character);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->heading, title);
    adw_window_title_set_subtitle(self->heading, code);
}

GtkWindow *gw_studio_new(GtkWindow *parent, GwEasel *easel)
{
    GwStudio *self = g_object_new(GW_TYPE_STUDIO, "transient-for", parent, "default-height",
                                  gtk_widget_get_height(GTK_WIDGET(parent)), nullptr);
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_insert_action_group(widget, "win", G_ACTION_GROUP(parent));
    self->actions = gw_glyph_actions_new(gw_easel_get_desk(easel), widget);
    gw_glyph_actions_add_shortcuts(self->actions, widget);
    gtk_widget_add_controller(
        self->content, GTK_EVENT_CONTROLLER(gw_glyph_actions_new_drop_target(self->actions)));
    gtk_menu_button_set_menu_model(self->menu, gw_glyph_actions_get_menu(self->actions));
    gw_editor_attach(self->editor, easel, self->actions);
    gw_bearings_attach(self->bearings, easel);
    g_signal_connect_object(easel, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self, easel);
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
    return GTK_WINDOW(self);
}

static void gw_studio_finalize(GObject *object)
{
    g_clear_object(&GW_STUDIO(object)->actions);
    G_OBJECT_CLASS(gw_studio_parent_class)->finalize(object);
}

static void gw_studio_class_init(GwStudioClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_studio_finalize;
    g_type_ensure(GW_TYPE_BEARINGS);
    g_type_ensure(GW_TYPE_EDITOR);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/studio.ui");
    gtk_widget_class_bind_template_child(widget, GwStudio, heading);
    gtk_widget_class_bind_template_child(widget, GwStudio, menu);
    gtk_widget_class_bind_template_child(widget, GwStudio, content);
    gtk_widget_class_bind_template_child(widget, GwStudio, editor);
    gtk_widget_class_bind_template_child(widget, GwStudio, bearings);

    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", nullptr);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        nullptr);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_v, GDK_CONTROL_MASK, "glyph.paste",
                                        nullptr);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_s, GDK_CONTROL_MASK, "win.save", nullptr);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", nullptr);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "win.redo", nullptr);
}

static void gw_studio_init(GwStudio *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
