/* What keywords ask of a whole font that its few key letters cannot convey. Where the designer
 * gave letters, those decide the finish instead. */
#pragma once

#include "glyph-set.h"
#include "skeleton.h"

typedef struct {
    /* By their shapes alone, many heavy letters would pass for blackletter or a slab. */
    GwSpecialSkeleton skeleton;
    /* The corners of key letters are too blurred to be told from round ones. */
    bool is_soft;
    /* No model can tell which way each letter of a lively font leans, so it draws them level. */
    bool bounces;
} GwManner;

bool gw_manner_find(const GwGlyphSet *set, GwManner *manner, GError **error);

/* The special skeleton, if it has the script of @sample. */
GwSpecialSkeleton gw_manner_get_skeleton(const GwManner *manner, gunichar sample);
