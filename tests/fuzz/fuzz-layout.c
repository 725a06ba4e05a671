/* A picture's layout, as a project stores it. */
#include "fuzz.h"
#include "layout.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_string(data, size);
    g_autoptr(GwLayout) layout = gw_layout_parse(text, nullptr);
    if (layout == nullptr)
        return 0;
    gw_layout_sort(layout);
    gw_layout_relabel(layout, "Ab\nc");
    g_free(gw_layout_get_text(layout));
    g_autofree char *stored = gw_layout_to_string(layout);
    g_autoptr(GwLayout) again = gw_layout_parse(stored, nullptr);
    g_assert_nonnull(again);
    return 0;
}
