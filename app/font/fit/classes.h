/* Sorts the glyphs of a font by the side that they turn to a neighbour. */
#pragma once

#include "kerning.h"
#include "pair.h"

constexpr guint GW_NO_CLASS = G_MAXUINT;

/* Characters that every neighbour treats alike. Indices may be GW_NO_CLASS. */
typedef struct {
    guint shape;       /* index of the flank of the glyph, or of its base if it is accented */
    guint accent;      /* index of the ink that stands out from that base */
    guint kept;        /* its class in the kept kerning, or its base's */
    bool is_kept;      /* it came with that kerning */
    bool follows_kept; /* it did, or its base did */
    float slack;       /* how much wider than its base it is, at this side */
} GwClassKey;

typedef struct {
    GArray *keys;       /* GwClassKey */
    GPtrArray *members; /* for each key, a GArray of gunichar in rising order */
    GArray *shapes;     /* GwFlank; bounded in number, however large the font */
    GArray *accents;    /* the same */
} GwClasses;

/* Fills in @firsts by the right sides of @glyphs, and @seconds by the left. @kept may be nullptr.
 */
void gw_classes_sort(const GPtrArray *glyphs, const GwRhythm *rhythm, const GwKerning *kept,
                     GwClasses *firsts, GwClasses *seconds);
void gw_classes_clear(GwClasses *classes);
