/* Files that last for one test. */
#pragma once

#include <glib.h>

const char *scratch_folder();

/* Returns its path. A @length of -1 takes @contents as a string. */
const char *write_scratch(const char *name, const void *contents, gssize length);
