/* The devices that can draw, and the designer's choice among them. They are listed on another
 * thread, as loading a driver takes a while. It emits "changed". */
#pragma once

#include <gio/gio.h>

#define GW_TYPE_DEVICES (gw_devices_get_type())
G_DECLARE_FINAL_TYPE(GwDevices, gw_devices, GW, DEVICES, GObject)

/* Fills @menu with items for the action, which the window must have as "win.device". */
GwDevices *gw_devices_new(GMenu *menu);
GAction *gw_devices_get_action(GwDevices *self);
GMenuModel *gw_devices_get_menu(GwDevices *self);

/* Names the one that is drawing, or that drew last, or else the one that will. To be freed. */
char *gw_devices_describe(GwDevices *self);
void gw_devices_note_use(GwDevices *self, const char *uuid);
