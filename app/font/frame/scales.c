#include "scales.h"

#include "samples.h"

/* Sizes are multiples of the skeleton's, and spreads are those of their logarithms among fonts. */
static const struct {
    float size, spread, least, most;
} kinds[GW_N_KINDS] = {
    [GW_KIND_FLAT_CAPITAL] = {1, 0.04f, 0.84f, 1.17f},
    [GW_KIND_CAPITAL] = {1, 0.05f, 0.82f, 1.3f},
    [GW_KIND_ASCENDING] = {1, 0.07f, 0.65f, 1.35f},
    [GW_KIND_FIGURE] = {1, 0.1f, 0.5f, 1.3f},
    [GW_KIND_SMALL] = {0.97f, 0.14f, 0.35f, 1.25f},
    [GW_KIND_SMALL_CAPITAL] = {1, 0.12f, 0.5f, 1.15f},
    [GW_KIND_DESCENDING] = {0.97f, 0.12f, 0.55f, 1.5f},
    [GW_KIND_IRREGULAR] = {1, 0.09f, 0.5f, 1.8f},
    [GW_KIND_SIGN] = {1, 0.3f, 0.35f, 3},
};

constexpr float PEN_SPREAD = 0.13f;
constexpr float SIGN_PEN_SPREAD = 0.35f;
constexpr float PEN_SLACK = 0.02f;

/* The spread that is left once other letters have shown how tall a kind is in this font. */
constexpr float KNOWN_SPREAD = 0.04f;

/* In standard deviations: how far from the shared scale letters must be to get their own. */
constexpr float MAX_SURPRISE = 3.5f;

/* Pictures whose letters are this nearly of one size may each have been scaled to fit. */
constexpr float FITTED_RATIO = 1.08f;

constexpr float MAX_HAND_RATIO = 1.12f;
constexpr float MAX_HAND_X_HEIGHT = 1.08f;

/* A long scribble named after a letter must still fit a font's coordinates. */
constexpr float MAX_EXTENT = 4.0f * GW_UNITS_PER_EM;

/* What letters that have their scale say of the font. */
typedef struct {
    float sizes[GW_N_KINDS]; /* NAN for a kind that is not among them */
    float pen;
} Norms;

/* Letters that are known to share a scale, and what they alone suggest that it is. */
typedef struct {
    GwRun run;
    GwKind kind; /* the surest among them */
    float scale, spread;
    float pen; /* in the picture's units */
} Group;

/* The median size of a kind among letters that have their scale. */
static float measure_size(GwRun run, GwKind kind)
{
    GArray *sizes = gw_samples_new();
    for (const GwLetter *letter = run.letters; letter < run.letters + run.count; letter++)
        if (letter->kind == kind && letter->scale > 0)
            gw_samples_add(sizes, letter->scale / letter->own_scale);
    return gw_samples_take_median(sizes, NAN);
}

static Norms measure_norms(GwRun run)
{
    Norms norms;
    for (GwKind kind = 0; kind < GW_N_KINDS; kind++)
        norms.sizes[kind] = measure_size(run, kind);
    GArray *pens = gw_samples_new();
    for (const GwLetter *letter = run.letters; letter < run.letters + run.count; letter++)
        if (letter->scale > 0 && letter->kind != GW_KIND_SIGN)
            gw_samples_add(pens, letter->pen * letter->scale);
    norms.pen = gw_samples_take_median(pens, NAN);
    return norms;
}

/* Until a group is reconciled with the others, the scales of its letters are only relative. */
static Group make_group(GwRun run, const Norms *norms)
{
    Group group = {run, GW_KIND_SIGN};
    for (guint i = 0; i < run.count; i++)
        group.kind = MIN(group.kind, run.letters[i].kind);
    Norms own = measure_norms(run);
    bool is_known =
        norms != nullptr && group.kind < GW_KIND_IRREGULAR && !isnan(norms->sizes[group.kind]);
    group.scale =
        (is_known ? norms->sizes[group.kind] : kinds[group.kind].size) / own.sizes[group.kind];
    group.spread = is_known ? KNOWN_SPREAD : kinds[group.kind].spread;
    group.pen = isnan(own.pen) ? run.letters->pen * run.letters->scale : own.pen;
    return group;
}

