#include "planes.h"

typedef struct {
    float value, weight;
} Vote;

static void gather(float *restrict sums, const float *restrict values, int count, bool is_mean)
{
    for (int i = 0; i < count && is_mean; i++)
        sums[i] += values[i];
    for (int i = 0; i < count && !is_mean; i++)
        sums[i] = MAX(sums[i], values[i]);
}

/* Down the columns, then along the row. The outermost samples continue beyond the raster. */
static GwRaster *filter(const GwRaster *raster, int radius, bool is_mean)
{
    int width = raster->width, side = 2 * radius + 1;
    GwRaster *filtered = gw_raster_new(width, raster->height);
    g_autofree float *padded = g_new0(float, width + side);
    for (int y = 0; y < raster->height; y++) {
        float *line = padded + radius, *out = gw_raster_row(filtered, y);
        memset(line, 0, width * sizeof(float));
        memset(out, 0, width * sizeof(float));
        for (int near = y - radius; near <= y + radius; near++)
            gather(line, gw_raster_row(raster, CLAMP(near, 0, raster->height - 1)), width, is_mean);
        for (int i = 0; i < radius; i++) {
            padded[i] = line[0];
            line[width + i] = line[width - 1];
        }
        for (int i = 0; i < side; i++)
            gather(out, padded + i, width, is_mean);
        for (int x = 0; x < width && is_mean; x++)
            out[x] /= (float) (side * side);
    }
    return filtered;
}

GwRaster *gw_raster_spread(const GwRaster *raster, int radius)
{
    return filter(raster, radius, false);
}

GwRaster *gw_raster_blur(const GwRaster *raster, int radius)
{
    return filter(raster, radius, true);
}

GArray *gw_votes_new()
{
    return g_array_new(false, false, sizeof(Vote));
}

void gw_votes_add(GArray *votes, float value, float weight)
{
    Vote vote = {value, weight};
    g_array_append_val(votes, vote);
}

static int compare_votes(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(((const Vote *) a)->value, ((const Vote *) b)->value);
}

float gw_votes_take(GArray *votes, float share, float otherwise)
{
    g_autoptr(GArray) sorted = votes;
    g_array_sort(sorted, compare_votes);
    double total = 0, passed = 0;
    for (guint i = 0; i < sorted->len; i++)
        total += g_array_index(sorted, Vote, i).weight;
    for (guint i = 0; i < sorted->len; i++) {
        passed += g_array_index(sorted, Vote, i).weight;
        if (passed >= share * total)
            return g_array_index(sorted, Vote, i).value;
    }
    return otherwise;
}
