/* Cooperative matrices, where the driver has them and the build's glslang and headers did. */
#pragma once

#include "device-limits.h"

#include <vulkan/vulkan.h>

/* The largest that conv_cooperative.glsl can use, or all zero. */
GwMatrixUnit gw_matrix_unit_find(VkInstance instance, VkPhysicalDevice adapter);

/* Adds what a unit needs to @info. What it points to lasts until this thread's next call. */
void gw_matrix_unit_enable(VkDeviceCreateInfo *info);
