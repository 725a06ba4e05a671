#include "tilt.h"

constexpr float DEGREE = (float) G_PI / 180;
constexpr float MAX_TILT = 32 * DEGREE;
constexpr int MAX_VOTERS = 250;
constexpr int MAX_CORNERS = 64;
constexpr int MAX_PROBES = 12000;

/* In the letters' heights: how nearly level two feet must be, and how far apart they count half. */
constexpr float LEVEL_SLACK = 0.12f;
constexpr int NEIGHBOURHOOD = 10;

/* In pairs of level heads or feet: the least gain that shows a tilt, and the least that overrules
 * the lines on the page. */
constexpr float MIN_GAIN = 1.8f;
constexpr int MIN_MAJORITY = 8;

typedef float (*Judge)(const GArray *evidence, float tilt);

typedef struct {
    GwPoint centre, corners[MAX_CORNERS];
    int n_corners;
    float height;
} Voter;

/* The best tilt in coarse steps, then in fine steps around that. */
static float search(Judge judge, const GArray *evidence, float *best)
{
    float tilt = 0, step = DEGREE / 2;
    *best = judge(evidence, 0);
    for (int steps = (int) (MAX_TILT / step), pass = 0; pass < 2; pass++, steps = 7, step /= 8) {
        float around = tilt;
        for (int i = -steps; i <= steps; i++) {
            float score = judge(evidence, around + step * (float) i);
            if (score > *best) {
                *best = score;
                tilt = around + step * (float) i;
            }
        }
    }
    return tilt;
}

static float nearness(float difference)
{
    float rest = MAX(0, 1 - difference * difference);
    return rest * rest;
}

static float count_level_pairs(const GArray *voters, float tilt)
{
    GwPoint across = {cosf(tilt), sinf(tilt)};
    float feet[MAX_VOTERS], heads[MAX_VOTERS], pairs = 0;
    for (guint i = 0; i < voters->len; i++) {
        const Voter *voter = &g_array_index(voters, Voter, i);
        feet[i] = INFINITY;
        heads[i] = -INFINITY;
        for (int c = 0; c < voter->n_corners; c++) {
            feet[i] = MIN(feet[i], gw_point_cross(across, voter->corners[c]));
            heads[i] = MAX(heads[i], gw_point_cross(across, voter->corners[c]));
        }
        for (guint j = 0; j < i; j++) {
            const Voter *other = &g_array_index(voters, Voter, j);
            float height = MIN(voter->height, other->height), slack = LEVEL_SLACK * height;
            if (feet[j] > heads[i] || feet[i] > heads[j] ||
                voter->height + other->height > 3.2f * height)
                continue;
            float distance = gw_point_distance(voter->centre, other->centre);
            pairs +=
                (nearness((feet[i] - feet[j]) / slack) + nearness((heads[i] - heads[j]) / slack)) /
                (1 + distance / (NEIGHBOURHOOD * height));
        }
    }
    return pairs;
}

/* Keeps the points that are highest or lowest at some tilt. */
static Voter enrol(const GwPiece *piece)
{
    Voter voter = {gw_box_centre(piece->box), .n_corners = MAX_CORNERS, gw_box_height(piece->box)};
    for (int c = 0; c < MAX_CORNERS; c++) {
        float tilt = MAX_TILT * (2 * (float) c / (MAX_CORNERS - 1) - 1), furthest = -INFINITY;
        GwPoint across = gw_point_scale((GwPoint){cosf(tilt), sinf(tilt)}, c % 2 == 0 ? 1 : -1);
        for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++) {
            GwPoint end = {(float) (across.y < 0 ? run->right : run->left), (float) run->y};
            if (gw_point_cross(across, end) > furthest) {
                furthest = gw_point_cross(across, end);
                voter.corners[c] = end;
            }
        }
    }
    return voter;
}

static float ask_letters(const GwPage *page, float *pairs)
{
    g_autoptr(GArray) voters = g_array_new(false, false, sizeof(Voter));
    float height = gw_page_measure_height(page);
    for (guint i = 0; i < page->pieces->len && voters->len < MAX_VOTERS; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        if (!piece->is_clutter && !gw_piece_is_dot(piece) &&
            gw_box_height(piece->box) > height / 4) {
            Voter voter = enrol(piece);
            g_array_append_val(voters, voter);
        }
    }
    float tilt = search(count_level_pairs, voters, pairs);
    return *pairs > 1.08f * count_level_pairs(voters, 0) + MIN_GAIN ? tilt : 0;
}

/* How sharply the @points gather at a few heights. */
static float measure_sharpness(const GArray *points, float tilt)
{
    enum {
        N_BINS = 4096
    };
    GwPoint across = {cosf(tilt), sinf(tilt)};
    float bins[N_BINS] = {}, sharpness = 0;
    for (guint i = 0; i < points->len; i++)
        bins[lrintf(gw_point_cross(across, g_array_index(points, GwPoint, i)) / 2) &
             (N_BINS - 1)]++;
    for (int i = 3; i < N_BINS; i++)
        sharpness += (bins[i] - bins[i - 3]) * (bins[i] - bins[i - 3]);
    return sharpness;
}

static float ask_lines(const GwPage *page)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(GwPoint));
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    float area = 0;
    for (guint i = 0; i < page->pieces->len; i++) {
        GwPiece *piece = gw_page_piece(page, i);
        float width = gw_box_width(piece->box);
        if (3 * width > (float) page->width && width > 70 * piece->pen) {
            g_ptr_array_add(lines, piece);
            area += piece->area;
        }
    }
    int stride = 1 + (int) area / MAX_PROBES, skip = 0;
    for (guint i = 0; i < lines->len; i++) {
        const GwPiece *piece = lines->pdata[i];
        for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++) {
            int x = run->left + skip;
            for (; x < run->right; x += stride)
                g_array_append_vals(points, &(GwPoint){(float) x, (float) run->y}, 1);
            skip = x - run->right;
        }
    }
    float best = 0, tilt = points->len > 0 ? search(measure_sharpness, points, &best) : 0;
    float aside = fmaxf(measure_sharpness(points, tilt + 5 * DEGREE),
                        measure_sharpness(points, tilt - 5 * DEGREE));
    return best > 4 * aside && best > 1.5f * measure_sharpness(points, 0) ? tilt : 0;
}

float gw_find_tilt(const GwPage *page, bool has_rows)
{
    float pairs = 0, by_letters = has_rows ? ask_letters(page, &pairs) : 0;
    float by_lines = pairs < MIN_MAJORITY ? ask_lines(page) : 0;
    return by_lines != 0 ? by_lines : by_letters;
}
