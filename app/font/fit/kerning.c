#include "kerning.h"

GwKerning *gw_kerning_new(void)
{
    GwKerning *kerning = g_new(GwKerning, 1);
    *kerning = (GwKerning){g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref),
                           g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref),
                           g_array_new(FALSE, FALSE, sizeof(GwKernPair))};
    return kerning;
}

void gw_kerning_free(GwKerning *kerning)
{
    g_ptr_array_unref(kerning->firsts);
    g_ptr_array_unref(kerning->seconds);
    g_array_unref(kerning->pairs);
    g_free(kerning);
}
