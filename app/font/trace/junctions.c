#include "junctions.h"

#include "field.h"

/* In pixels: the deepest junction in doubt, its depth once reversed, and how far that reaches. */
constexpr float MAX_DEPTH = 1.0f;
constexpr float CLEAR_DEPTH = 0.5f;
constexpr int RADIUS = 5;

/* Going round a saddle, the field rises and falls twice. */
static bool is_saddle(const float *centre, gssize width)
{
    const gssize ring[] = {-width - 1, -width, -width + 1, 1, width + 1, width, width - 1, -1};
    int rises = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(ring); i++)
        rises += centre[ring[i]] <= *centre && centre[ring[(i + 1) % G_N_ELEMENTS(ring)]] > *centre;
    return rises >= 2;
}

static int compare_depths(gconstpointer first, gconstpointer second)
{
    float a = fabsf(((const GwJunction *) first)->depth);
    float b = fabsf(((const GwJunction *) second)->depth);
    return (a > b) - (a < b);
}

GArray *gw_find_junctions(const GwRaster *field)
{
    GArray *junctions = g_array_new(false, false, sizeof(GwJunction));
    for (int row = 1; row < field->height - 1; row++) {
        for (int column = 1; column < field->width - 1; column++) {
            const float *value = &field->values[row * field->width + column];
            GwJunction junction = {column, row, *value * GW_FIELD_REACH};
            if (fabsf(junction.depth) < MAX_DEPTH && is_saddle(value, field->width))
                g_array_append_val(junctions, junction);
        }
    }
    g_array_sort(junctions, compare_depths);
    return junctions;
}

void gw_reverse_junction(GwRaster *field, GwJunction junction, float share)
{
    float change = share * (junction.depth + copysignf(CLEAR_DEPTH, junction.depth));
    int right = MIN(junction.column + RADIUS, field->width - 1);
    int bottom = MIN(junction.row + RADIUS, field->height - 1);
    for (int row = MAX(junction.row - RADIUS, 0); row <= bottom; row++) {
        for (int column = MAX(junction.column - RADIUS, 0); column <= right; column++) {
            int x = column - junction.column, y = row - junction.row;
            float nearness = MAX(1 - (float) (x * x + y * y) / (RADIUS * RADIUS), 0);
            field->values[row * field->width + column] -=
                change * nearness * nearness / GW_FIELD_REACH;
        }
    }
}
