#include "kern.h"

GwKerning *gw_kern(const GPtrArray *glyphs, const GwKerning *kept)
{
    return gw_kerning_new();
}
