/* The numbers, keys and lists that a CFF table is made of. */
#pragma once

#include <glib.h>

/* A 16-bit @value in its shortest form, in a dictionary or a charstring. */
void gw_cff_put_integer(GByteArray *bytes, int value);

/* Its length does not depend on @value, so it can stand in for an offset not yet known. */
void gw_cff_put_long(GByteArray *dict, guint value);

/* @format is printf's, and gives no exponent. */
void gw_cff_put_real(GByteArray *dict, const char *format, double value);

/* A key follows its values, and has one byte or two. */
void gw_cff_put_key(GByteArray *dict, int key);

/* A list of byte strings. Append each to the data, and then end it. */
typedef struct {
    GByteArray *data;
    GArray *ends; /* guint */
} GwCffIndex;

GwCffIndex gw_cff_index_new();
void gw_cff_index_clear(GwCffIndex *index);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwCffIndex, gw_cff_index_clear)

void gw_cff_index_end_item(GwCffIndex *index);

/* @index is not empty. */
void gw_cff_put_index(GByteArray *table, const GwCffIndex *index);
void gw_cff_put_index_of_one(GByteArray *table, const void *data, gsize length);
