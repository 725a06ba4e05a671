/* Kerning between classes of characters. */
#pragma once

#include "glyph.h"

typedef struct {
    guint first, second; /* indices of classes */
    float value;         /* added to the first glyph's advance */
} GwKernPair;

typedef struct {
    /* Each class is a GArray of gunichar in rising order, and is not empty. A character is in at
     * most one class of each side. */
    GPtrArray *firsts, *seconds;
    GArray *pairs; /* GwKernPair, by first class and then by second */
} GwKerning;

/* With no classes or pairs. */
GwKerning *gw_kerning_new();
void gw_kerning_free(GwKerning *kerning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwKerning, gw_kerning_free)

/* The value of one pair of characters, or zero. It searches every class, so it suits a few pairs.
 */
float gw_kerning_look_up(const GwKerning *kerning, gunichar first, gunichar second);

/* Both take indices of classes, and give zero for one that does not exist. The row is a new array
 * with a value for each second class. */
float gw_kerning_look_up_classes(const GwKerning *kerning, guint first, guint second);
float *gw_kerning_read_row(const GwKerning *kerning, guint first);

/* Joins classes that are kerned alike, and drops those that are not kerned at all. */
void gw_kerning_compact(GwKerning *kerning);
