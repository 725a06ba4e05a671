/* A seam is the path from head to foot that crosses least ink. It may wind, so as to pass between
 * letters that lean or are kerned. */
#include "seams.h"

/* For each pixel, against 1 for cutting one. */
constexpr float SIDESTEP_COST = 0.04f;

/* As shares of the letters' size: the longest cut, and the shortest stroke that may be cut off. */
constexpr float MAX_LENGTH = 0.6f;
constexpr float MIN_STROKE = 0.3f;

typedef struct {
    int width, height;
    float *ink;
    float *up, *down; /* the cheapest path to each pixel from the foot, and from the head */
} Field;

static int best_neighbour(const float *costs, int x, int width)
{
    int best = x;
    float least = costs[x];
    for (int near = MAX(x - 1, 0); near <= MIN(x + 1, width - 1); near++) {
        if (costs[near] + SIDESTEP_COST < least) {
            least = costs[near] + SIDESTEP_COST;
            best = near;
        }
    }
    return best;
}

static void sweep(const Field *field, float *costs, int first, int direction)
{
    gsize width = field->width;
    memcpy(&costs[first * width], &field->ink[first * width], width * sizeof(float));
    for (int y = first + direction; y >= 0 && y < field->height; y += direction) {
        const float *before = &costs[(y - direction) * width];
        for (int x = 0; x < field->width; x++) {
            int from = best_neighbour(before, x, field->width);
            costs[y * width + x] =
                before[from] + field->ink[y * width + x] + (from != x ? SIDESTEP_COST : 0);
        }
    }
}

static GwSeam follow_seam(const Field *field, const GwPiece *piece, int x, int middle)
{
    gsize width = field->width;
    GwSeam seam = {g_new0(int, field->height)};
    seam.columns[middle] = x;
    for (int y = middle - 1; y >= 0; y--)
        seam.columns[y] = best_neighbour(&field->up[y * width], seam.columns[y + 1], field->width);
    for (int y = middle + 1; y < field->height; y++)
        seam.columns[y] =
            best_neighbour(&field->down[y * width], seam.columns[y - 1], field->width);
    for (int y = 0; y < field->height; y++) {
        seam.length += field->ink[y * width + seam.columns[y]];
        seam.columns[y] += (int) piece->box.left;
    }
    for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++) {
        int column = seam.columns[run->y - (int) piece->box.bottom];
        seam.left_area += (float) (CLAMP(column, run->left, run->right) - run->left);
    }
    return seam;
}

static void clear_seam(gpointer data)
{
    g_free(((GwSeam *) data)->columns);
}

static int compare_lengths(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(((const GwSeam *) a)->length, ((const GwSeam *) b)->length);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(((const GwSeam *) a)->left_area, ((const GwSeam *) b)->left_area);
}

/* Of seams that part the ink alike, keeps the shortest. */
static void thin_out(GArray *seams, const GwPiece *piece, float size)
{
    float least_area = MIN_STROKE * size * piece->pen;
    g_array_sort(seams, compare_lengths);
    for (guint i = 0; i < seams->len;) {
        const GwSeam *seam = &g_array_index(seams, GwSeam, i);
        float nearest = MIN(seam->left_area, piece->area - seam->left_area);
        for (guint j = 0; j < i; j++)
            nearest =
                MIN(nearest, fabsf(g_array_index(seams, GwSeam, j).left_area - seam->left_area));
        if (nearest < least_area || seam->length > MAX_LENGTH * size)
            g_array_remove_index(seams, i);
        else
            i++;
    }
    g_array_sort(seams, compare_places);
}

GArray *gw_find_seams(const GwPiece *piece, float size)
{
    int width = (int) gw_box_width(piece->box), height = (int) gw_box_height(piece->box);
    gsize count = (gsize) width * height, middle = height / 2;
    g_autofree float *planes = g_new0(float, 3 * count);
    Field field = {width, height, planes, planes + count, planes + 2 * count};
    for (const GwRun *run = piece->runs; run < piece->runs + piece->n_runs; run++) {
        float *row = &field.ink[(gsize) (run->y - (int) piece->box.bottom) * width];
        /* One pixel more keeps a seam from slipping through a thin diagonal. */
        for (int x = run->left; x <= run->right && x < (int) piece->box.right; x++)
            row[x - (int) piece->box.left] = 1;
    }
    /* Or it would slip round the outside of the piece. */
    for (gsize y = 0; y < (gsize) height; y++)
        field.ink[y * width] = field.ink[y * width + width - 1] = 1;
    sweep(&field, field.up, 0, 1);
    sweep(&field, field.down, height - 1, -1);

    GArray *seams = g_array_new(false, false, sizeof(GwSeam));
    g_array_set_clear_func(seams, clear_seam);
    for (int x = 1; x < width - 1; x += 1 + (int) size / 32) {
        gsize i = middle * width + x;
        if (field.up[i] + field.down[i] < 1.5f * MAX_LENGTH * size) {
            GwSeam seam = follow_seam(&field, piece, x, (int) middle);
            g_array_append_val(seams, seam);
        }
    }
    thin_out(seams, piece, size);
    return seams;
}
