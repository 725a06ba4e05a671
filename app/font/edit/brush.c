#include "brush.h"

GwOutline *gw_outline_brush(const GwOutline *outline, const GwBrushStroke *stroke)
{
    return g_array_copy((GwOutline *) outline);
}
