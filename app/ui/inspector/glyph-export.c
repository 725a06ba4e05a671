#include "glyph-export.h"

#include "file-chooser.h"
#include "glyph-svg.h"
#include "proof.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* They are written on the main thread, as a drag cannot wait. */
constexpr int MAX_DRAGGED = 100;

/* An editor may open a dragged file where it lies, so each drag has a folder that lasts a while. */
constexpr long KEEP_DRAGGED_SECONDS = 30L * 24 * 60 * 60;

#define SAVING_KEY "gw-glyph-to-save"

typedef struct {
    GwDesk *desk;
    GBytes *svg;
} Saving;

static bool is_old(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0 &&
           g_get_real_time() / G_USEC_PER_SEC - status.st_mtime > KEEP_DRAGGED_SECONDS;
}

/* Of @folder's own files, or of the folders that lie @depth below it, which go once empty. */
static void remove_old(const char *folder, int depth)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, nullptr);
    for (const char *name; entries != nullptr && (name = g_dir_read_name(entries)) != nullptr;) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        if (!is_old(path) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            continue;
        if (depth > 0)
            remove_old(path, depth - 1);
        g_remove(path);
    }
}

static char *make_drag_folder(GError **error)
{
    g_autofree char *drags =
        g_build_filename(g_get_user_cache_dir(), "glyphwright", "drags", nullptr);
    remove_old(drags, 1);
    g_autofree char *folder = g_build_filename(drags, "XXXXXX", nullptr);
    if (g_mkdir_with_parents(drags, 0700) == 0 && g_mkdtemp(folder) != nullptr)
        return g_steal_pointer(&folder);
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
    return nullptr;
}

static GFile *write_glyph(const char *folder, const GwGlyph *glyph, GError **error)
{
    g_autofree char *name = gw_glyph_svg_name(glyph->character);
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_autoptr(GBytes) svg = gw_glyph_to_svg(glyph);
    bool ok = g_file_set_contents_full(path, g_bytes_get_data(svg, nullptr),
                                       (gssize) g_bytes_get_size(svg), G_FILE_SET_CONTENTS_NONE,
                                       0666, error);
    return ok ? g_file_new_for_path(path) : nullptr;
}

static GdkContentProvider *write_glyphs(const GPtrArray *glyphs, GError **error)
{
    g_autofree char *folder = make_drag_folder(error);
    if (folder == nullptr)
        return nullptr;
    g_autoslist(GFile) files = nullptr;
    for (guint i = glyphs->len; i-- > 0;) {
        GFile *file = write_glyph(folder, glyphs->pdata[i], error);
        if (file == nullptr)
            return nullptr;
        files = g_slist_prepend(files, file);
    }
    return gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files);
}

GdkContentProvider *gw_offer_glyph_files(GwDesk *desk, const GArray *characters)
{
    g_autoptr(GPtrArray) glyphs = g_ptr_array_new();
    for (guint i = 0; i < characters->len; i++) {
        GwGlyph *glyph = gw_desk_get_glyph(desk, g_array_index(characters, gunichar, i));
        if (glyph != nullptr)
            g_ptr_array_add(glyphs, glyph);
    }
    if (glyphs->len > MAX_DRAGGED)
        gw_desk_toast(desk, _("Too many glyphs to drag. Export them as SVG instead."));
    if (glyphs->len == 0 || glyphs->len > MAX_DRAGGED)
        return nullptr;

    g_autoptr(GError) error = nullptr;
    GdkContentProvider *content = write_glyphs(glyphs, &error);
    if (error != nullptr) {
        /* Translators: %s is the system's reason, such as "No space left on device". */
        g_autofree char *problem = g_strdup_printf(
            _("A file to drag could not be made (%s). Use Save as SVG instead."), error->message);
        gw_desk_tell_problem(desk, problem);
    }
    return content;
}

GdkPaintable *gw_glyph_icon_new(GtkWidget *widget, const GwGlyph *glyph, int size)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float) size, (float) size);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    if (glyph->outline->len > 0) {
        GwBox ink = gw_outline_bounds(glyph->outline);
        float scale = bounds.size.width / fmaxf(gw_box_longer_side(ink), GW_UNITS_PER_EM);
        GwPoint centre = gw_point_scale(gw_box_centre(ink), scale);
        gw_paint_glyph(
            widget, cr, glyph,
            (GwPoint){bounds.size.width / 2 - centre.x, bounds.size.height / 2 + centre.y}, scale);
    }
    cairo_destroy(cr);
    return gtk_snapshot_free_to_paintable(snapshot, &bounds.size);
}

/* Some editors take SVG only as text. */
void gw_copy_glyph(GwDesk *desk, GtkWidget *owner, gunichar character)
{
    g_autoptr(GBytes) svg = gw_glyph_to_svg(gw_desk_get_glyph(desk, character));
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, nullptr), g_bytes_get_size(svg));
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("image/svg+xml", svg),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(owner), content);
    gw_desk_toast(desk, _("Copied as SVG"));
}

static void free_saving(gpointer data)
{
    g_autofree Saving *saving = data;
    g_object_unref(saving->desk);
    g_bytes_unref(saving->svg);
}

static void on_saved(GObject *file, GAsyncResult *result, gpointer saving)
{
    GwDesk *desk = ((Saving *) saving)->desk;
    g_autoptr(GError) error = nullptr;
    if (g_file_replace_contents_finish(G_FILE(file), result, nullptr, &error)) {
        gw_desk_toast(desk, _("Saved as SVG"));
    } else {
        /* Translators: %s is the system's reason, which names the file. */
        g_autofree char *problem = g_strdup_printf(
            _("The glyph could not be saved (%s). Choose another place."), error->message);
        gw_desk_tell_problem(desk, problem);
    }
    free_saving(saving);
}

static void on_target_chosen(GtkWidget *owner, const GSList *files)
{
    Saving *saving = g_object_steal_data(G_OBJECT(owner), SAVING_KEY);
    if (saving != nullptr)
        g_file_replace_contents_bytes_async(files->data, saving->svg, nullptr, false,
                                            G_FILE_CREATE_NONE, nullptr, on_saved, saving);
}

void gw_save_glyph(GwDesk *desk, GtkWidget *owner, gunichar character)
{
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){g_object_ref(desk), gw_glyph_to_svg(gw_desk_get_glyph(desk, character))};
    g_object_set_data_full(G_OBJECT(owner), SAVING_KEY, saving, free_saving);
    g_autofree char *name = gw_glyph_svg_name(character);
    gw_choose_files(owner, GW_CHOOSE_GLYPH_TARGET, name, on_target_chosen);
}
