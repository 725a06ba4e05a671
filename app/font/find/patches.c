#include "patches.h"

#include "planes.h"

constexpr float MAX_CELLS = 14000.0f;
constexpr int SAMPLES_ACROSS = 4;

/* In pixels: across smaller cells, the soft edge of a photographed stroke would seem smooth. */
constexpr int BLUR = 4;
constexpr int MIN_CELLS_ACROSS = 20;

/* Neighbouring cells of one patch differ by a few times the picture's grain, within these. */
constexpr int MIN_STEP = 5;
constexpr int MAX_STEP = 14;

/* A letter on a card must stand out this much, or the card is itself one shaded letter. */
constexpr int MIN_CARD_CONTRAST = 96;
constexpr float MIN_CARD_FILL = 0.9f;

static GwTone premultiply(GwColour colour)
{
    float cover = (float) colour.alpha / 255;
    return (GwTone){colour.red, colour.green, colour.blue, 255} * cover;
}

/* The sample of middling brightness. */
static GwTone sample_cell(const GwImage *image, int left, int top, int cell)
{
    GwTone tones[SAMPLES_ACROSS * SAMPLES_ACROSS];
    float keys[G_N_ELEMENTS(tones)];
    int count = 0, across = MIN(cell, SAMPLES_ACROSS);
    for (; count < across * across; count++) {
        int x = MIN(left + (2 * (count % across) + 1) * cell / (2 * across), image->width - 1);
        int y = MIN(top + (2 * (count / across) + 1) * cell / (2 * across), image->height - 1);
        GwTone tone = premultiply(image->pixels[(gsize) y * image->width + x]);
        float key = gw_tone_brightness(tone) + tone[3];
        int place = count;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            tones[place] = tones[place - 1];
        }
        keys[place] = key;
        tones[place] = tone;
    }
    return count > 0 ? tones[count / 2] : (GwTone){};
}

static bool shows_card(const GwImage *image)
{
    GwBox box = GW_EMPTY_BOX;
    float area = 0, darkest = 255, lightest = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            GwColour colour = image->pixels[(gsize) y * image->width + x];
            if (colour.alpha < 255)
                continue;
            float brightness = gw_tone_brightness(premultiply(colour));
            darkest = MIN(darkest, brightness);
            lightest = MAX(lightest, brightness);
            gw_box_include(&box, (GwPoint){(float) x, (float) y});
            area++;
        }
    }
    return lightest - darkest >= MIN_CARD_CONTRAST &&
           area > MIN_CARD_FILL * gw_box_width(box) * gw_box_height(box);
}

/* Sets @steps to how much each cell differs from its neighbours. Returns the most that is smooth.
 */
static int measure_steps(const GwPatches *grid, guint8 *steps)
{
    int columns = grid->columns, count = columns * grid->rows, census[256] = {};
    for (int i = 0; i < count; i++) {
        int neighbours[] = {(i + 1) % columns != 0 ? i + 1 : i,
                            i + columns < count ? i + columns : i};
        for (int n = 0; n < 2; n++) {
            /* NOLINTNEXTLINE(*.ArrayBound): both are below @count */
            guint8 step = (guint8) gw_tone_distance(grid->tones[i], grid->tones[neighbours[n]]);
            steps[i] = MAX(steps[i], step);
            steps[neighbours[n]] = MAX(steps[neighbours[n]], step);
        }
        census[steps[i]]++;
    }
    int grain = 0;
    for (int passed = census[0]; 8 * passed < count;)
        passed += census[++grain];
    return MAX(CLAMP(4 * grain, MIN_STEP, MAX_STEP), grain);
}

static void join_smooth_cells(GwPatches *grid)
{
    guint columns = MAX(grid->columns, 1), count = columns * grid->rows;
    g_autofree guint8 *steps = g_malloc0(count);
    g_autofree guint *parents = g_new0(guint, count);
    int smooth = measure_steps(grid, steps);
    for (guint i = 0; i < count; i++) {
        parents[i] = i;
        guint neighbours[] = {i % columns > 0 ? i - 1 : i, i >= columns ? i - columns : i};
        for (int n = 0; n < 2 && steps[i] <= smooth; n++) {
            guint own = gw_set_find(parents, i), other = gw_set_find(parents, neighbours[n]);
            if (steps[neighbours[n]] <= smooth)
                parents[MAX(own, other)] = MIN(own, other);
        }
    }
    for (guint i = 0; i < count; i++) {
        guint first = gw_set_find(parents, i);
        grid->owners[i] = GW_NO_PATCH;
        if (steps[i] > smooth)
            continue;
        if (first == i)
            g_array_set_size(grid->patches, grid->patches->len + 1);
        grid->owners[i] = first == i ? grid->patches->len - 1 : grid->owners[first];
        GwPatch *patch = &g_array_index(grid->patches, GwPatch, grid->owners[i]);
        patch->mean += (grid->tones[i] - patch->mean) / (float) ++patch->area;
        patch->rim += i < columns || i + columns >= count || (i + 1) % columns <= 1;
    }
}

GwPatches *gw_patches_new(const GwImage *image)
{
    int cell = (int) ceilf(sqrtf((float) image->width * (float) image->height / MAX_CELLS));
    cell = MAX(cell, MIN(MIN(image->width, image->height) / MIN_CELLS_ACROSS, BLUR));
    int columns = (image->width + cell - 1) / cell, rows = (image->height + cell - 1) / cell;
    int count = columns * rows;
    GwPatches *grid = g_new(GwPatches, 1);
    *grid = (GwPatches){columns,
                        rows,
                        cell,
                        g_new(GwTone, count),
                        g_new(guint, count),
                        g_array_new(false, true, sizeof(GwPatch))};
    bool is_cut_out = false;
    for (int i = 0; i < count; i++) {
        grid->tones[i] = sample_cell(image, i % columns * cell, i / columns * cell, cell);
        is_cut_out |= gw_tone_is_clear(grid->tones[i]);
    }
    grid->is_card = is_cut_out && shows_card(image);
    join_smooth_cells(grid);
    return grid;
}

void gw_patches_free(GwPatches *patches)
{
    g_free(patches->tones);
    g_free(patches->owners);
    g_array_unref(patches->patches);
    g_free(patches);
}
