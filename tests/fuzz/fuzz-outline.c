/* Outlines, as a project stores them. */
#include "fuzz.h"
#include "svg-path.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_string(data, size);
    g_autoptr(GwOutline) outline = gw_outline_from_path(text);
    if (outline == nullptr)
        return 0;
    gw_outline_reverse(outline);
    gw_outline_bounds(outline);
    g_autofree char *stored = gw_outline_to_path(outline);
    g_autoptr(GwOutline) again = gw_outline_from_path(stored);
    g_assert_cmpuint(again->len, ==, outline->len);
    return 0;
}
