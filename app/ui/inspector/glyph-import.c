#include "glyph-import.h"

#include "character.h"
#include "glyph-svg.h"
#include "import.h"
#include "retouch.h"
#include "scene.h"
#include "transfer.h"

#include <glib/gi18n.h>

/* Drops, pastes and choosers answer later, and only to a widget, which keeps the target for them.
 */
#define TARGET_KEY "gw-glyph-to-replace"

typedef struct {
    GwDesk *desk;
    gint64 set;
    gunichar character;
} Target;

typedef struct {
    GwDesk *desk; /* outlasts its tasks' callbacks */
    gint64 set;
    gunichar character; /* or zero, for each source's own */
    GSList *files;      /* to be read into the sources */
    GPtrArray *sources;
    GwChosenFunc otherwise;
} Arrival;

static Arrival *arrival_new(GwDesk *desk, gunichar character, const GSList *files)
{
    Arrival *arrival = g_rc_box_new(Arrival);
    *arrival = (Arrival){desk, gw_desk_get_set(desk)->id, character, g_slist_copy((GSList *) files),
                         gw_source_array_new()};
    for (; files != nullptr; files = files->next)
        g_object_ref(files->data);
    return arrival;
}

static void clear_arrival(gpointer data)
{
    Arrival *arrival = data;
    g_slist_free_full(arrival->files, g_object_unref);
    g_ptr_array_unref(arrival->sources);
}

static void release_arrival(gpointer arrival)
{
    g_rc_box_release_full(arrival, clear_arrival);
}

static bool is_on_show(GwDesk *desk, gint64 id)
{
    return gw_desk_get_set(desk) != nullptr && gw_desk_get_set(desk)->id == id;
}

static gunichar character_at(const Arrival *arrival, guint index)
{
    const GwSource *source = arrival->sources->pdata[index];
    return arrival->character != 0 ? arrival->character : gw_glyph_svg_character(source->bytes);
}

static bool read_files(GwWork *work, gpointer data, GError **error)
{
    Arrival *arrival = data;
    for (const GSList *file = arrival->files; file != nullptr; file = file->next)
        if (!gw_read_sources(file->data, nullptr, arrival->sources, nullptr, nullptr,
                             work->cancellable, error))
            return false;
    return true;
}

static bool store_sources(GwWork *work, gpointer data, GError **error)
{
    const Arrival *arrival = data;
    for (guint i = 0; i < arrival->sources->len; i++) {
        const GwSource *source = arrival->sources->pdata[i];
        if (!gw_retouch_import(work->project, work->set, character_at(arrival, i), source->name,
                               source->bytes, work->cancellable, error))
            return false;
    }
    return true;
}

static void on_stored(gpointer desk, gpointer data, const GError *error)
{
    const Arrival *arrival = data;
    guint count = arrival->sources->len;
    if (error != nullptr || !is_on_show(desk, arrival->set))
        return;
    gunichar first = character_at(arrival, 0);
    if (arrival->character == 0)
        gw_desk_reveal(desk, first);
    g_autofree char *text =
        count == 1 /* Translators: %s is one character. */
            ? g_strdup_printf(_("Replaced “%s”"), gw_character_text(first).text)
            : g_strdup_printf(ngettext("Replaced %u glyph", "Replaced %u glyphs", count), count);
    gw_desk_toast_with_button(desk, text, _("Undo"), "win.undo");
}

static void store(Arrival *arrival)
{
    guint count = arrival->sources->len;
    gw_desk_run(arrival->desk,
                &(GwTask){store_sources, .done = on_stored, .owner = arrival->desk,
                          .data = g_rc_box_acquire(arrival), .free_data = release_arrival,
                          .undo_name = ngettext("Replace Glyph", "Replace Glyphs", count),
                          .character = count == 1 ? character_at(arrival, 0) : 0});
}

static bool has_a_glyph_for_each(const Arrival *arrival)
{
    for (guint i = 0; i < arrival->sources->len; i++)
        if (gw_desk_get_glyph(arrival->desk, character_at(arrival, i)) == nullptr)
            return false;
    return arrival->sources->len == 1 || (arrival->sources->len > 1 && arrival->character == 0);
}

static void on_read(gpointer owner, gpointer data, const GError *error)
{
    Arrival *arrival = data;
    if (error != nullptr || !is_on_show(arrival->desk, arrival->set))
        return;
    if (has_a_glyph_for_each(arrival))
        store(arrival);
    else
        arrival->otherwise(owner, arrival->files);
}

static bool is_named_svg(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return name != nullptr && g_str_has_suffix(name, ".svg");
}

