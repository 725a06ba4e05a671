#pragma once

#include "font.h"

/* The fontinfo.plist from which a compiler makes the names and metrics that our own fonts have. */
GString *gw_fontinfo_new(const GwFont *font);
