#include "recent-private.h"

#include "document-folder.h"
#include "glyph-set.h"
#include "svg-path.h"
#include "thumbnail.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define LIST_NAME "recent-projects"
constexpr int MAX_RECENT = 24;

/* Path, time, family, and the character, advance and outline of each glyph. */
#define ENTRY_TYPE "(ayxmsa(uds))"
#define ENTRY_FORMAT "(^ayxmsa(uds))"

/* What earlier versions kept in the data folder. */
#define SKETCHBOOK_NAME "Sketchbook" GW_PROJECT_ENDING
#define LAST_PROJECT_NAME "last-project"

char *gw_name_project(const char *path)
{
    if (path == nullptr)
        return g_strdup(_("Untitled Project"));
    char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, GW_PROJECT_ENDING) && !g_str_equal(name, GW_PROJECT_ENDING))
        *strrchr(name, '.') = '\0';
    return name;
}

GwRecent *gw_recent_new(const char *path, GwProject *project, gint64 time)
{
    GwRecent recent = {g_strdup(path), .name = gw_name_project(path), .time = time};
    g_autoptr(GPtrArray) sets =
        project != nullptr ? gw_project_list_sets(project, nullptr) : nullptr;
    if (sets != nullptr && sets->len > 0) {
        const GwGlyphSet *newest = sets->pdata[0];
        recent.family = g_strdup(newest->family);
        recent.specimen = gw_project_load_specimen(project, newest->id, nullptr);
    }
    if (recent.specimen == nullptr)
        recent.specimen = gw_glyph_array_new();
    return g_memdup2(&recent, sizeof recent);
}

void gw_recent_free(GwRecent *recent)
{
    g_free(recent->path);
    g_free(recent->copy);
    g_free(recent->name);
    g_free(recent->family);
    g_ptr_array_unref(recent->specimen);
    g_free(recent);
}

GPtrArray *gw_recent_array_new()
{
    return g_ptr_array_new_with_free_func((GDestroyNotify) gw_recent_free);
}

static GVariant *pack(const GwRecent *recent)
{
    GVariantBuilder glyphs = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(uds)"));
    for (guint i = 0; i < recent->specimen->len; i++) {
        const GwGlyph *glyph = recent->specimen->pdata[i];
        g_autofree char *outline = gw_outline_to_path(glyph->outline);
        g_variant_builder_add(&glyphs, "(uds)", glyph->character, (double) glyph->advance, outline);
    }
    return g_variant_new(ENTRY_FORMAT, recent->path, recent->time, recent->family, &glyphs);
}

static GwRecent *unpack(GVariant *entry)
{
    g_autofree char *path = nullptr;
    char *family = nullptr;
    gint64 time = 0;
    g_autoptr(GVariantIter) glyphs = nullptr;
    g_variant_get(entry, ENTRY_FORMAT, &path, &time, &family, &glyphs);
    GwRecent *recent = gw_recent_new(path, nullptr, CLAMP(time, 0, G_MAXUINT32));
    recent->family = family;
    gunichar character = 0;
    double advance = 0;
    const char *text = nullptr;
    while (g_variant_iter_next(glyphs, "(ud&s)", &character, &advance, &text)) {
        GwOutline *outline =
            advance >= 0 && advance <= GW_MAX_COORDINATE ? gw_outline_from_path(text) : nullptr;
        if (outline != nullptr)
            g_ptr_array_add(recent->specimen,
                            gw_glyph_new(character, GW_ORIGIN_GENERATED, outline, (float) advance));
    }
    return recent;
}

/* The list is only a convenience, so failure passes in silence. */
static void store_list(const GPtrArray *list)
{
    g_autofree char *path = gw_data_path(LIST_NAME), *sketchbook = gw_data_path(SKETCHBOOK_NAME);
    GVariantBuilder entries = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" ENTRY_TYPE));
    for (guint i = 0; i < list->len; i++) {
        const GwRecent *recent = list->pdata[i];
        /* Nobody would find the sketchbook again in its hidden folder. */
        if (i < MAX_RECENT || g_str_equal(recent->path, sketchbook))
            g_variant_builder_add_value(&entries, pack(recent));
    }
    g_autoptr(GVariant) stored = g_variant_ref_sink(g_variant_builder_end(&entries));
    g_file_set_contents(path, g_variant_get_data(stored), (gssize) g_variant_get_size(stored),
                        nullptr);
}

static void adopt(GPtrArray *list, const char *path)
{
    GStatBuf file;
    if (g_stat(path, &file) != 0)
        return;
    g_autoptr(GwProject) project = gw_project_open(path, GW_PROJECT_EXISTING, nullptr);
    g_ptr_array_add(list, gw_recent_new(path, project, file.st_mtime));
}

static void adopt_earlier_projects(GPtrArray *list)
{
    g_autofree char *note = gw_data_path(LAST_PROJECT_NAME), *last = nullptr;
    g_autofree char *sketchbook = gw_data_path(SKETCHBOOK_NAME);
    if (g_file_get_contents(note, &last, nullptr, nullptr))
        adopt(list, last);
    adopt(list, sketchbook);
    if (list->len > 0)
        store_list(list);
}

static GPtrArray *load_list()
{
    GPtrArray *list = gw_recent_array_new();
    g_autofree char *path = gw_data_path(LIST_NAME);
    char *data = nullptr;
    gsize size = 0;
    if (!g_file_get_contents(path, &data, &size, nullptr)) {
        adopt_earlier_projects(list);
        return list;
    }
    g_autoptr(GVariant) stored = g_variant_ref_sink(
        g_variant_new_from_data(G_VARIANT_TYPE("a" ENTRY_TYPE), data, size, false, g_free, data));
    for (gsize i = 0; i < g_variant_n_children(stored); i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(stored, i);
        g_ptr_array_add(list, unpack(entry));
    }
    return list;
}

static GPtrArray *load_list_without(const char *path)
{
    GPtrArray *list = load_list();
    for (guint i = list->len; i-- > 0;)
        if (g_str_equal(((GwRecent *) list->pdata[i])->path, path))
            g_ptr_array_remove_index(list, i);
    return list;
}

void gw_note_recent(const char *path, GwProject *project)
{
    g_autoptr(GPtrArray) list = load_list_without(path);
    g_ptr_array_insert(list, 0, gw_recent_new(path, project, g_get_real_time() / G_USEC_PER_SEC));
    store_list(list);
}

void gw_forget_recent(const char *path)
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    g_autoptr(GPtrArray) list = load_list_without(path);
    store_list(list);
}

/* Those on a disk that is unplugged stay in the stored list. */
GPtrArray *gw_list_recent()
{
    [[maybe_unused]] g_autoptr(GwDataLock) lock = gw_data_lock_new();
    GPtrArray *list = load_list();
    for (guint i = list->len; i-- > 0;)
        if (!g_file_test(((GwRecent *) list->pdata[i])->path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_remove_index(list, i);
    return list;
}
