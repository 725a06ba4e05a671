#include "font-page.h"

#include "characters.h"
#include "desk-project.h"
#include "sfnt-name.h"
#include "specimen-row.h"

#include <glib/gi18n.h>

/* The review shows them all. */
constexpr int MAX_LISTED_REFERENCES = 24;

struct _GwFontPage {
    AdwBin parent_instance;
    GtkEditable *family;
    GtkLabel *family_problem;
    AdwBin *slider_slot;
    GtkGrid *charset_grid;
    GtkListBox *references;
    GtkCheckButton *ticks[GW_N_CHARSETS];

    GwDesk *desk;
    char *known_family; /* as the desk last had it */
    guint renamings;    /* that the desk has yet to hear of */
    bool is_filling;
};

G_DEFINE_FINAL_TYPE(GwFontPage, gw_font_page, ADW_TYPE_BIN)

static bool rename_family(GwWork *work, gpointer family, GError **error)
{
    return gw_project_rename_set(work->project, work->set->id, family, error);
}

static void on_renamed(gpointer self, gpointer, const GError *)
{
    GW_FONT_PAGE(self)->renamings--;
}

static void on_family_changed(GwFontPage *self)
{
    const char *typed = gtk_editable_get_text(self->family);
    g_autoptr(GError) error = nullptr;
    bool is_valid = gw_family_check(typed, &error);
    gtk_label_set_text(self->family_problem, is_valid ? "" : error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->family_problem), !is_valid && *typed != '\0');
    if (!is_valid || self->is_filling || gw_desk_get_set(self->desk) == nullptr)
        return;
    self->renamings++;
    gw_desk_run(self->desk,
                &(GwTask){rename_family, .done = on_renamed, .owner = self, .data = g_strdup(typed),
                          .free_data = g_free, .undo_name = _("Rename Family"), .merges = true});
}

/* What is being typed stays, unless something else has changed the name. */
static void show_family(GwFontPage *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    if (g_strcmp0(set->family, self->known_family) == 0)
        return;
    g_free(self->known_family);
    self->known_family = g_strdup(set->family);
    self->is_filling = true;
    if (self->renamings == 0)
        gtk_editable_set_text(self->family, set->family);
    self->is_filling = false;
}

static void show_ticks(GwFontPage *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    guint asked = set != nullptr ? gw_characters_find_charsets(set->characters) : 0;
    self->is_filling = true;
    for (guint i = 0; i < GW_N_CHARSETS; i++)
        gtk_check_button_set_active(self->ticks[i], (asked & 1U << i) != 0);
    self->is_filling = false;
}

/* A change that came to nothing leaves a tick to be put right. */
static void on_drawing_changed(GwFontPage *self)
{
    if (!gw_desk_is_drawing(self->desk))
        show_ticks(self);
}

static void on_ticked(GwFontPage *self, GtkCheckButton *tick)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    for (guint i = 0; !self->is_filling && set != nullptr && i < GW_N_CHARSETS; i++) {
        if (tick == self->ticks[i] && gtk_check_button_get_active(tick))
            gw_desk_add_characters(self->desk, gw_charset_get_members(i));
        else if (tick == self->ticks[i])
            gw_worker_remove_charset(gw_desk_get_worker(self->desk), set->id, i);
    }
}

static AdwActionRow *add_reference(GwFontPage *self, const char *title, const char *icon)
{
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", false, "title-lines", 2, nullptr);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_add_prefix(row, gtk_image_new_from_icon_name(icon));
    gtk_list_box_append(self->references, GTK_WIDGET(row));
    return row;
}

static void show_references(GwFontPage *self, const GwGlyphSet *set)
{
    gw_list_box_empty(self->references);
    if (set->candidate != nullptr)
        adw_action_row_add_suffix(
            add_reference(self, set->candidate->brief.keywords, "insert-text-symbolic"),
            gw_row_button_new("document-edit-symbolic", _("Change Keywords"), "win.keywords",
                              nullptr));
    guint listed = MIN(set->sources->len, MAX_LISTED_REFERENCES), more = set->sources->len - listed;
    for (guint i = 0; i < listed; i++) {
        const GwSource *source = set->sources->pdata[i];
        AdwActionRow *row = add_reference(self, source->name,
                                          gw_source_is_picture(source) ? "image-x-generic-symbolic"
                                                                       : "font-x-generic-symbolic");
        adw_action_row_add_suffix(
            row, gw_source_is_picture(source)
                     ? gw_row_button_new("document-edit-symbolic", _("Review Pictures Again"),
                                         "win.review", nullptr)
                     : gw_row_button_new("help-about-symbolic", _("Show the Licence"),
                                         "win.show-terms", nullptr));
        if (set->sources->len > 1 || set->candidate != nullptr)
            adw_action_row_add_suffix(row, gw_row_button_new("list-remove-symbolic",
                                                             _("Draw Again Without This Reference"),
                                                             "win.remove-reference",
                                                             g_variant_new_uint32(i)));
    }
    g_autofree char *rest = g_strdup_printf(ngettext("%u more file", "%u more files", more), more);
    if (more > 0)
        adw_action_row_add_suffix(add_reference(self, rest, "view-more-horizontal-symbolic"),
                                  gw_row_button_new("go-next-symbolic", _("Review Pictures Again"),
                                                    "win.review", nullptr));
}

static void on_set_changed(GwFontPage *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    g_clear_pointer(&self->known_family, g_free);
    if (set == nullptr)
        return;
    show_family(self);
    show_ticks(self);
    show_references(self, set);
}

GtkWidget *gw_font_page_new(GwDesk *desk, GtkWidget *sliders)
{
    GwFontPage *self = g_object_new(GW_TYPE_FONT_PAGE, nullptr);
    self->desk = desk;
    adw_bin_set_child(self->slider_slot, sliders);
    g_signal_connect_object(desk, "set-changed", G_CALLBACK(on_set_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "edits-changed", G_CALLBACK(show_family), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "notify::drawing", G_CALLBACK(on_drawing_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static gboolean gw_font_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GW_FONT_PAGE(widget)->family));
}

static void gw_font_page_finalize(GObject *object)
{
    g_free(GW_FONT_PAGE(object)->known_family);
    G_OBJECT_CLASS(gw_font_page_parent_class)->finalize(object);
}

static void gw_font_page_class_init(GwFontPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_font_page_finalize;
    widget->grab_focus = gw_font_page_grab_focus;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/font-page.ui");
    gtk_widget_class_bind_template_child(widget, GwFontPage, family);
    gtk_widget_class_bind_template_child(widget, GwFontPage, family_problem);
    gtk_widget_class_bind_template_child(widget, GwFontPage, slider_slot);
    gtk_widget_class_bind_template_child(widget, GwFontPage, charset_grid);
    gtk_widget_class_bind_template_child(widget, GwFontPage, references);
    gtk_widget_class_bind_template_callback(widget, on_family_changed);
}

static void gw_font_page_init(GwFontPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < GW_N_CHARSETS; i++) {
        GtkWidget *tick = gtk_check_button_new_with_label(_(gw_charsets[i].title));
        self->ticks[i] = GTK_CHECK_BUTTON(tick);
        g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_ticked), self);
        gtk_grid_attach(self->charset_grid, tick, i % 2, i / 2, 1, 1);
    }
}
