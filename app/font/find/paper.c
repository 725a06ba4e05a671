#include "paper.h"

#include "patches.h"

#include <math.h>

constexpr int MAX_GROUNDS = 3;
constexpr int MAX_ROUNDS = 8;

/* Of the picture: less than this is neither a ground nor a shadow. */
constexpr float MIN_SHARE = 0.02f;

/* A shadow keeps the paper's hue, and this much of its light. */
constexpr float MAX_TINT = 0.04f;
constexpr float MIN_SHADE = 0.3f;

/* Dark paper must outnumber light by this much at the picture's edge. */
constexpr int RIM_MAJORITY = 24;

static const GwPatch *patch_at(const GwPatches *grid, guint index)
{
    return &g_array_index(grid->patches, GwPatch, index);
}

/* Fills the cells of no weight from a grid of half the size, which is filled likewise. */
static void infer(GwTone *tones, const float *weights, int columns, int rows)
{
    if (columns * rows <= 1)
        return;
    int half_columns = (columns + 1) / 2, half_rows = (rows + 1) / 2;
    int half_count = half_columns * half_rows;
    g_autofree GwTone *coarse = g_new0(GwTone, half_count);
    g_autofree float *coarse_weights = g_new0(float, half_count);
    for (int y = 0, i = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++, i++) {
            int parent = y / 2 * half_columns + x / 2;
            /* NOLINTNEXTLINE(*.ArrayBound): halves round up */
            if (weights[i] > 0)
                coarse[parent] += (tones[i] - coarse[parent]) / ++coarse_weights[parent];
        }
    }
    infer(coarse, coarse_weights, half_columns, half_rows);
    for (int y = 0, i = 0; y < rows; y++)
        for (int x = 0; x < columns; x++, i++)
            if (weights[i] == 0)
                tones[i] = gw_tones_sample(coarse, half_columns, half_rows, (float) x / 2 - 0.25f,
                                           (float) y / 2 - 0.25f);
}

static void lay_paper(GwPaper *paper, const GwPatches *grid, const guint8 *is_chosen)
{
    int count = grid->columns * grid->rows;
    g_autofree float *weights = g_new0(float, count);
    for (int i = 0; i < count; i++) {
        paper->is_bare[i] = grid->owners[i] != GW_NO_PATCH && is_chosen[grid->owners[i]];
        paper->tones[i] = grid->tones[i];
        weights[i] = paper->is_bare[i];
    }
    infer(paper->tones, weights, grid->columns, grid->rows);
}

/* Counters, and strips between rules, are patches of their own that continue the paper. */
static bool adopt_patches(const GwPaper *paper, const GwPatches *grid, guint8 *is_chosen)
{
    g_autofree int *alike = g_new0(int, grid->patches->len);
    bool has_grown = false;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        guint owner = grid->owners[i];
        float tolerance = 8 + 0.04f * gw_tone_brightness(paper->tones[i]);
        if (owner != GW_NO_PATCH && !is_chosen[owner] &&
            gw_tone_distance(grid->tones[i], paper->tones[i]) < tolerance &&
            4 * ++alike[owner] >= patch_at(grid, owner)->area) {
            is_chosen[owner] = true;
            has_grown = true;
        }
    }
    return has_grown;
}

/* Starts from the patches that are chosen, and chooses more. */
static GwPaper *grow_paper(const GwPatches *grid, guint8 *is_chosen)
{
    int count = grid->columns * grid->rows;
    GwPaper *paper = g_new(GwPaper, 1);
    *paper =
        (GwPaper){grid->columns, grid->rows, grid->cell, g_new0(GwTone, count), g_malloc0(count)};
    lay_paper(paper, grid, is_chosen);
    for (int round = 0; round < MAX_ROUNDS && adopt_patches(paper, grid, is_chosen); round++)
        lay_paper(paper, grid, is_chosen);
    for (guint i = 0; i < grid->patches->len; i++) {
        const GwPatch *patch = patch_at(grid, i);
        if (!is_chosen[i])
            continue;
        paper->area += patch->area;
        paper->rim += patch->rim;
        paper->mean += (patch->mean - paper->mean) * (float) patch->area / (float) paper->area;
    }
    return paper;
}

