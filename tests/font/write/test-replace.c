/* An export replaces its target whole, and loses nothing that it did not write. */
#include "export.h"
#include "sample-font.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static GwFont *small_font, *large_font;

static void enter_empty_folder()
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_data_dir(), 0700), ==, 0);
    g_assert_cmpint(g_chdir(g_get_user_data_dir()), ==, 0);
}

static void export(const GwFont *font, const char *path)
{
    g_autoptr(GError) error = nullptr;
    gw_export_font(font, path, &error);
    g_assert_no_error(error);
}

/* The name, permissions and checksum of everything under @path, hidden files included. */
static char *snapshot(const char *path)
{
    const char *script = "cd \"$0\" && { find . -printf '%p %m\\n'; "
                         "find . -type f -exec cksum {} +; } | sort";
    char *listing = nullptr;
    g_assert_true(g_spawn_sync(
        nullptr, (char *[]){"sh", "-c", (char *) script, (char *) path, nullptr}, nullptr,
        G_SPAWN_SEARCH_PATH, nullptr, nullptr, &listing, nullptr, nullptr, nullptr));
    return listing;
}

static void assert_same(const char *a, const char *b)
{
    g_autofree char *first = snapshot(a), *second = snapshot(b);
    g_assert_cmpstr(first, ==, second);
}

/* No file may grow beyond @room bytes meanwhile. */
static void assert_refused(const char *path, rlim_t room, const char *cause)
{
    g_autofree char *before = snapshot(".");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MIN(room, limit.rlim_cur), limit.rlim_max});
    g_autoptr(GError) error = nullptr;
    bool is_written = gw_export_font(large_font, path, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    g_assert_false(is_written);
    g_assert_nonnull(strstr(error->message, path));
    g_assert_nonnull(strstr(error->message, cause));
    g_autofree char *after = snapshot(".");
    g_assert_cmpstr(before, ==, after);
}

static void put_file(const char *path, const char *text)
{
    g_assert_true(g_file_set_contents(path, text, -1, nullptr));
}

static GStatBuf status_of(const char *path)
{
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    return status;
}

static void test_full_disk()
{
    enter_empty_folder();
    for (GwFormat format = 0; format < GW_N_FORMATS; format++) {
        g_autofree char *path = g_strconcat("made", gw_format_get_ending(format), nullptr);
        /* A folder's first files fit. */
        rlim_t room = gw_format_is_folder(format) ? 1000 : 500;
        assert_refused(path, room, "too large");
        export(small_font, path);
        assert_refused(path, room, "too large");
    }
    put_file("made/notes.txt", "mine");
    assert_refused("made", 1000, "too large");
}

