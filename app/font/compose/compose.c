#include "compose.h"

void gw_compose(GPtrArray *glyphs, const char *characters)
{
}
