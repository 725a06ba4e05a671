/* The structures that GPOS, GSUB and GDEF share. */
#pragma once

#include "font.h"

/* A glyph with its class, or with a value. */
typedef struct {
    guint id;
    int value;
} GwGlyphValue;

void gw_glyph_values_sort(GArray *values);

/* @ids rise. */
GByteArray *gw_coverage_new(const guint *ids, guint count);

/* @classes holds GwGlyphValue by rising glyph. The table takes at most six bytes a glyph. */
GByteArray *gw_class_table_new(const GArray *classes);

/* DFLT, then the tags of the scripts of @font in rising order, each of four characters. */
GStrv gw_font_list_scripts(const GwFont *font);

typedef struct {
    const char *feature; /* nullptr for one that only other lookups call */
    int type, flags;
    GPtrArray *subtables; /* GByteArray */
} GwLookup;

/* An array of GwLookup, in which those of one feature are neighbours and features rise by tag. */
GArray *gw_lookups_new();

/* Takes @subtable. It joins the last lookup if that is of the same feature, type and flags. */
void gw_lookups_add(GArray *lookups, GwLookup lookup, GByteArray *subtable);

/* A GPOS or GSUB table that offers every feature in each of @scripts. nullptr without lookups. */
GByteArray *gw_lookups_to_table(const GArray *lookups, GStrv scripts, int extension_type);
