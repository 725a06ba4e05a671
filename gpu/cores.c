/* Lavapipe wakes its workers for each dispatch, a few thousand times a second. The scheduler takes
 * such brief work for a light load, and may leave it all on one core. */
#define _GNU_SOURCE /* NOLINT: sched_setaffinity() */
#include "cores.h"

#include <glib.h>
#include <sched.h>
#include <sys/prctl.h>

/* A thread starts with the name of the one that made it. */
#define WORKER_NAME "vulkan-worker"

/* In the order in which they were started. */
static GArray *list_workers()
{
    GArray *workers = g_array_new(false, false, sizeof(pid_t));
    g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, nullptr);
    for (const char *id = nullptr;
         threads != nullptr && (id = g_dir_read_name(threads)) != nullptr;) {
        g_autofree char *path = g_build_filename("/proc/self/task", id, "comm", nullptr),
                        *name = nullptr;
        pid_t thread = (pid_t) g_ascii_strtoll(id, nullptr, 10);
        if (g_file_get_contents(path, &name, nullptr, nullptr) &&
            g_str_equal(name, WORKER_NAME "\n"))
            g_array_append_val(workers, thread);
    }
    return workers;
}

/* Fewer workers than cores are left free to find the idle ones. */
static void spread_workers()
{
    g_autoptr(GArray) workers = list_workers();
    cpu_set_t allowed, own;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        (int) workers->len < CPU_COUNT(&allowed))
        return;
    int core = -1;
    for (guint i = 0; i < workers->len; i++) {
        do
            core = (core + 1) % CPU_SETSIZE;
        while (!CPU_ISSET(core, &allowed));
        CPU_ZERO(&own);
        CPU_SET(core, &own);
        sched_setaffinity(g_array_index(workers, pid_t, i), sizeof own, &own);
    }
}

/* The workers outlive a device. Its own thread, which compiles and should stay free, does not. */
void gw_cores_assign(VkPhysicalDevice adapter, const VkDeviceCreateInfo *info)
{
    static gsize is_done;
    if (!g_once_init_enter(&is_done))
        return;
    char own_name[16] = "";
    VkDevice passing = VK_NULL_HANDLE;
    prctl(PR_GET_NAME, own_name);
    prctl(PR_SET_NAME, WORKER_NAME);
    if (vkCreateDevice(adapter, info, nullptr, &passing) == VK_SUCCESS)
        vkDestroyDevice(passing, nullptr);
    prctl(PR_SET_NAME, own_name);
    spread_workers();
    g_once_init_leave(&is_done, true);
}
