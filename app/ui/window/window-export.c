/* From the export dialog, through the choice of a place, to the files; and installing a font. */
#include "window-private.h"

#include "assemble.h"
#include "install.h"
#include "publish.h"

#include <glib/gi18n.h>

/* In characters of up to four bytes, with room left for a style and an ending. */
constexpr int MAX_STEM_LENGTH = 56;

static char *name_file(const char *family, const char *ending)
{
    g_autofree char *stem = g_strdelimit(g_strdup(family), "/.", '-');
    g_autofree char *cut = g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), MAX_STEM_LENGTH));
    return g_strconcat(cut, ending, nullptr);
}

char *gw_window_suggest_name(GwWindow *self, const char *ending)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    return name_file(set != nullptr ? set->family : GW_DEFAULT_FAMILY, ending);
}

typedef struct {
    char *path;
    guint styles;
} Delivery;

static void free_delivery(gpointer data)
{
    g_autofree Delivery *delivery = data;
    g_free(delivery->path);
}

static bool export_set(GwWork *work, gpointer data, GError **error)
{
    const Delivery *delivery = data;
    g_autoptr(GwGlyphSet) set = gw_glyph_set_copy(work->set);
    if (!gw_publish(work->project, set, (char *[]){delivery->path, nullptr}, delivery->styles,
                    gw_work_tell, work, error))
        return false;
    g_autofree char *name = g_filename_display_basename(delivery->path);
    g_autofree char *message = g_strdup_printf(delivery->styles == GW_REGULAR_ONLY
                                                   ? _("Exported “%s”")
                                                   : _("Exported “%s” and its other styles"),
                                               name);
    gw_work_tell(message, work);
    return true;
}

static bool install_set(GwWork *work, gpointer data, GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_glyph_set_copy(work->set);
    g_autofree char *folder =
        gw_install(work->project, set, ((Delivery *) data)->styles, gw_work_tell, work, error);
    g_autofree char *message =
        g_strdup_printf(_("Installed “%s”. Other apps may need a restart to see it."), set->family);
    if (folder != nullptr)
        gw_work_tell(message, work);
    return folder != nullptr;
}

static void deliver(GwWindow *self, GwTaskFunc run)
{
    if (gw_desk_get_set(self->desk) == nullptr)
        return;
    Delivery delivery = {g_strdup(self->export_path), self->export_choice.styles};
    gw_desk_run(self->desk,
                &(GwTask){run, .data = g_memdup2(&delivery, sizeof delivery),
                          .free_data = free_delivery,
                          .activity = run == export_set ? _("Exporting") : _("Installing"),
                          .needs_no_engine = true});
}

static void on_replacing_answered(GtkWidget *self, GwAnswer answer)
{
    if (answer == GW_ANSWER_DESTRUCTIVE)
        deliver(GW_WINDOW(self), export_set);
}

/* Takes @path. Asks before it replaces anything but what the chooser has @confirmed. */
static void export_to(GwWindow *self, char *path, const char *confirmed)
{
    g_free(self->export_path);
    self->export_path = path;
    g_autoptr(GError) error = nullptr;
    if (!gw_format_choose(path, nullptr, &error)) {
        gw_show_problem(GTK_WINDOW(self), error->message);
        return;
    }
    g_autoptr(GString) existing = g_string_new(nullptr);
    for (GwFontStyle style = 0; style < GW_N_FONT_STYLES; style++) {
        g_autofree char *target = gw_publish_path(path, self->export_choice.styles, style);
        g_autofree char *name = g_filename_display_basename(target);
        if (self->export_choice.styles & 1U << style && g_strcmp0(target, confirmed) != 0 &&
            g_file_test(target, G_FILE_TEST_EXISTS))
            g_string_append_printf(existing, "%s\n", name);
    }
    if (existing->len > 0)
        gw_ask(GTK_WIDGET(self),
               &(GwQuestion){_("Replace Existing Files?"), g_strchomp(existing->str), nullptr,
                             _("_Replace")},
               on_replacing_answered);
    else
        deliver(self, export_set);
}

/* The place is a file, or else a folder in which the files get the family's name. */
static void on_place_chosen(GtkWidget *window, const GSList *files)
{
    GwWindow *self = GW_WINDOW(window);
    const char *chosen = g_file_peek_path(files->data);
    const char *ending = gw_format_get_ending(self->export_choice.format);
    g_autofree char *name = gw_window_suggest_name(self, ending);
    g_autofree char *base = g_file_get_basename(files->data),
                    *full_name = g_strconcat(base, ending, nullptr);
    GwFormat format = GW_FORMAT_TTF;
    if (chosen == nullptr)
        gw_desk_tell_problem(self->desk, _("That place is not on this computer. Choose another."));
    else if (g_file_test(chosen, G_FILE_TEST_IS_DIR))
        export_to(self, g_build_filename(chosen, name, nullptr), nullptr);
    else if (gw_format_choose(chosen, &format, nullptr) && format != GW_FORMAT_SVG_GLYPHS)
        export_to(self, g_strdup(chosen), chosen);
    else if (gw_path_is_from_portal(chosen))
        gw_choose_files(window, GW_CHOOSE_FONT_TARGET, full_name, on_place_chosen);
    else
        export_to(self, g_strconcat(chosen, ending, nullptr), nullptr);
}

