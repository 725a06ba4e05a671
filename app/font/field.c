#include "field.h"

constexpr float CAP_HEIGHT_PIXELS = 64.0f;
constexpr float BASELINE_PIXELS = 36.0f;
constexpr float EM_PIXELS = 120.0f;

/* Edges are found on a finer grid, which keeps corners and hairlines. */
constexpr int OVERSAMPLING = 2;

constexpr int LIKENESS_SAMPLES = 32;

GwPlacement gw_field_placement(const GwGlyph *glyph, float zoom)
{
    bool full_width = gw_character_is_full_width(glyph->character);
    float scale =
        zoom * (full_width ? EM_PIXELS / GW_UNITS_PER_EM : CAP_HEIGHT_PIXELS / GW_CAP_HEIGHT);
    GwPoint centre = gw_point_scale(gw_box_centre(gw_outline_bounds(glyph->outline)), scale);
    float middle = GW_FIELD_SIDE / 2.0f;
    return (GwPlacement){scale,
                         {middle - centre.x, full_width ? middle - centre.y : BASELINE_PIXELS}};
}

/* Lowers the squared distances near the edge from @a to @b, given in columns and rows. */
static void approach_edge(float *squared, GwPoint a, GwPoint b)
{
    const int window = 2 * GW_FIELD_REACH + 4;
    GwPoint along = gw_point_sub(b, a);
    float inverse_length = 1 / (gw_point_dot(along, along) + 1e-12f);
    int left = CLAMP((int) a.x - GW_FIELD_REACH - 1, 0, GW_FIELD_SIDE - window);
    int top = MAX((int) a.y - GW_FIELD_REACH, 0);
    int bottom = MIN((int) a.y + GW_FIELD_REACH + 1, GW_FIELD_SIDE - 1);
    for (int y = top; y <= bottom; y++) {
        float *row = &squared[y * GW_FIELD_SIDE + left];
        for (int x = 0; x < window; x++) {
            GwPoint from_a = {(float) (left + x) - a.x, (float) y - a.y};
            float t = gw_point_dot(from_a, along) * inverse_length;
            t = MAX(t, 0.0f);
            GwPoint gap = gw_point_sub(from_a, gw_point_scale(along, MIN(t, 1.0f)));
            row[x] = MIN(row[x], gw_point_dot(gap, gap));
        }
    }
}

static GwPoint to_column_and_row(const GArray *contour, guint index)
{
    GwPoint point = g_array_index(contour, GwPoint, index % contour->len);
    return (GwPoint){point.x / OVERSAMPLING - 0.5f, GW_FIELD_SIDE - point.y / OVERSAMPLING - 0.5f};
}

GwRaster *gw_field_new(const GwGlyph *glyph, float zoom)
{
    const gsize fine_side = (gsize) GW_FIELD_SIDE * OVERSAMPLING;
    GwPlacement frame = gw_field_placement(glyph, zoom);
    GwPlacement fine = {frame.scale * OVERSAMPLING, gw_point_scale(frame.offset, OVERSAMPLING)};
    g_autoptr(GwRaster) coverage =
        gw_raster_new_from_outline(glyph->outline, fine, (int) fine_side, (int) fine_side);
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(coverage, 0);

    GwRaster *field = gw_raster_new(GW_FIELD_SIDE, GW_FIELD_SIDE);
    for (gsize i = 0; i < GW_FIELD_SIZE; i++)
        field->values[i] = GW_FIELD_REACH * GW_FIELD_REACH;
    for (guint c = 0; c < contours->len; c++) {
        const GArray *contour = contours->pdata[c];
        for (guint i = 0; i < contour->len; i++)
            approach_edge(field->values, to_column_and_row(contour, i),
                          to_column_and_row(contour, i + 1));
    }
    for (gsize y = 0; y < GW_FIELD_SIDE; y++) {
        for (gsize x = 0; x < GW_FIELD_SIDE; x++) {
            const float *block = &coverage->values[(y * fine_side + x) * OVERSAMPLING];
            float ink = block[0] + block[1] + block[fine_side] + block[fine_side + 1];
            float *value = &field->values[y * GW_FIELD_SIDE + x];
            *value = copysignf(sqrtf(*value) / GW_FIELD_REACH, ink);
        }
    }
    return field;
}

/* Samples the box of the ink, with zero mean and unit length. */
static void sample_ink(const GwRaster *field, float *samples)
{
    const int count = LIKENESS_SAMPLES * LIKENESS_SAMPLES;
    GwBox box = gw_raster_ink_bounds(field);
    if (box.left > box.right)
        box = (GwBox){};
    float mean = 0, energy = 1e-6f;
    for (int y = 0; y < LIKENESS_SAMPLES; y++) {
        for (int x = 0; x < LIKENESS_SAMPLES; x++) {
            GwPoint at = {box.left + gw_box_width(box) * (float) x / (LIKENESS_SAMPLES - 1),
                          box.bottom + gw_box_height(box) * (float) y / (LIKENESS_SAMPLES - 1)};
            samples[y * LIKENESS_SAMPLES + x] = gw_raster_sample(field, at);
            mean += samples[y * LIKENESS_SAMPLES + x] / (float) count;
        }
    }
    for (int i = 0; i < count; i++)
        energy += (samples[i] - mean) * (samples[i] - mean);
    for (int i = 0; i < count; i++)
        samples[i] = (samples[i] - mean) / sqrtf(energy);
}

float gw_field_unlikeness(const GwRaster *a, const GwRaster *b)
{
    float first[LIKENESS_SAMPLES * LIKENESS_SAMPLES], second[G_N_ELEMENTS(first)];
    sample_ink(a, first);
    sample_ink(b, second);
    float correlation = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(first); i++)
        correlation += first[i] * second[i];
    return 1 - correlation;
}