static void rescale(GwRun run, float factor)
{
    for (guint i = 0; i < run.count; i++)
        run.letters[i].scale *= factor;
}

static float pen_spread(const Group *group)
{
    return group->kind == GW_KIND_SIGN ? SIGN_PEN_SPREAD : PEN_SPREAD;
}

/* The scale that best suits both the height of @group and its pen, which at the scale that its
 * height suggests is @weight times the font's. */
static float weigh_scale(const Group *group, float weight)
{
    /* Capitals are of one height whatever their weight. */
    if (isnan(weight) || group->kind <= GW_KIND_CAPITAL)
        return group->scale;
    float by_height = powf(group->spread, -2), by_pen = powf(pen_spread(group), -2);
    float excess = CLAMP(fabsf(logf(weight)) - PEN_SLACK, 0, 3 * pen_spread(group));
    return group->scale * expf(-copysignf(excess, weight - 1) * by_pen / (by_height + by_pen));
}

static bool can_share(const Group *group, float scale, float pen)
{
    float size = scale / make_group(group->run, nullptr).scale * kinds[group->kind].size;
    if (size < kinds[group->kind].least || size > kinds[group->kind].most)
        return false;
    /* These come in any size, and are lighter the smaller they are. */
    if (group->kind == GW_KIND_SMALL_CAPITAL)
        return true;
    float by_height = logf(group->scale / scale), by_pen = logf(pen / (group->pen * scale));
    float height_weight = powf(group->spread, -2), pen_weight = powf(pen_spread(group), -2);
    float surprise =
        fabsf(by_height * height_weight + by_pen * pen_weight) / sqrtf(height_weight + pen_weight);
    /* One pen at one width means one scale, however odd the heights. */
    return !(surprise > MAX_SURPRISE && fabsf(by_pen - by_height) < fabsf(by_pen));
}

/* Whether pictures of one letter each have one height, or one longer side, as letters of several
 * kinds would not have by themselves, and their pens agree better once that is undone. */
static bool were_fitted(const Group *groups, guint count)
{
    GwBox sizes = GW_EMPTY_BOX, pens = GW_EMPTY_BOX;
    for (guint i = 0; i < count; i++) {
        GwBox drawn = groups[i].run.letters->drawn;
        if (groups[i].run.count > 1)
            return false;
        gw_box_include(&sizes, (GwPoint){gw_box_height(drawn), gw_box_longer_side(drawn)});
        if (groups[i].kind != GW_KIND_SIGN)
            gw_box_include(&pens, (GwPoint){groups[i].pen, groups[i].pen * groups[i].scale});
    }
    bool are_alike = MIN(sizes.right / sizes.left, sizes.top / sizes.bottom) < FITTED_RATIO;
    return are_alike && !(pens.right / pens.left < 0.95f * pens.top / pens.bottom);
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
    return (int) ((const Group *) a)->kind - (int) ((const Group *) b)->kind;
}

/* The median of the scales that the @groups suggest, and always one of them, as midway between two
 * scales is neither. */
static float find_shared_scale(const Group *groups, guint count, float font_pen)
{
    GArray *scales = gw_samples_new();
    for (guint i = count % 2 == 0 ? 0 : 1; i <= count; i++) {
        const Group *group = &groups[i % count];
        gw_samples_add(scales, weigh_scale(group, group->pen * group->scale / font_pen));
    }
    return gw_samples_take_median(scales, 1);
}

static float find_median_pen(const Group *groups, guint count)
{
    GArray *pens = gw_samples_new();
    for (guint i = 0; i < count; i++)
        gw_samples_add(pens, groups[i].pen * groups[i].scale);
    return gw_samples_take_median(pens, NAN);
}

