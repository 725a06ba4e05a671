#include "editor.h"

#include "canvas.h"
#include "character.h"

#include <glib/gi18n.h>

struct _GwEditor {
    GtkBox parent_instance;
    GwCanvas *canvas;
    GtkLabel *drop_hint;
    GtkBox *toolbar;
    GtkWidget *brush_scale;
    GtkAdjustment *brush;
};

G_DEFINE_FINAL_TYPE(GwEditor, gw_editor, GTK_TYPE_BOX)

static void refresh(GwEditor *self, GwEasel *easel)
{
    const GwGlyph *glyph = gw_easel_get_glyph(easel);
    if (glyph == nullptr)
        return;
    GwToolSettings settings = gw_easel_get_settings(easel);
    gtk_widget_set_sensitive(self->brush_scale, settings.tool != GW_TOOL_SPACE);
    /* Translators: the number is a length in the font's units. */
    g_autofree char *size = g_strdup_printf(_("Brush Size: %.0f"), 2 * settings.radius);
    gtk_widget_set_tooltip_text(self->brush_scale, size);
    /* Translators: %s is one character. */
    g_autofree char *hint =
        g_strdup_printf(_("Drop to Replace “%s”"), gw_character_text(glyph->character).text);
    gtk_label_set_text(self->drop_hint, hint);
}

static void add_easel_actions(GwEditor *self, GwEasel *easel)
{
    static const char *const properties[] = {"tool", "shows-ghost", "shows-nodes"};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(properties[i], easel, properties[i]);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "easel", G_ACTION_GROUP(group));
}

void gw_editor_attach(GwEditor *self, GwEasel *easel, GwGlyphActions *actions)
{
    gw_canvas_attach(self->canvas, easel, actions);
    add_easel_actions(self, easel);
    g_object_bind_property(easel, "brush", self->brush, "value",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_signal_connect_object(easel, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self, easel);
}

void gw_editor_add_tool(GwEditor *self, GtkWidget *widget)
{
    gtk_box_append(self->toolbar, widget);
}

static void resize_brush(GtkWidget *widget, const char *, GVariant *steps)
{
    GtkAdjustment *brush = GW_EDITOR(widget)->brush;
    gtk_adjustment_set_value(brush, gtk_adjustment_get_value(brush) +
                                        g_variant_get_int32(steps) *
                                            gtk_adjustment_get_step_increment(brush));
}

static gboolean gw_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GW_EDITOR(widget)->canvas));
}

static void gw_editor_class_init(GwEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = gw_editor_grab_focus;
    g_type_ensure(GW_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/editor.ui");
    gtk_widget_class_bind_template_child(widget, GwEditor, canvas);
    gtk_widget_class_bind_template_child(widget, GwEditor, drop_hint);
    gtk_widget_class_bind_template_child(widget, GwEditor, toolbar);
    gtk_widget_class_bind_template_child(widget, GwEditor, brush_scale);
    gtk_widget_class_bind_template_child(widget, GwEditor, brush);

    gtk_widget_class_install_action(widget, "editor.resize-brush", "i", resize_brush);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_bracketleft, 0, "editor.resize-brush", "i",
                                        -1);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_bracketright, 0, "editor.resize-brush", "i",
                                        1);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_v, 0, "easel.tool", "s", "space");
    gtk_widget_class_add_binding_action(widget, GDK_KEY_b, 0, "easel.tool", "s", "ink");
    gtk_widget_class_add_binding_action(widget, GDK_KEY_e, 0, "easel.tool", "s", "erase");
}

static void gw_editor_init(GwEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_lower(self->brush, GW_MIN_BRUSH);
    gtk_adjustment_set_upper(self->brush, GW_MAX_BRUSH);
    gtk_scale_add_mark(GTK_SCALE(self->brush_scale), 0, GTK_POS_BOTTOM, nullptr);
}