static void test_stale_glyphs_go()
{
    enter_empty_folder();
    const char *pairs[][2] = {{"old", "new"}, {"old.ufo", "new.ufo"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        export(large_font, pairs[i][0]);
        export(small_font, pairs[i][0]);
        export(small_font, pairs[i][1]);
        assert_same(pairs[i][0], pairs[i][1]);
    }
    g_autofree char *listing = snapshot(".");
    g_assert_null(strstr(listing, ".glyphwright"));
}

static void test_other_files_stay()
{
    enter_empty_folder();
    export(large_font, "shared");
    export(small_font, "expected");
    g_autofree char *copy = nullptr;
    g_assert_true(g_file_get_contents("shared/T_.svg", &copy, nullptr, nullptr));
    for (const char *const *folder = (const char *[]){"shared", "expected", nullptr}; *folder;
         folder++) {
        g_assert_cmpint(g_chdir(*folder), ==, 0);
        g_mkdir("holiday", 0755);
        put_file("holiday/photo.jpg", "mine");
        put_file("logo.svg", copy);
        put_file("V_.svg", "redrawn");
        g_assert_cmpint(g_chdir(".."), ==, 0);
    }
    ino_t inode = status_of("shared").st_ino;
    export(small_font, "shared");
    assert_same("shared", "expected");
    g_assert_cmpuint(status_of("shared").st_ino, ==, inode);
    assert_refused("shared", RLIM_INFINITY, "V_.svg");
}

static void test_only_our_own_ufo_is_replaced()
{
    enter_empty_folder();
    put_file("file.ufo", "mine");
    assert_refused("file.ufo", RLIM_INFINITY, "Not a directory");
    g_mkdir("papers.ufo", 0755);
    put_file("papers.ufo/thesis.txt", "mine");
    assert_refused("papers.ufo", RLIM_INFINITY, "not a UFO");
    export(small_font, "edited.ufo");
    put_file("edited.ufo/.DS_Store", "");
    export(large_font, "edited.ufo");
    put_file("edited.ufo/glyphs/H_.glif", "redrawn");
    assert_refused("edited.ufo", RLIM_INFINITY, "H_.glif");
}

static void test_links_and_permissions_stay()
{
    enter_empty_folder();
    const char *paths[][2] = {{"link.ttf", "real.ttf"}, {"link.ufo", "real.ufo"}, {"link", "real"}};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        const char *link = paths[i][0], *real = paths[i][1];
        g_assert_cmpint(symlink(real, link), ==, 0);
        export(small_font, link);
        ino_t inode = status_of(real).st_ino;
        g_chmod(real, 0710);
        export(large_font, link);
        g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
        g_assert_cmpuint(status_of(real).st_ino, !=, inode);
        g_assert_cmpuint(status_of(real).st_mode & ALLPERMS, ==, 0710);
    }
}

static void test_current_folder_stays()
{
    enter_empty_folder();
    export(small_font, ".");
    g_assert_true(g_file_test("H_.svg", G_FILE_TEST_EXISTS));
}

static void test_paths_choose_formats()
{
    enter_empty_folder();
    g_mkdir("there.v2", 0755);
    static const struct {
        const char *path, *labelled;
        GwFormat format;
    } cases[] = {
        {"a.b.WOFF2", "/a.b-2.WOFF2", GW_FORMAT_WOFF2},
        {"a.ufo/", "/a-2.ufo", GW_FORMAT_UFO},
        {"a.svg", "/a-2.svg", GW_FORMAT_SVG_SPECIMEN},
        {"a.svg/", "/a.svg-2/", GW_FORMAT_SVG_GLYPHS},
        {"there.v2/new", "/there.v2/new-2/", GW_FORMAT_SVG_GLYPHS},
        {"there.v2", "/there.v2/2/", GW_FORMAT_SVG_GLYPHS},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        GwFormat format = GW_N_FORMATS;
        g_assert_true(gw_format_choose(cases[i].path, &format, nullptr));
        g_assert_cmpint(format, ==, cases[i].format);
        g_autofree char *labelled = gw_export_path_with_label(cases[i].path, "2");
        g_assert_true(g_str_has_suffix(labelled, cases[i].labelled));
    }
    g_assert_false(gw_format_choose("a.woff", nullptr, nullptr));
    g_assert_false(gw_format_choose("", nullptr, nullptr));
}

int main(int argc, char **argv)
{
    g_autofree char *path = gw_sample_path("NotoSerif-Regular");
    small_font = gw_sample_font_new(path, "H", &(GwFontInfo){"Small"}, GW_UNITS_PER_EM);
    large_font = gw_sample_font_new(path, GW_SAMPLE_TEXT, &(GwFontInfo){"Large"}, GW_UNITS_PER_EM);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
    signal(SIGXFSZ, SIG_IGN);
    g_test_add_func("/replace/full-disk", test_full_disk);
    g_test_add_func("/replace/stale-glyphs", test_stale_glyphs_go);
    g_test_add_func("/replace/other-files", test_other_files_stay);
    g_test_add_func("/replace/ufo", test_only_our_own_ufo_is_replaced);
    g_test_add_func("/replace/links-and-permissions", test_links_and_permissions_stay);
    g_test_add_func("/replace/current-folder", test_current_folder_stays);
    g_test_add_func("/replace/formats", test_paths_choose_formats);
    int status = g_test_run();
    gw_font_free(small_font);
    gw_font_free(large_font);
    return status;
}
