/* Times the real window in one scenario. programs/bench_window.py makes the files and runs it.
 *
 *   bench-window launch MICROSECONDS     the monotonic time at which it was started
 *   bench-window drop FILE
 *   bench-window open PROJECT
 *   bench-window draw PROJECT COUNT      of hanzi
 *   bench-window cancel PROJECT */
#include "bench-watch.h"

#include "application.h"
#include "charset.h"
#include "desk-project.h"
#include "grid-private.h"
#include "sheet-private.h"
#include "window.h"

#include <locale.h>

constexpr double SCROLL_SPEED = 1.5; /* pixels a millisecond: a brisk flick */
constexpr int SCROLL_FRAMES = 120;
constexpr int JUMPS = 20;
constexpr int CANCELS = 5;

static GtkWidget *window;
static GwDesk *desk;
static guint generated;

#define RUN_UNTIL(condition)                                                                       \
    while (!(condition))                                                                           \
    g_main_context_iteration(nullptr, true)

static GtkWidget *find_grid(GtkWidget *widget)
{
    GtkWidget *found = GW_IS_GRID(widget) ? widget : nullptr;
    for (GtkWidget *child = gtk_widget_get_first_child(widget);
         child != nullptr && found == nullptr; child = gtk_widget_get_next_sibling(child))
        found = find_grid(child);
    return found;
}

/* Whether the grid is on the screen, with every cell in view painted. */
static bool is_painted(GtkWidget *grid)
{
    guint painted = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(grid); child != nullptr;
         child = gtk_widget_get_next_sibling(child)) {
        GtkAllocation place;
        gtk_widget_get_allocation(child, &place);
        if (!GW_IS_TILE(child) || !gtk_widget_get_mapped(child) || place.y + place.height < 0 ||
            place.y > gtk_widget_get_height(grid))
            continue;
        if (gw_tile_is_stale(GW_TILE(child)))
            return false;
        painted++;
    }
    return painted > 0;
}

static void run_until_painted()
{
    GtkWidget *grid = find_grid(window);
    RUN_UNTIL(is_painted(grid));
}

static void on_paused(gpointer is_over)
{
    *(bool *) is_over = true;
}

static void pause_for(guint milliseconds)
{
    bool is_over = false;
    g_timeout_add_once(milliseconds, on_paused, &is_over);
    RUN_UNTIL(is_over);
}

static void on_glyphs_changed(GwDesk *, const GArray *characters)
{
    for (guint i = 0; i < characters->len; i++) {
        const GwGlyph *glyph = gw_desk_get_glyph(desk, g_array_index(characters, gunichar, i));
        generated += glyph != nullptr && glyph->origin == GW_ORIGIN_GENERATED;
    }
}

static void take_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(path);
    gw_window_take_files(GW_WINDOW(window), &(GSList){file});
}

static void open_and_settle(const char *path)
{
    take_file(path);
    run_until_painted();
    RUN_UNTIL(gw_desk_is_idle(desk));
    pause_for(300);
}

static GtkAdjustment *get_scroll()
{
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(find_grid(window)));
}

/* Down to the end, back to the top, and so on. */
static gboolean on_scroll_tick(GtkWidget *, GdkFrameClock *clock, gpointer scroll)
{
    double range = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_page_size(scroll);
    double distance = (double) gdk_frame_clock_get_frame_time(clock) / 1e3 * SCROLL_SPEED;
    if (range > 0)
        gtk_adjustment_set_value(scroll, fabs(fmod(distance, 2 * range) - range));
    return G_SOURCE_CONTINUE;
}

static guint start_scrolling()
{
    return gtk_widget_add_tick_callback(window, on_scroll_tick, get_scroll(), nullptr);
}

static void ask_for_hanzi(glong count)
{
    g_autoptr(GString) all = g_string_new(nullptr);
    gw_charset_append("hanzi", all);
    g_autofree char *some = g_utf8_substring(all->str, 0, MIN(count, g_utf8_strlen(all->str, -1)));
    gw_desk_add_characters(desk, some);
}

static void time_drop(const char *path)
{
    gint64 start = g_get_monotonic_time();
    double cpu = watch_cpu();
    take_file(path);
    RUN_UNTIL(generated > 0);
    run_until_painted();
    g_print("first glyphs after a drop: %.0f ms (%.0f of CPU)\n", watch_since(start),
            watch_cpu() - cpu);
    watch_report();
}

