/* What is read of any file before a library gets it: its signature, and a PDF's streams. */
#include "fuzz.h"
#include "kind.h"
#include "pdf-limits.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    gw_explain_unreadable(bytes, nullptr);
    gw_check_unpacked_size(bytes, nullptr);
    gw_pdf_check_limits(bytes, &(double){}, nullptr);
    return 0;
}