/* The norms of the first @count @groups, which have their scales, and of finished @examples. */
static Norms gather_norms(const Group *groups, guint count, GwRun examples)
{
    /* Terminated, so that even an empty run has an address to count from. */
    g_autoptr(GArray) letters = g_array_new(true, false, sizeof(GwLetter));
    g_array_append_vals(letters, examples.letters, examples.count);
    for (guint i = 0; i < count; i++)
        g_array_append_vals(letters, groups[i].run.letters, groups[i].run.count);
    return measure_norms((GwRun){(GwLetter *) letters->data, letters->len});
}

/* Brings @parts, an array of Group, to one scale. Kind by kind, the surest first, so that a row
 * with both capitals and small letters tells the size of a row of small ones. */
static void reconcile(GArray *parts, GwRun examples)
{
    g_array_sort(parts, compare_kinds);
    Group *groups = (Group *) parts->data;
    bool are_apart = parts->len > 1 && were_fitted(groups, parts->len);
    float shared = NAN;
    guint sharing = 0;
    for (guint first = 0, end = 0; first < parts->len; first = end) {
        Norms norms = gather_norms(groups, first, examples);
        for (; end < parts->len && groups[end].kind == groups[first].kind; end++)
            groups[end] = make_group(groups[end].run, &norms);
        if (first == 0)
            shared = find_shared_scale(groups, end, norms.pen);
        float kind_pen = find_median_pen(&groups[first], end - first);
        float font_pen = isnan(norms.pen) ? kind_pen : norms.pen;
        /* Where most so far have needed their own scale, agreement is chance. */
        are_apart |= 2 * sharing <= first && first > 2;
        for (guint i = first; i < end; i++) {
            const Group *group = &groups[i];
            bool shares = !are_apart && can_share(group, shared, font_pen);
            sharing += shares;
            /* Letters of a regular kind are weighed together, to keep them of one height. */
            float pen = group->kind < GW_KIND_IRREGULAR ? kind_pen : group->pen * group->scale;
            rescale(group->run, shares ? shared : weigh_scale(group, pen / font_pen));
        }
    }
}

void gw_choose_scales(GwRun all)
{
    for (guint i = 0; i < all.count; i++)
        all.letters[i].scale = 1;
    GwRun examples = {}, picture, row;
    g_autoptr(GArray) pictures = g_array_new(false, false, sizeof(Group));
    for (GwRun rest = all; gw_run_take_picture(&rest, &picture);) {
        if (picture.letters->traced == nullptr) {
            examples = picture;
            continue;
        }
        g_autoptr(GArray) rows = g_array_new(false, false, sizeof(Group));
        for (GwRun unread = picture; gw_run_take_row(&unread, &row);)
            g_array_append_vals(rows, (Group[]){make_group(row, nullptr)}, 1);
        if (rows->len > 1)
            reconcile(rows, (GwRun){});
        g_array_append_vals(pictures, (Group[]){make_group(picture, nullptr)}, 1);
    }
    reconcile(pictures, examples);
    for (GwLetter *letter = all.letters; letter < all.letters + all.count; letter++)
        letter->scale = fminf(letter->scale, MAX_EXTENT / gw_box_longer_side(letter->drawn));
}

static bool has_set_height(const GwLetter *letter)
{
    return letter->kind <= GW_KIND_SMALL_CAPITAL ||
           (letter->kind == GW_KIND_SIGN && gw_box_height(letter->usual) > GW_CAP_HEIGHT);
}

void gw_even_sizes(GwRun all)
{
    Norms norms = measure_norms(all);
    norms.sizes[GW_KIND_SMALL] = fminf(norms.sizes[GW_KIND_SMALL], MAX_HAND_X_HEIGHT);
    norms.sizes[GW_KIND_FLAT_CAPITAL] = norms.sizes[GW_KIND_CAPITAL] = 1;
    norms.sizes[GW_KIND_SIGN] = 1;
    GwRun row;
    for (GwRun rest = all; gw_run_take_row(&rest, &row);) {
        for (GwLetter *letter = row.letters; letter < row.letters + row.count; letter++) {
            if (row.count == 1 || letter->is_aligned || !has_set_height(letter))
                continue;
            float even = letter->own_scale * norms.sizes[letter->kind];
            letter->scale = CLAMP(letter->scale, even / MAX_HAND_RATIO, even * MAX_HAND_RATIO);
        }
    }
}
