/* From the export dialog, through the choice of a place, to the worker's request. */
#include "window-private.h"

#include "dialogs.h"
#include "publish.h"

#include <glib/gi18n.h>

/* In characters of up to four bytes, with room left for a style and an ending. */
#define MAX_STEM_LENGTH 56

char *gw_window_suggest_name(GwWindow *self, const char *ending)
{
    g_autofree char *stem = g_strdelimit(g_strdup(gw_window_get_family(self)), "/.", '-');
    g_autofree char *cut = g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), MAX_STEM_LENGTH));
    return g_strconcat(cut, ending, NULL);
}

static void export_now(GtkWindow *window)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->set != NULL)
        gw_worker_export(gw_window_request(self, FALSE), self->set->id, self->export_path,
                         self->export_choice.styles);
}

/* Takes @path. Asks before it replaces anything but what the chooser has @confirmed. */
static void export_to(GwWindow *self, char *path, const char *confirmed)
{
    g_free(self->export_path);
    self->export_path = path;
    g_autoptr(GError) error = NULL;
    if (!gw_format_choose(path, NULL, &error)) {
        gw_show_problem(GTK_WINDOW(self), error->message);
        return;
    }
    g_autoptr(GString) existing = g_string_new(NULL);
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        g_autofree char *target = gw_publish_path(path, self->export_choice.styles, style);
        g_autofree char *name = g_filename_display_basename(target);
        if (self->export_choice.styles & 1U << style && g_strcmp0(target, confirmed) != 0 &&
            g_file_test(target, G_FILE_TEST_EXISTS))
            g_string_append_printf(existing, "%s\n", name);
    }
    if (existing->len > 0)
        gw_confirm_replacing(GTK_WINDOW(self), g_strchomp(existing->str), export_now);
    else
        export_now(GTK_WINDOW(self));
}

/* The place is a file, or else a folder in which the files get the family's name. */
static void on_place_chosen(GtkWindow *window, const GSList *files)
{
    GwWindow *self = GW_WINDOW(window);
    const char *chosen = g_file_peek_path(files->data);
    const char *ending = gw_format_get_ending(self->export_choice.format);
    g_autofree char *name = gw_window_suggest_name(self, ending);
    GwFormat format = GW_FORMAT_TTF;
    if (chosen == NULL)
        gw_show_problem(window, _("That place is not on this computer. Choose another."));
    else if (g_file_test(chosen, G_FILE_TEST_IS_DIR))
        export_to(self, g_build_filename(chosen, name, NULL), NULL);
    else if (gw_format_choose(chosen, &format, NULL) && format != GW_FORMAT_SVG_GLYPHS)
        export_to(self, g_strdup(chosen), chosen);
    else
        export_to(self, g_strconcat(chosen, ending, NULL), NULL);
}

static void on_accepted(GtkWindow *window, GwExportChoice choice, const char *designer,
                        const char *copyright, const char *licence)
{
    GwWindow *self = GW_WINDOW(window);
    if (self->set == NULL)
        return;
    self->export_choice = choice;
    if (designer != NULL || copyright != NULL || licence != NULL) {
        gw_glyph_set_credit(self->set, designer, copyright, licence);
        gw_worker_credit(gw_window_request(self, FALSE), self->set);
    }
    /* A sandbox lets us write only what was chosen, so several files need their folder. */
    g_autofree char *name = gw_window_suggest_name(self, gw_format_get_ending(choice.format));
    gboolean is_one_file = choice.styles == GW_REGULAR_ONLY && !gw_format_is_folder(choice.format);
    gw_choose_files(window, is_one_file ? GW_CHOOSE_FONT_TARGET : GW_CHOOSE_FOLDER, name,
                    on_place_chosen);
}

void gw_window_offer_export(GwWindow *self, const GwGlyphSet *set, const GPtrArray *notices)
{
    gw_export_dialog_show(GTK_WINDOW(self), set, notices, self->export_choice, on_accepted);
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GwWindow *self = data;
    if (self->awaits_terms)
        return;
    self->awaits_terms = TRUE;
    gw_worker_tell_terms(gw_window_request(self, FALSE), self->set->id);
}

void gw_window_init_export(GwWindow *self)
{
    self->export_choice = (GwExportChoice){GW_FORMAT_TTF, GW_REGULAR_ONLY};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"export", on_export}, 1,
                                    self);
}
