#include "preferences.h"

constexpr int DEFAULT_WIDTH = 1180;
constexpr int DEFAULT_HEIGHT = 820;
constexpr int SMALLEST_SIDE = 294;
constexpr int LARGEST_SIDE = 8192;
constexpr int PRIVATE_FOLDER = 0700;

static GMutex lock;

static char *locate()
{
    return g_build_filename(g_get_user_config_dir(), "glyphwright", "preferences.ini", nullptr);
}

/* A file that is missing or damaged gives the defaults. Call it under the lock. */
static GKeyFile *get_keys()
{
    static GKeyFile *keys;
    if (keys == nullptr) {
        g_autofree char *path = locate();
        keys = g_key_file_new();
        g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, nullptr);
    }
    return keys;
}

/* If they cannot be written, they still hold for this run. */
static void save_keys()
{
    g_autofree char *path = locate(), *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    g_key_file_save_to_file(get_keys(), path, nullptr);
}

char *gw_preferences_dup_device()
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    return g_key_file_get_string(get_keys(), "drawing", "device", nullptr);
}

void gw_preferences_set_device(const char *uuid)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (uuid != nullptr)
        g_key_file_set_string(get_keys(), "drawing", "device", uuid);
    else
        g_key_file_remove_key(get_keys(), "drawing", "device", nullptr);
    save_keys();
}

static int get_side(const char *key, int usual)
{
    int side = g_key_file_get_integer(get_keys(), "window", key, nullptr);
    return side >= SMALLEST_SIDE && side <= LARGEST_SIDE ? side : usual;
}

GwWindowShape gw_preferences_get_shape()
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    return (GwWindowShape){
        get_side("width", DEFAULT_WIDTH),
        get_side("height", DEFAULT_HEIGHT),
        g_key_file_get_boolean(get_keys(), "window", "is-maximised", nullptr),
        g_key_file_get_boolean(get_keys(), "window", "hides-panel", nullptr),
    };
}

void gw_preferences_set_shape(const GwWindowShape *shape)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_key_file_set_integer(get_keys(), "window", "width", shape->width);
    g_key_file_set_integer(get_keys(), "window", "height", shape->height);
    g_key_file_set_boolean(get_keys(), "window", "is-maximised", shape->is_maximised);
    g_key_file_set_boolean(get_keys(), "window", "hides-panel", shape->hides_panel);
    save_keys();
}
