#include "bench-watch.h"

#include <time.h>

constexpr int STALL_LIMIT = 50;

typedef struct {
    double wall, cpu; /* milliseconds */
} Span;

static GArray *turns, *frames;
static Span turn_start, frame_start;

double watch_since(gint64 start)
{
    return (double) (g_get_monotonic_time() - start) / 1e3;
}

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

double watch_cpu()
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static Span now()
{
    return (Span){watch_since(0), read_clock(CLOCK_THREAD_CPUTIME_ID)};
}

static void record(GArray *spans, Span start)
{
    Span end = now();
    g_array_append_vals(spans, &(Span){end.wall - start.wall, end.cpu - start.cpu}, 1);
}

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    record(turns, turn_start);
    int ready = g_poll(descriptors, count, timeout);
    turn_start = now();
    return ready;
}

static void on_frame_began()
{
    frame_start = now();
}

static void on_frame_ended()
{
    record(frames, frame_start);
}

void watch_start(GtkWidget *window)
{
    if (turns == nullptr) {
        turns = g_array_new(false, false, sizeof(Span));
        frames = g_array_new(false, false, sizeof(Span));
        g_main_context_set_poll_func(nullptr, timed_poll);
        GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
        g_signal_connect(clock, "before-paint", on_frame_began, nullptr);
        g_signal_connect(clock, "after-paint", on_frame_ended, nullptr);
    }
    g_array_set_size(turns, 0);
    g_array_set_size(frames, 0);
    turn_start = now();
}

guint watch_count_frames()
{
    return frames->len;
}

static int compare_walls(gconstpointer a, gconstpointer b)
{
    const Span *first = a, *second = b;
    return (first->wall > second->wall) - (first->wall < second->wall);
}

static int compare_cpus(gconstpointer a, gconstpointer b)
{
    const Span *first = a, *second = b;
    return (first->cpu > second->cpu) - (first->cpu < second->cpu);
}

static Span quantile(GArray *spans, GCompareFunc compare, double share)
{
    g_array_sort(spans, compare);
    return g_array_index(spans, Span, (guint) (share * (spans->len - 1)));
}

void watch_report()
{
    guint long_walls = 0, long_cpus = 0;
    for (guint i = 0; i < turns->len; i++) {
        long_walls += g_array_index(turns, Span, i).wall > STALL_LIMIT;
        long_cpus += g_array_index(turns, Span, i).cpu > STALL_LIMIT;
    }
    Span longest = quantile(turns, compare_walls, 1), busiest = quantile(turns, compare_cpus, 1);
    g_print("  longest stall: %.1f ms (%.1f of CPU); most CPU in one: %.1f ms (of %.1f)\n",
            longest.wall, longest.cpu, busiest.cpu, busiest.wall);
    g_print("  stalls over %d ms: %u, and %u by CPU time, in %u turns\n", STALL_LIMIT, long_walls,
            long_cpus, turns->len);
    if (frames->len > 0)
        g_print("  %u frames: median %.1f ms (%.1f of CPU), 99th percentile %.1f ms (%.1f)\n",
                frames->len, quantile(frames, compare_walls, 0.5).wall,
                quantile(frames, compare_cpus, 0.5).cpu, quantile(frames, compare_walls, 0.99).wall,
                quantile(frames, compare_cpus, 0.99).cpu);
}
