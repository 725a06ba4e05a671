#include "devices.h"

#include "device.h"
#include "preferences.h"

#include <glib/gi18n.h>

struct _GwDevices {
    GObject parent_instance;
    GMenu *menu;
    GSimpleAction *action; /* its state is a UUID, or empty for the best */
    GThread *lister;
    GArray *list; /* GwDeviceInfo; nullptr until they are known */
    char *in_use; /* a UUID, or nullptr */
};

G_DEFINE_FINAL_TYPE(GwDevices, gw_devices, G_TYPE_OBJECT)

static char *describe(const GwDeviceInfo *device)
{
    if (device->kind == GW_DEVICE_SOFTWARE) {
        g_autofree char *driver = g_strndup(device->name, strcspn(device->name, " "));
        /* Translators: %s is a driver, such as "llvmpipe", that uses no graphics card. */
        return g_strdup_printf(_("Software rendering (%s)"), driver);
    }
    return g_strdup_printf("%s (%s)", device->name, gw_device_kind_label(device->kind));
}

char *gw_devices_describe(GwDevices *self)
{
    if (self->list == nullptr || self->list->len == 0)
        return g_strdup(self->list == nullptr ? "" : _("No Vulkan device"));
    const GwDeviceInfo *devices = &g_array_index(self->list, GwDeviceInfo, 0);
    for (guint i = 0; i < self->list->len; i++) {
        if (g_strcmp0(devices[i].uuid, self->in_use) == 0)
            return describe(&devices[i]);
    }
    return describe(devices);
}

void gw_devices_note_use(GwDevices *self, const char *uuid)
{
    if (g_strcmp0(uuid, self->in_use) == 0)
        return;
    g_free(self->in_use);
    self->in_use = g_strdup(uuid);
    g_signal_emit_by_name(self, "changed");
}

static void on_chosen(GSimpleAction *action, GVariant *state, GwDevices *self)
{
    const char *uuid = g_variant_get_string(state, nullptr);
    g_simple_action_set_state(action, state);
    gw_preferences_set_device(*uuid != '\0' ? uuid : nullptr);
    gw_devices_note_use(self, uuid);
}

static void add_item(GwDevices *self, const char *name, const char *uuid)
{
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, nullptr);
    g_menu_item_set_action_and_target(item, "win.device", "s", uuid);
    g_menu_append_item(self->menu, item);
}

static void on_listed(gpointer data)
{
    GwDevices *self = data;
    self->list = g_thread_join(g_steal_pointer(&self->lister));
    for (guint i = 0; i < self->list->len; i++) {
        const GwDeviceInfo *device = &g_array_index(self->list, GwDeviceInfo, i);
        g_autofree char *name = describe(device);
        add_item(self, name, device->uuid);
    }
    g_signal_emit_by_name(self, "changed");
}

/* If there is none, the first drawing says what is wrong. */
static gpointer list_devices(gpointer self)
{
    GArray *list = gw_device_list(nullptr);
    g_idle_add_once(on_listed, self);
    return list != nullptr ? list : g_array_new(false, false, sizeof(GwDeviceInfo));
}

static gboolean start_listing(gpointer data)
{
    GwDevices *self = data;
    self->lister = g_thread_new("devices", list_devices, self);
    return G_SOURCE_REMOVE;
}

GwDevices *gw_devices_new(GMenu *menu)
{
    GwDevices *self = g_object_new(GW_TYPE_DEVICES, nullptr);
    self->menu = g_object_ref(menu);
    self->in_use = gw_preferences_dup_device();
    self->action = g_simple_action_new_stateful(
        "device", G_VARIANT_TYPE_STRING,
        g_variant_new_string(self->in_use != nullptr ? self->in_use : ""));
    g_signal_connect_object(self->action, "change-state", G_CALLBACK(on_chosen), self,
                            G_CONNECT_DEFAULT);
    add_item(self, _("Best Available Device"), "");
    /* Once the window has been drawn, which loading a driver could hold up. */
    g_idle_add_full(G_PRIORITY_LOW, start_listing, self, nullptr);
    return self;
}

GAction *gw_devices_get_action(GwDevices *self)
{
    return G_ACTION(self->action);
}

GMenuModel *gw_devices_get_menu(GwDevices *self)
{
    return G_MENU_MODEL(self->menu);
}

/* The program must not exit while a driver is being loaded. */
static void gw_devices_finalize(GObject *object)
{
    GwDevices *self = GW_DEVICES(object);
    if (self->lister != nullptr)
        g_array_unref(g_thread_join(self->lister));
    g_idle_remove_by_data(self);
    g_object_unref(self->menu);
    g_object_unref(self->action);
    g_clear_pointer(&self->list, g_array_unref);
    g_free(self->in_use);
    G_OBJECT_CLASS(gw_devices_parent_class)->finalize(object);
}

static void gw_devices_class_init(GwDevicesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_devices_finalize;
    g_signal_new("changed", GW_TYPE_DEVICES, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 0);
}

static void gw_devices_init(GwDevices *)
{
}
