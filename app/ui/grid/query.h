/* What a search means: the name of a section, or else characters, typed or given by their codes. */
#pragma once

#include "listing.h"

typedef struct GwQuery GwQuery;

/* A code is written as U+00E9, and a range as U+0400-04FF. */
GwQuery *gw_query_new(const char *text);
void gw_query_free(GwQuery *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwQuery, gw_query_free)

/* An empty query matches everything. */
bool gw_query_matches(const GwQuery *query, gunichar character);

/* What @listing lacks of the characters sought, as new UTF-8. Of a section or a range, only those
 * in the named character sets count. */
char *gw_query_list_missing(const GwQuery *query, const GwListing *listing);
