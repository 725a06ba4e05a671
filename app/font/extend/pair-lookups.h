/* The subtables that kern pairs of glyphs, from GPOS and from the older kern table, in one form. */
#pragma once

#include "table-reader.h"

typedef enum {
    GW_PAIRS_LISTED = 1,
    GW_PAIRS_BY_CLASS = 2,
    GW_PAIRS_LEGACY,
} GwPairFormat;

typedef struct {
    GwTable table;
    GwPairFormat format;
    guint lookup; /* Lookups add up. Within one, the first subtable that has the pair decides. */
    guint flags;  /* of the lookup */
} GwPairSubtable;

/* What one subtable says about all that may follow one glyph. */
typedef struct {
    const GwPairSubtable *subtable;
    GwTable records;
    gsize count;
} GwPairRow;

typedef struct {
    GwFace *face;
    hb_blob_t *positions, *legacy;
    GArray *subtables;   /* GwPairSubtable, in the order in which they apply */
    GPtrArray *plans;    /* hb_set_t: each distinct set of lookups that some script uses */
    GHashTable *scripts; /* GUnicodeScript to its plan */
    bool is_partial;     /* whether something was met that pairs of advances cannot express */
} GwPairLookups;

GwPairLookups *gw_pair_lookups_new(GwFace *face);
void gw_pair_lookups_free(GwPairLookups *lookups);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPairLookups, gw_pair_lookups_free)

/* The lookups that a shaper applies to text in @script. Equal sets are one and the same. */
const hb_set_t *gw_pair_lookups_get_plan(GwPairLookups *lookups, GUnicodeScript script);

/* Whether any pair of @subtable starts with @glyph. */
bool gw_pair_subtable_find_row(const GwPairSubtable *subtable, guint glyph, GwPairRow *row);

/* The class of @glyph as the second of a pair; zero if @subtable has no classes. */
guint gw_pair_subtable_classify(const GwPairSubtable *subtable, guint glyph);

/* Adds to @glyphs those that @row names one by one. */
void gw_pair_row_collect(const GwPairRow *row, hb_set_t *glyphs);

/* Whether @row decides the pair that ends in @glyph. If so, adds its kerning to @sum. */
bool gw_pair_row_apply(const GwPairRow *row, guint glyph, int *sum, bool *is_partial);