static void free_paper(gpointer data)
{
    GwPaper *paper = data;
    g_free(paper->tones);
    g_free(paper->is_bare);
    g_free(paper);
}

static bool is_large(const GwPatches *grid, int area)
{
    return (float) area >= MIN_SHARE * (float) (grid->columns * grid->rows);
}

static bool is_same_but_for_light(GwTone a, GwTone b)
{
    float first = gw_tone_brightness(a), second = gw_tone_brightness(b);
    if (MIN(first, second) <= MIN_SHADE * MAX(first, second))
        return false;
    a[3] = b[3] = 0;
    return gw_tone_distance(a / first, b / second) < 3 * MAX_TINT;
}

/* @paper with the shadows that reach in from the picture's edge, or nullptr if there are none. */
static GwPaper *add_shadows(const GwPaper *paper, const GwPatches *grid)
{
    g_autofree guint8 *is_chosen = g_malloc0(grid->patches->len);
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (paper->is_bare[i])
            is_chosen[grid->owners[i]] = true;
    bool has_shadow = false;
    for (guint i = 0; i < grid->patches->len; i++) {
        const GwPatch *patch = patch_at(grid, i);
        if (!is_chosen[i] && patch->rim > 0 && is_large(grid, patch->area) &&
            is_same_but_for_light(patch->mean, paper->mean)) {
            is_chosen[i] = true;
            has_shadow = true;
        }
    }
    return has_shadow ? grow_paper(grid, is_chosen) : nullptr;
}

static bool is_likelier(const GwPaper *a, const GwPaper *b, bool is_card)
{
    if (gw_tone_is_clear(a->mean) != gw_tone_is_clear(b->mean))
        return gw_tone_is_clear(a->mean) != is_card;
    bool is_lighter = gw_tone_brightness(a->mean) > gw_tone_brightness(b->mean);
    const GwPaper *light = is_lighter ? a : b, *dark = is_lighter ? b : a;
    bool is_on_light = 2 * light->area > 3 * dark->area ||
                       (RIM_MAJORITY * light->rim >= dark->rim && 8 * light->area > dark->area);
    return is_on_light == is_lighter;
}

static guint find_largest(const GwPatches *grid, const guint8 *is_used)
{
    guint largest = GW_NO_PATCH;
    for (guint i = 0; i < grid->patches->len; i++)
        if (!is_used[i] &&
            (largest == GW_NO_PATCH || patch_at(grid, i)->area > patch_at(grid, largest)->area))
            largest = i;
    return largest;
}

GPtrArray *gw_find_papers(const GwImage *image)
{
    g_autoptr(GwPatches) grid = gw_patches_new(image);
    GPtrArray *papers = g_ptr_array_new_with_free_func(free_paper);
    g_autofree guint8 *is_used = g_malloc0(grid->patches->len);
    for (int ground = 0; ground < MAX_GROUNDS; ground++) {
        guint seed = find_largest(grid, is_used);
        if (seed == GW_NO_PATCH)
            break;
        g_autofree guint8 *is_chosen = g_malloc0(grid->patches->len);
        is_chosen[seed] = true;
        GwPaper *paper = grow_paper(grid, is_chosen);
        for (guint i = 0; i < grid->patches->len; i++)
            is_used[i] |= is_chosen[i];
        if (ground > 0 && !is_large(grid, paper->area)) {
            free_paper(paper);
            break;
        }
        bool leads = ground == 1 && is_likelier(paper, papers->pdata[0], grid->is_card);
        g_ptr_array_insert(papers, leads ? 0 : -1, paper);
    }
    GwPaper *shaded = add_shadows(papers->pdata[0], grid);
    if (shaded != nullptr)
        g_ptr_array_insert(papers, 0, shaded);
    return papers;
}
