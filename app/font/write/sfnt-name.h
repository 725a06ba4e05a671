#pragma once

#include "description.h"

constexpr int GW_MAX_FAMILY_LENGTH = 100;

/* Fails unless @family is UTF-8 of a usable length, with no control characters. */
bool gw_family_check(const char *family, GError **error);

/* Places the style in its family, by weight and by slope. The name table holds its words. */
GByteArray *gw_stat_table_new(const GwFont *font);

/* Fails if the texts are too long for the table. */
GByteArray *gw_name_table_new(const GwFontInfo *info, const GwDescription *description,
                              GError **error);