static void time_browsing()
{
    watch_start(window);
    guint tick = start_scrolling();
    RUN_UNTIL(watch_count_frames() >= SCROLL_FRAMES);
    gtk_widget_remove_tick_callback(window, tick);
    g_print("scrolling:\n");
    watch_report();

    watch_start(window);
    for (int i = 0; i < JUMPS; i++) {
        gtk_adjustment_set_value(get_scroll(), gtk_adjustment_get_upper(get_scroll()) * i / JUMPS);
        gw_grid_zoom_by(GW_GRID(find_grid(window)), i % 8 < 4 ? -1 : 1);
        pause_for(60);
    }
    g_print("jumping and zooming:\n");
    watch_report();
}

static void time_searching()
{
    static const char *const texts[] = {"永和九年", "han", "U+4E00-9FFF", ""};
    GwSheet *sheet = GW_SHEET(gtk_widget_get_ancestor(find_grid(window), GW_TYPE_SHEET));
    watch_start(window);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        gtk_editable_set_text(sheet->search, texts[i]);
        pause_for(100);
    }
    gw_filter_set_state(sheet->filter, GW_STATE_OWN);
    pause_for(100);
    gw_grid_select_all(sheet->grid);
    pause_for(100);
    g_print("searching, filtering and selecting all:\n");
    watch_report();
}

static void time_opening(const char *path)
{
    gint64 start = g_get_monotonic_time();
    double cpu = watch_cpu();
    take_file(path);
    run_until_painted();
    g_print("opening %u glyphs, until all in view are painted: %.0f ms (%.0f of CPU)\n",
            gw_desk_get_set(desk)->glyphs->len, watch_since(start), watch_cpu() - cpu);
    pause_for(500);
    watch_report();
    time_browsing();
    time_searching();
}

static void time_drawing(const char *path, glong count)
{
    open_and_settle(path);
    watch_start(window);
    gint64 start = g_get_monotonic_time();
    ask_for_hanzi(count);
    start_scrolling();
    RUN_UNTIL(gw_desk_is_idle(desk));
    g_print("scrolling while %u hanzi are drawn, for %.1f s:\n", generated,
            watch_since(start) / 1e3);
    watch_report();
}

static void time_cancelling(const char *path)
{
    open_and_settle(path);
    ask_for_hanzi(G_MAXLONG);
    g_print("cancelling:");
    for (int i = 0; i < CANCELS; i++) {
        if (i > 0)
            gw_desk_draw(desk, "");
        guint before = generated;
        RUN_UNTIL(generated > before);
        /* So that each comes at another point of a batch. */
        pause_for(10 + 37 * i);
        gint64 start = g_get_monotonic_time();
        gw_desk_cancel(desk);
        RUN_UNTIL(gw_desk_is_idle(desk));
        g_print(" %.0f", watch_since(start));
    }
    g_print(" ms\n");
}

static void launch(GApplication *application)
{
    g_application_set_flags(application,
                            g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
    g_application_register(application, nullptr, nullptr);
    g_application_activate(application);
    window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    desk = gw_window_get_desk(GW_WINDOW(window));
    g_signal_connect(desk, "glyphs-changed", G_CALLBACK(on_glyphs_changed), nullptr);
    watch_start(window);
    RUN_UNTIL(watch_count_frames() > 0 && gw_desk_is_idle(desk));
}

int main(int argc, char **argv)
{
    (void) setlocale(LC_ALL, "");
    g_return_val_if_fail(argc >= 3, 2);
    g_autoptr(GApplication) application = G_APPLICATION(gw_application_new());
    launch(application);
    if (g_str_equal(argv[1], "launch")) {
        g_print("launch to usable: %.0f ms (%.0f of CPU), with %s\n",
                watch_since(g_ascii_strtoll(argv[2], nullptr, 10)), watch_cpu(),
                G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))));
    }
    pause_for(500);
    watch_start(window);
    if (g_str_equal(argv[1], "drop"))
        time_drop(argv[2]);
    else if (g_str_equal(argv[1], "open"))
        time_opening(argv[2]);
    else if (g_str_equal(argv[1], "draw") && argc == 4)
        time_drawing(argv[2], g_ascii_strtoll(argv[3], nullptr, 10));
    else if (g_str_equal(argv[1], "cancel"))
        time_cancelling(argv[2]);
    gw_desk_close(desk);
    gtk_window_destroy(GTK_WINDOW(window));
    return 0;
}