static bool store_credits(GwWork *work, gpointer set, GError **error)
{
    return gw_project_credit_set(work->project, set, error);
}

static bool store_family(GwWork *work, gpointer family, GError **error)
{
    return gw_project_rename_set(work->project, work->set->id, family, error);
}

static void store_names(GwDesk *desk, GwExportNames names)
{
    if (names.family != nullptr)
        gw_desk_run(desk, &(GwTask){store_family, .data = g_strdup(names.family),
                                    .free_data = g_free, .undo_name = _("Rename Family")});
    if (names.designer == nullptr && names.copyright == nullptr && names.licence == nullptr)
        return;
    GwGlyphSet *set = gw_glyph_set_copy(gw_desk_get_stored_set(desk));
    gw_glyph_set_credit(set, names.designer, names.copyright, names.licence);
    gw_desk_run(desk, &(GwTask){store_credits, .data = set,
                                .free_data = (GDestroyNotify) gw_glyph_set_free,
                                .undo_name = _("Change Credits")});
}

static void on_accepted(GtkWindow *window, GwExportChoice choice, GwExportNames names)
{
    GwWindow *self = GW_WINDOW(window);
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    if (set == nullptr)
        return;
    self->export_choice = choice;
    store_names(self->desk, names);
    g_autofree char *name = name_file(names.family != nullptr ? names.family : set->family,
                                      gw_format_get_ending(choice.format));
    /* A sandbox lets us write only what was chosen, so several files need their folder. */
    bool is_one_file = choice.styles == GW_REGULAR_ONLY && !gw_format_is_folder(choice.format);
    if (choice.installs)
        deliver(self, install_set);
    else
        gw_choose_files(GTK_WIDGET(self), is_one_file ? GW_CHOOSE_FONT_TARGET : GW_CHOOSE_FOLDER,
                        name, on_place_chosen);
}

typedef struct {
    GwGlyphSet *set; /* with all three credits */
    GStrv notices;
} Terms;

static void free_terms(gpointer data)
{
    g_autofree Terms *terms = data;
    g_clear_pointer(&terms->set, gw_glyph_set_free);
    g_strfreev(terms->notices);
}

static const char *unless_set(const char *own, const char *usual)
{
    return own != nullptr ? nullptr : usual != nullptr ? usual : "";
}

static bool find_terms(GwWork *work, gpointer data, GError **)
{
    GwGlyphSet *set = gw_glyph_set_copy(work->set);
    *(Terms *) data = (Terms){set, gw_list_notices(set)};
    g_autoptr(GwCredits) usual = gw_default_credits(set);
    gw_glyph_set_credit(set, unless_set(set->designer, usual->designer),
                        unless_set(set->copyright, usual->copyright),
                        unless_set(set->licence, usual->licence));
    return true;
}

static void on_terms_found(gpointer owner, gpointer data, const GError *error)
{
    GwWindow *self = owner;
    const Terms *terms = data;
    self->awaits_terms = false;
    if (error == nullptr)
        gw_export_dialog_show(GTK_WINDOW(self), terms->set, terms->notices, self->export_choice,
                              on_accepted);
}

static void on_notices_found(gpointer owner, gpointer data, const GError *error)
{
    GW_WINDOW(owner)->awaits_terms = false;
    if (error != nullptr)
        return;
    g_autofree char *text = g_strjoinv("\n\n", ((Terms *) data)->notices);
    gw_show_message(owner, _("About Your Reference Fonts"), text);
}

static void ask_for_terms(GwWindow *self, void (*found)(gpointer, gpointer, const GError *))
{
    if (self->awaits_terms)
        return;
    self->awaits_terms = true;
    gw_desk_run(self->desk, &(GwTask){find_terms, .done = found, .owner = self,
                                      .data = g_new0(Terms, 1), .free_data = free_terms});
}

static void on_export(GSimpleAction *, GVariant *, gpointer self)
{
    ask_for_terms(self, on_terms_found);
}

static void on_show_terms(GSimpleAction *, GVariant *, gpointer self)
{
    ask_for_terms(self, on_notices_found);
}

static void on_install(GSimpleAction *, GVariant *, gpointer self)
{
    deliver(self, install_set);
}

void gw_window_init_export(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"export", on_export}, {"install", on_install}, {"show-terms", on_show_terms}};
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
    self->export_choice = (GwExportChoice){GW_FORMAT_TTF, GW_REGULAR_ONLY};
}
