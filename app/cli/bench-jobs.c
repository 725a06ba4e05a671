#include "bench-jobs.h"

#include "glyph-svg.h"
#include "skeleton.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

constexpr gunichar FIRST_HANZI = 0x4E00;

typedef struct {
    const char *name, *title;
    const char *references; /* or nullptr for keywords */
    const char *option;
    int hanzi; /* in place of the option */
    bool is_cold, is_long;
} Job;

/* A folder for the references and the font. */
typedef struct {
    char *path;
} Scratch;

static void remove_scratch(Scratch *scratch)
{
    g_autofree char *path = scratch->path;
    g_autoptr(GDir) folder = path != nullptr ? g_dir_open(path, 0, nullptr) : nullptr;
    if (folder == nullptr)
        return;
    for (const char *name = nullptr; (name = g_dir_read_name(folder)) != nullptr;) {
        g_autofree char *file = g_build_filename(path, name, nullptr);
        (void) g_unlink(file);
    }
    (void) g_rmdir(path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scratch, remove_scratch)

static bool write_references(const char *characters, const char *folder, GError **error)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        g_autoptr(GwGlyph) glyph = nullptr;
        if (!gw_skeletons_load_glyph(skeletons, GW_SKELETON_SERIF, g_utf8_get_char(c), &glyph,
                                     error))
            return false;
        g_autoptr(GBytes) svg = gw_glyph_to_svg(glyph);
        g_autofree char *path = g_strdup_printf("%s/uni%04X.svg", folder, glyph->character);
        if (!g_file_set_contents(path, g_bytes_get_data(svg, nullptr),
                                 (gssize) g_bytes_get_size(svg), error))
            return false;
    }
    return true;
}

static char *choose_characters(const Job *job)
{
    GString *option = g_string_new(job->hanzi > 0 ? "--chars=" : job->option);
    for (int i = 0; i < job->hanzi; i++)
        g_string_append_unichar(option, FIRST_HANZI + i);
    return g_string_free(option, false);
}

static char **choose_environment(const Job *job)
{
    char **environment = g_get_environ();
    if (job->is_cold) {
        environment = g_environ_setenv(environment, "MESA_SHADER_CACHE_DISABLE", "true", true);
        environment = g_environ_setenv(environment, "__GL_SHADER_DISK_CACHE", "0", true);
    }
    return environment;
}

static bool time_job(const Job *job, const char *device, GwJobTime *time, GError **error)
{
    g_auto(Scratch) scratch = {g_dir_make_tmp(nullptr, error)};
    if (scratch.path == nullptr ||
        (job->references != nullptr && !write_references(job->references, scratch.path, error)))
        return false;
    g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *characters = choose_characters(job);
    const char *start = job->references != nullptr ? "--ref=." : "--keywords=warm, rounded, 1970s";
    const char *arguments[] = {program, "generate", start,      characters, "--device",
                               device,  "-o",       "made.ttf", nullptr};
    g_auto(GStrv) environment = choose_environment(job);

    GPid child = 0;
    int status = 0;
    struct rusage usage = {};
    gint64 began = g_get_monotonic_time();
    if (!g_spawn_async(scratch.path, (char **) arguments, environment,
                       G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, nullptr, nullptr,
                       &child, error))
        return false;
    wait4(child, &status, 0, &usage);
    *time = (GwJobTime){job->name, _(job->title),
                        (double) (g_get_monotonic_time() - began) / G_USEC_PER_SEC,
                        1024.0 * (double) usage.ru_maxrss};
    if (g_spawn_check_wait_status(status, error))
        return true;
    g_prefix_error(error, "%s: ", time->title);
    return false;
}

GArray *gw_bench_jobs(const GwDeviceInfo *device, bool has_keywords, bool is_long, GError **error)
{
    static const Job jobs[] = {
        {"ascii", N_("Four references to ASCII"), "HRag", "--charset=ascii"},
        {"ascii_cold", N_("The same, compiling every shader"), "HRag", "--charset=ascii",
         .is_cold = true},
        {"keywords", N_("Keywords to ASCII"), nullptr, "--charset=ascii"},
        {"latin", N_("Four references to 377 Latin characters"), "HRag", "--charset=latin",
         .is_long = true},
        {"hanzi", N_("Four references to 3,755 hanzi"), "永国湖说", "--charset=hanzi",
         .is_long = true},
        {"hanzi_20000", N_("Four references to 20,000 hanzi"), "永国湖说", .hanzi = 20000,
         .is_long = true},
    };
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(GwJobTime));
    for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++) {
        GwJobTime time;
        if ((jobs[i].is_long && !is_long) || (jobs[i].references == nullptr && !has_keywords))
            continue;
        if (!time_job(&jobs[i], device->uuid, &time, error))
            return nullptr;
        g_array_append_val(times, time);
    }
    return g_steal_pointer(&times);
}
