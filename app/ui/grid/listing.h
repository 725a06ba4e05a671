/* Characters in the order in which the grid shows them, divided among their sections. */
#pragma once

#include "section.h"

constexpr int GW_NOWHERE = -1;

typedef struct {
    GArray *characters;            /* gunichar, by section and then by code */
    int starts[GW_N_SECTIONS + 1]; /* the position of each section's first, then the length */
} GwListing;

typedef bool (*GwCharacterTest)(gunichar character, gpointer data);

/* @characters may be in any order, and may repeat. */
GwListing *gw_listing_new(const gunichar *characters, guint count);
GwListing *gw_listing_filter(const GwListing *listing, GwCharacterTest test, gpointer data);
void gw_listing_free(GwListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwListing, gw_listing_free)

bool gw_listing_equal(const GwListing *a, const GwListing *b);

/* The position of @character, or GW_NOWHERE. */
int gw_listing_find(const GwListing *listing, gunichar character);

/* The first position after @from that passes @test, going by a @step of 1 or -1 and wrapping round;
 * or GW_NOWHERE, which @from may be too. */
int gw_listing_seek(const GwListing *listing, int from, int step, GwCharacterTest test,
                    gpointer data);

static inline int gw_listing_length(const GwListing *listing)
{
    return listing->starts[GW_N_SECTIONS];
}

static inline int gw_listing_count(const GwListing *listing, GwSection section)
{
    return listing->starts[section + 1] - listing->starts[section];
}

static inline gunichar gw_listing_get(const GwListing *listing, int position)
{
    return g_array_index(listing->characters, gunichar, position);
}
