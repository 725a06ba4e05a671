/* Keeps the threads of a driver that runs on the processor from sharing a core. */
#pragma once

#include <vulkan/vulkan.h>

/* Call before a device is made. It acts only the first time, when the driver starts its threads. */
void gw_cores_assign(VkPhysicalDevice adapter, const VkDeviceCreateInfo *info);
