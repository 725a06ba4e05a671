/* The plain installed fonts that show the model what each character is. One thread at a time. */
#pragma once

#include "glyph.h"

/* The weights were trained with the usual ones, in this order. */
typedef enum {
    GW_SKELETON_SANS,
    GW_SKELETON_SERIF,
    GW_SKELETON_HAND,
    GW_SKELETON_ITALIC,
    GW_N_USUAL_SKELETONS,
    GW_SKELETON_SPECIAL = GW_N_USUAL_SKELETONS,
    GW_N_SKELETONS,
} GwSkeletonStyle;

/* What GW_SKELETON_SPECIAL stands for. */
typedef enum {
    GW_SPECIAL_NONE,
    GW_SPECIAL_BLACKLETTER,
    GW_SPECIAL_SLAB,
} GwSpecialSkeleton;

typedef struct GwSkeletons GwSkeletons;

/* Each font is opened when a character first needs it. */
GwSkeletons *gw_skeletons_new();
void gw_skeletons_free(GwSkeletons *skeletons);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSkeletons, gw_skeletons_free)

/* How many of the styles a font may be built on: the usual ones, and any special one. */
GwSkeletonStyle gw_skeletons_count_offered(const GwSkeletons *skeletons);
void gw_skeletons_offer(GwSkeletons *skeletons, GwSpecialSkeleton special);

/* Whether small letters are from now on drawn as reduced capitals. */
void gw_skeletons_use_small_capitals(GwSkeletons *skeletons, bool uses);

/* Sets @glyph to a new glyph, or to nullptr where no skeleton font has @character.
 * Fails only when a font is missing or damaged. */
bool gw_skeletons_load_glyph(GwSkeletons *skeletons, GwSkeletonStyle style, gunichar character,
                             GwGlyph **glyph, GError **error);
