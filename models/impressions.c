#include "impressions.h"

#include <math.h>

constexpr int WIDTH = 128;

struct GwImpressions {
    int count;
    char **words;
    const char **meanings; /* each word's impression, kept in the same string after it */
    float *vectors;        /* [count, WIDTH], of unit length */
    float *centre;         /* [WIDTH] */
    double floor;
};

/* Each line holds a word, a tab and an impression. */
static bool parse_words(GwImpressions *impressions, const char *lines)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(lines));
    impressions->words = g_strsplit(trimmed, "\n", -1);
    impressions->count = (int) g_strv_length(impressions->words);
    impressions->meanings = g_new(const char *, impressions->count);
    for (int i = 0; i < impressions->count; i++) {
        char *tab = strchr(impressions->words[i], '\t');
        if (tab == nullptr)
            return false;
        *tab = '\0';
        impressions->meanings[i] = tab + 1;
    }
    return impressions->count > 0;
}

static bool parse_metadata(GwImpressions *impressions, const GwWeights *weights)
{
    const char *words = gw_weights_get_metadata(weights, "words");
    const char *cosine = gw_weights_get_metadata(weights, "floor");
    if (words == nullptr || cosine == nullptr)
        return false;
    char *end = nullptr;
    impressions->floor = g_ascii_strtod(cosine, &end);
    return end != cosine && *end == '\0' && parse_words(impressions, words);
}

GwImpressions *gw_impressions_open(const char *path, GError **error)
{
    g_autoptr(GwWeights) weights = gw_weights_open(path, error);
    if (weights == nullptr)
        return nullptr;
    g_autoptr(GwImpressions) impressions = g_new0(GwImpressions, 1);
    if (!parse_metadata(impressions, weights)) {
        gw_weights_set_damaged(error, path);
        return nullptr;
    }
    impressions->vectors =
        gw_weights_read(weights, "vectors", (GwShape){impressions->count, 1, 1, WIDTH});
    impressions->centre = gw_weights_read(weights, "centre", (GwShape){1, 1, 1, WIDTH});
    return gw_weights_check(weights, error) ? g_steal_pointer(&impressions) : nullptr;
}

void gw_impressions_free(GwImpressions *impressions)
{
    g_strfreev(impressions->words);
    g_free(impressions->meanings);
    g_free(impressions->vectors);
    g_free(impressions->centre);
    g_free(impressions);
}

const char *const *gw_impressions_get_words(const GwImpressions *impressions)
{
    return (const char *const *) impressions->words;
}

const char *gw_impressions_lookup(const GwImpressions *impressions, const char *word)
{
    for (int i = 0; i < impressions->count; i++)
        if (g_str_equal(impressions->words[i], word))
            return impressions->meanings[i];
    return nullptr;
}

static float dot(const float *a, const float *b)
{
    float sum = 0;
    for (int c = 0; c < WIDTH; c++)
        sum += a[c] * b[c];
    return sum;
}

static int compare_nearest_first(gconstpointer first, gconstpointer second)
{
    const GwLikeness *a = first, *b = second;
    return (a->cosine < b->cosine) - (a->cosine > b->cosine);
}

/* A GwLikeness for each word that is not below the floor, nearest first. */
static GArray *rank_words(const GwImpressions *impressions, const GwStates *states)
{
    float term[WIDTH];
    for (int c = 0; c < WIDTH; c++) {
        float sum = 0;
        for (int token = 0; token < states->tokens; token++)
            sum += states->values[token * WIDTH + c];
        term[c] = sum / (float) states->tokens - impressions->centre[c];
    }
    float length = fmaxf(sqrtf(dot(term, term)), FLT_MIN);

    GArray *ranked = g_array_new(false, false, sizeof(GwLikeness));
    for (gsize i = 0; i < (gsize) impressions->count; i++) {
        GwLikeness likeness = {impressions->meanings[i],
                               dot(term, &impressions->vectors[i * WIDTH]) / length};
        if (likeness.cosine >= impressions->floor)
            g_array_append_val(ranked, likeness);
    }
    g_array_sort(ranked, compare_nearest_first);
    return ranked;
}

GArray *gw_impressions_nearest(const GwImpressions *impressions, const GwStates *states, int limit)
{
    GArray *nearest = g_array_new(false, false, sizeof(GwLikeness));
    /* Another BERT's states are like none of these, and the sampler says why. */
    if (states->width != WIDTH)
        return nearest;

    g_autoptr(GArray) ranked = rank_words(impressions, states);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < ranked->len && (int) nearest->len < limit; i++) {
        GwLikeness likeness = g_array_index(ranked, GwLikeness, i);
        if (g_hash_table_add(seen, (gpointer) likeness.impression))
            g_array_append_val(nearest, likeness);
    }
    return nearest;
}
