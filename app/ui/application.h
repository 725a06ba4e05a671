#pragma once

#include <adwaita.h>

/* It has one window, which it makes when it is activated or given files. */
AdwApplication *gw_application_new();