/* What cannot be read is not ours, and is for the other handler to explain. */
static bool try_to_read_files(GwWork *work, gpointer data, GError **)
{
    g_autoptr(GError) ignored = nullptr;
    if (!read_files(work, data, &ignored))
        g_ptr_array_set_size(((Arrival *) data)->sources, 0);
    return true;
}

static void read_then_store(Arrival *arrival, GtkWidget *owner, GwChosenFunc otherwise)
{
    arrival->otherwise = otherwise;
    gw_desk_run(arrival->desk,
                &(GwTask){arrival->character != 0 ? read_files : try_to_read_files, .done = on_read,
                          .owner = owner, .data = arrival, .free_data = release_arrival});
}

void gw_take_back_glyphs(GwDesk *desk, GtkWidget *owner, const GSList *files,
                         GwChosenFunc otherwise)
{
    bool may_be_glyphs = gw_desk_get_set(desk) != nullptr;
    for (const GSList *file = files; file != nullptr; file = file->next)
        may_be_glyphs = may_be_glyphs && is_named_svg(file->data);
    if (may_be_glyphs)
        read_then_store(arrival_new(desk, 0, files), owner, otherwise);
    else
        otherwise(owner, files);
}

static void free_target(gpointer target)
{
    g_object_unref(((Target *) target)->desk);
    g_free(target);
}

/* Returns the window of @owner, which has the target. */
static GtkWindow *aim(GwDesk *desk, GtkWidget *owner, gunichar character)
{
    Target *target = g_new(Target, 1);
    *target = (Target){g_object_ref(desk), gw_desk_get_set(desk)->id, character};
    GtkRoot *window = gtk_widget_get_root(owner);
    g_object_set_data_full(G_OBJECT(window), TARGET_KEY, target, free_target);
    return GTK_WINDOW(window);
}

static void refuse_several(GtkWidget *window, const GSList *)
{
    const Target *target = g_object_get_data(G_OBJECT(window), TARGET_KEY);
    gw_desk_tell_problem(target->desk,
                         _("A glyph is replaced by one SVG or picture. To add several "
                           "as your own letters, use Add Letters."));
}

static void on_transferred(GtkWindow *window, const GwTransferred *transferred)
{
    const Target *target = g_object_get_data(G_OBJECT(window), TARGET_KEY);
    const GSList *files = transferred->files;
    if (!is_on_show(target->desk, target->set))
        return;
    if (files != nullptr && files->next != nullptr) {
        gw_take_back_glyphs(target->desk, GTK_WIDGET(window), files, refuse_several);
    } else if (files != nullptr) {
        read_then_store(arrival_new(target->desk, target->character, files), GTK_WIDGET(window),
                        refuse_several);
    } else if (transferred->picture != nullptr) {
        Arrival *arrival = arrival_new(target->desk, target->character, nullptr);
        g_ptr_array_add(arrival->sources,
                        gw_source_new(_("Pasted picture"), nullptr, transferred->picture));
        store(arrival);
        release_arrival(arrival);
    } else {
        gw_desk_tell_problem(target->desk,
                             _("No SVG or picture of a usable size arrived. Save it as a "
                               "file, and use Replace from File."));
    }
}

void gw_replace_glyph_from_drop(GwDesk *desk, GtkWidget *owner, gunichar character, GdkDrop *drop)
{
    gw_transfer_from_drop(aim(desk, owner, character), drop, on_transferred);
}

/* Such as another glyph, which is copied as text too. nullptr unless it is a picture. */
static GBytes *read_own_copy(GdkClipboard *clipboard)
{
    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_STRING);
    if (content == nullptr || !gdk_content_provider_get_value(content, &value, nullptr))
        return nullptr;
    const char *text = g_value_get_string(&value);
    g_autoptr(GBytes) bytes = g_bytes_new(text, text != nullptr ? strlen(text) : 0);
    return gw_bytes_are_picture(bytes) ? g_steal_pointer(&bytes) : nullptr;
}

void gw_replace_glyph_from_clipboard(GwDesk *desk, GtkWidget *owner, gunichar character)
{
    GtkWindow *window = aim(desk, owner, character);
    g_autoptr(GBytes) own = read_own_copy(gtk_widget_get_clipboard(owner));
    if (own != nullptr)
        on_transferred(window, &(GwTransferred){.picture = own});
    else
        gw_transfer_from_clipboard(window, false, on_transferred);
}

static void on_file_chosen(GtkWidget *window, const GSList *files)
{
    on_transferred(GTK_WINDOW(window), &(GwTransferred){files});
}

void gw_replace_glyph_from_chooser(GwDesk *desk, GtkWidget *owner, gunichar character)
{
    gw_choose_files(GTK_WIDGET(aim(desk, owner, character)), GW_CHOOSE_GLYPH, nullptr,
                    on_file_chosen);
}
