/* A container that can be as small as a phone, and that emits "crossed" when it becomes narrow or
 * wide. Its child must then make itself fit. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_BREAKPOINT (gw_breakpoint_get_type())
G_DECLARE_FINAL_TYPE(GwBreakpoint, gw_breakpoint, GW, BREAKPOINT, AdwBin)

bool gw_breakpoint_is_narrow(GwBreakpoint *self);
