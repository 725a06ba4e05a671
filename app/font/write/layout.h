/* Kerning and marks, as the tables that shapers read. */
#pragma once

#include "font.h"

/* GPOS and GSUB are nullptr where they would be empty. */
typedef struct {
    GByteArray *gdef, *gpos, *gsub;
} GwLayoutTables;

/* The caller frees the tables. */
bool gw_layout_build(const GwFont *font, GwLayoutTables *tables, GError **error);
