#include "commands.h"

#include "device.h"

bool gw_command_devices(char ***arguments, GError **error)
{
    const GOptionEntry entries[] = {{}};
    g_autoptr(GArray) devices =
        gw_parse_options(arguments, nullptr, entries, error) ? gw_device_list(error) : nullptr;
    for (guint i = 0; devices != nullptr && i < devices->len; i++) {
        const GwDeviceInfo *info = &g_array_index(devices, GwDeviceInfo, i);
        g_print("%s\t%s\t%s\n", info->name, gw_device_kind_label(info->kind), info->uuid);
    }
    return devices != nullptr;
}
