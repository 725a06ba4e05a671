#include "companion.h"

void gw_glyphs_embolden(GPtrArray *glyphs)
{
}

void gw_glyphs_slant(GPtrArray *glyphs)
{
}
