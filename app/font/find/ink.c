#include "ink.h"

#include "planes.h"

constexpr float MIN_CONTRAST = 20.0f;
constexpr int MAX_PROBES = 20000;

/* Cameras and JPEG blur colour more than brightness, so it counts for less. */
constexpr float HUE_WEIGHT = 0.15f;

/* Ink is all darker, or all lighter, if that outweighs the opposite by this much. */
constexpr int ONE_SIDED = 6;

/* On paper darker than this, the ink gives the light rather than takes it. */
constexpr int DARK_PAPER = 80;
constexpr int STRAY_LIGHT = 16;

static GwTone paper_at(const GwPaper *paper, float x, float y)
{
    float cell = (float) paper->cell;
    return gw_tones_sample(paper->tones, paper->columns, paper->rows, x / cell - 0.5f,
                           y / cell - 0.5f);
}

static GwTone change_from(GwTone paper, GwColour colour)
{
    return (GwTone){colour.red, colour.green, colour.blue, colour.alpha} - paper;
}

static float measure_pixel(const GwInk *ink, GwColour colour, GwTone paper)
{
    GwTone change = change_from(paper, colour);
    if (gw_tone_is_clear(ink->paper->mean))
        return MAX(change[3], 0);
    float light = gw_tone_brightness(change), red = change[0] - light, blue = change[2] - light;
    light = CLAMP(light, ink->least_change, ink->most_change);
    float strength = sqrtf(light * light + HUE_WEIGHT * (red * red + blue * blue));
    /* Shade dims the ink's contrast as much as it dims the paper. */
    float usual = gw_tone_brightness(ink->paper->mean);
    if (usual > DARK_PAPER && ink->least_change < 0)
        strength *= (usual + STRAY_LIGHT) / (gw_tone_brightness(paper) + STRAY_LIGHT);
    return strength * (float) colour.alpha / 255;
}

GwRaster *gw_ink_measure(const GwInk *ink, const GwImage *image, GwBox box)
{
    GwRaster *strength = gw_raster_new(image->width, image->height);
    float step = gw_box_width(box) / (float) image->width;
    float top = (float) ink->picture->overview->height - box.top;
    gsize i = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, i++) {
            GwTone paper = paper_at(ink->paper, box.left + ((float) x + 0.5f) * step,
                                    top + ((float) y + 0.5f) * step);
            strength->values[i] = measure_pixel(ink, image->pixels[i], paper);
        }
    }
    return strength;
}

/* A stride that meets every column. */
static int choose_stride(const GwImage *image)
{
    int stride = 1 + image->width * image->height / MAX_PROBES;
    while (stride > 1 && (stride % 2 == 0 || image->width % stride == 0))
        stride--;
    return stride;
}

static void choose_side(GwInk *ink, const GwImage *image)
{
    float darker = 0, lighter = 0;
    for (int i = 0, stride = choose_stride(image); i < image->width * image->height; i += stride) {
        int x = i % image->width, y = i / image->width;
        GwTone paper = paper_at(ink->paper, (float) x, (float) y);
        float light = gw_tone_brightness(change_from(paper, image->pixels[i]));
        if (fabsf(light) > MIN_CONTRAST)
            *(light < 0 ? &darker : &lighter) += light * light * (float) image->pixels[i].alpha;
    }
    ink->least_change = lighter > ONE_SIDED * darker ? 0 : -255;
    ink->most_change = darker > ONE_SIDED * lighter ? 0 : 255;
}

static void choose_floor(GwInk *ink, const GwImage *image)
{
    const GwPaper *paper = ink->paper;
    const float *values = ink->strength->values;
    int count = image->width * image->height, stride = choose_stride(image);
    GArray *bare = gw_votes_new(), *inked = gw_votes_new();
    for (int i = 0; i < count; i += stride)
        if (paper->is_bare[i / image->width / paper->cell * paper->columns +
                           i % image->width / paper->cell])
            gw_votes_add(bare, values[i], 1);
    ink->noise = gw_votes_take(bare, 0.7f, 0);
    float clear_of_noise = MAX(MIN_CONTRAST, 6 * ink->noise);
    for (int i = 0; i < count; i += stride)
        if (values[i] > clear_of_noise)
            gw_votes_add(inked, values[i], values[i]);
    float level = gw_votes_take(inked, 0.5f, 2 * clear_of_noise);
    ink->floor = MAX(CLAMP(6 * ink->noise, 0.2f * level, 0.45f * level), MIN_CONTRAST / 2);
}

GwInk *gw_ink_new(const GwPicture *picture, guint ground)
{
    const GwImage *overview = picture->overview;
    GwInk *ink = g_new(GwInk, 1);
    *ink = (GwInk){picture, picture->papers->pdata[ground]};
    choose_side(ink, overview);
    ink->strength = gw_ink_measure(
        ink, overview, (GwBox){0, 0, (float) overview->width, (float) overview->height});
    choose_floor(ink, overview);
    return ink;
}

void gw_ink_free(GwInk *ink)
{
    gw_raster_free(ink->strength);
    g_free(ink);
}
