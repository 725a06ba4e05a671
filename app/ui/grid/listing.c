#include "listing.h"

#include <stdlib.h>

/* A sort key is a character with its section above it. */
constexpr int CHARACTER_BITS = 21;
constexpr guint CHARACTER_MASK = (1U << CHARACTER_BITS) - 1;

static int compare_codes(gconstpointer a, gconstpointer b)
{
    return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

static GwListing *new_empty()
{
    GwListing *listing = g_new0(GwListing, 1);
    listing->characters = g_array_new(false, false, sizeof(gunichar));
    return listing;
}

GwListing *gw_listing_new(const gunichar *characters, guint count)
{
    g_autofree guint32 *keys = g_new(guint32, count + 1);
    for (guint i = 0; i < count; i++)
        keys[i] = (guint32) gw_section_of(characters[i]) << CHARACTER_BITS | characters[i];
    qsort(keys, count, sizeof *keys, compare_codes);

    GwListing *listing = new_empty();
    for (guint i = 0; i < count; i++) {
        if (i > 0 && keys[i] == keys[i - 1])
            continue;
        gunichar character = keys[i] & CHARACTER_MASK;
        g_array_append_val(listing->characters, character);
        listing->starts[(keys[i] >> CHARACTER_BITS) + 1]++;
    }
    for (GwSection section = 0; section < GW_N_SECTIONS; section++)
        listing->starts[section + 1] += listing->starts[section];
    return listing;
}

GwListing *gw_listing_filter(const GwListing *listing, GwCharacterTest test, gpointer data)
{
    GwListing *kept = new_empty();
    for (GwSection section = 0; section < GW_N_SECTIONS; section++) {
        for (int i = listing->starts[section]; i < listing->starts[section + 1]; i++) {
            gunichar character = gw_listing_get(listing, i);
            if (test(character, data))
                g_array_append_val(kept->characters, character);
        }
        kept->starts[section + 1] = (int) kept->characters->len;
    }
    return kept;
}

void gw_listing_free(GwListing *listing)
{
    g_array_unref(listing->characters);
    g_free(listing);
}

bool gw_listing_equal(const GwListing *a, const GwListing *b)
{
    guint length = a->characters->len;
    return length == b->characters->len &&
           (length == 0 ||
            memcmp(a->characters->data, b->characters->data, length * sizeof(gunichar)) == 0);
}

int gw_listing_find(const GwListing *listing, gunichar character)
{
    GwSection section = gw_section_of(character);
    if (gw_listing_count(listing, section) == 0)
        return GW_NOWHERE;
    const gunichar *all = &g_array_index(listing->characters, gunichar, 0);
    const gunichar *found = bsearch(&character, all + listing->starts[section],
                                    gw_listing_count(listing, section), sizeof *all, compare_codes);
    return found != nullptr ? (int) (found - all) : GW_NOWHERE;
}

int gw_listing_seek(const GwListing *listing, int from, int step, GwCharacterTest test,
                    gpointer data)
{
    int length = gw_listing_length(listing);
    int position = from == GW_NOWHERE && step < 0 ? 0 : from;
    for (int i = 0; i < length; i++) {
        position = (position + step + length) % length;
        if (test(gw_listing_get(listing, position), data))
            return position;
    }
    return GW_NOWHERE;
}
