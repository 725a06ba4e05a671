/* What libFuzzer calls, and the forms in which parsers take its input. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* As far as the first zero. */
static inline char *fuzz_string(const uint8_t *data, size_t size)
{
    return g_strndup((const char *) data, size);
}

/* For parsers whose callers promise UTF-8. */
static inline char *fuzz_utf8(const uint8_t *data, size_t size)
{
    return g_utf8_make_valid((const char *) data, (gssize) size);
}

/* The path of a file in memory, which the next call overwrites. */
static inline char *fuzz_file(const void *data, size_t size)
{
    static int file = -1;
    if (file < 0)
        file = (int) syscall(SYS_memfd_create, "input", 0);
    g_assert_true(ftruncate(file, 0) == 0 && pwrite(file, data, size, 0) == (gssize) size);
    return g_strdup_printf("/proc/self/fd/%d", file);
}
