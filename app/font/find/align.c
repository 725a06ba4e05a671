/* Dynamic programming over the boundaries between atoms and the letters of the text. A step makes
 * a letter of the next atoms, passes over a piece or a whole row, or gives up on a letter.
 * Costs are in the units of gw_pattern_misfit(). */
#include "align.h"

constexpr float LOST_LETTER_COST = 2.1f;
constexpr float SKIPPED_LETTER_COST = 0.75f;
constexpr float SKIPPED_SPECK_COST = 0.15f;
constexpr float SKIPPED_ROW_SHARE = 0.15f;
constexpr float CUT_COST = 0.3f;

/* For each of the row's size. */
constexpr float CUT_LENGTH_COST = 2.0f;
constexpr float GAP_COST = 3.0f;

constexpr float SIZE_COST = 0.8f;
constexpr float SIZE_SLACK = 0.25f;
constexpr float BREAK_COST = 0.6f;

/* In the row's size. */
constexpr float MAX_LETTER_WIDTH = 2.1f;
constexpr int MAX_ATOMS = 32;

/* Only so many places in the text are pursued from a boundary, so that time grows with the page
 * and not with its square. */
constexpr int BEAM = 48;

typedef struct Step Step;
struct Step {
    const Step *before;
    guint boundary, letters; /* how many atoms and letters are dealt with */
    float cost, misfit;
    int row; /* of the last letter found */
};

typedef struct {
    const GArray *atoms, *text;
    GArray **steps; /* for each boundary: the cheapest Step to each place in the text */
    float stretch;
    float usual_size;
    bool has_breaks;
} Search;

static void offer(const Search *search, Step step)
{
    GArray *steps = search->steps[step.boundary];
    guint i = 0;
    while (i < steps->len && g_array_index(steps, Step, i).letters != step.letters)
        i++;
    if (i == steps->len)
        g_array_append_val(steps, step);
    else if (step.cost < g_array_index(steps, Step, i).cost)
        g_array_index(steps, Step, i) = step;
}

static int compare_letters(gconstpointer a, gconstpointer b)
{
    return (int) ((const Step *) a)->letters - (int) ((const Step *) b)->letters;
}

static float promise(const Step *step)
{
    return step->cost - GW_POOR_MISFIT * (float) step->letters;
}

static int compare_promises(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(promise(a), promise(b));
}

/* Adds the steps that give up on letters here, and keeps the most promising of all. */
static void settle(const Search *search, guint boundary)
{
    GArray *steps = search->steps[boundary];
    g_array_sort(steps, compare_letters);
    guint furthest =
        steps->len > 0 ? g_array_index(steps, Step, steps->len - 1).letters + BEAM / 4 : 0;
    for (guint i = 0; i < steps->len; i++) {
        Step lost = g_array_index(steps, Step, i);
        lost.cost += LOST_LETTER_COST;
        lost.letters++;
        if (lost.letters > search->text->len ||
            (lost.letters > furthest && boundary < search->atoms->len))
            break;
        if (i + 1 == steps->len || g_array_index(steps, Step, i + 1).letters != lost.letters)
            g_array_insert_val(steps, i + 1, lost);
        else if (lost.cost < g_array_index(steps, Step, i + 1).cost)
            g_array_index(steps, Step, i + 1) = lost;
    }
    if (boundary < search->atoms->len && steps->len > BEAM) {
        g_array_sort(steps, compare_promises);
        g_array_set_size(steps, BEAM);
    }
}

/* Ink of a letter's size is dearer to pass over than a speck, a caption or an emblem. */
static float price_skipping(const Search *search, GwGroup group)
{
    const GwAtom *atom = gw_atom_at(search->atoms, group.first);
    GwBox box = gw_group_bounds(search->atoms, group);
    float bulk = gw_box_longer_side(box) / MAX(atom->size, search->usual_size);
    float letters = MAX(1, gw_box_width(box) / MAX(gw_box_height(box), atom->size));
    return MAX(SKIPPED_SPECK_COST, SKIPPED_LETTER_COST * MIN(1, 1.5f * bulk) * letters);
}

static void pass_over(const Search *search, guint boundary)
{
    const GArray *atoms = search->atoms, *steps = search->steps[boundary];
    const GwAtom *atom = gw_atom_at(atoms, boundary);
    bool opens_row = boundary == 0 || atom[-1].row != atom->row;
    float cost = 0;
    for (guint first = boundary, end = first + 1; atom->cut == 0; end++) {
        bool ends_row = end == atoms->len || gw_atom_at(atoms, end)->row != atom->row;
        if (!ends_row && gw_atom_at(atoms, end)->cut > 0)
            continue;
        cost += price_skipping(search, (GwGroup){first, end});
        for (guint i = 0; i < steps->len && (first == boundary || ends_row); i++) {
            const Step *step = &g_array_index(steps, Step, i);
            offer(search,
                  (Step){step, end, step->letters,
                         step->cost + cost * (opens_row && ends_row ? SKIPPED_ROW_SHARE : 1), NAN,
                         step->row});
        }
        if (ends_row || !opens_row)
            break;
        first = end;
    }
}

static float price_size(const GwPattern *pattern, GwBox box, float size)
{
    float usual =
        MAX(gw_box_height(pattern->box), 0.7f * gw_box_width(pattern->box)) / GW_CAP_HEIGHT;
    float drawn = MAX(gw_box_height(box), 0.7f * gw_box_width(box)) / size;
    return SIZE_COST * MAX(0, fabsf(logf((drawn + 0.15f) / (usual + 0.15f))) - SIZE_SLACK);
}

/* A letter that has more pieces than usual is broken, and those lie close. */
static float price_gap(const GwPattern *pattern, int pieces, GwPoint gap)
{
    if (pieces <= pattern->pieces || gw_character_is_full_width(pattern->character))
        return GAP_COST * MAX(0, gap.x - 0.15f);
    return GAP_COST * (gap.x + gap.y / 3);
}

/* Blanks in the text are hints: they may be left out, but are seldom put in by mistake. */
static float price_blank(const Search *search, const Step *step, gunichar blank)
{
    const GwAtom *atom = gw_atom_at(search->atoms, step->boundary);
    if (step->row < 0)
        return 0;
    if ((int) atom->row != step->row)
        return blank == 0 && search->has_breaks ? BREAK_COST / 2 : 0;
    return blank == '\n' || (blank == ' ' && atom->cut > 0) ? BREAK_COST : 0;
}

static void make_letters(const Search *search, GwGroup group, int pieces, GwPoint gap)
{
    const GwAtom *atom = gw_atom_at(search->atoms, group.first);
    g_autoptr(GwOutline) sketch = gw_group_sketch(search->atoms, group);
    if (sketch->len == 0)
        return;
    GwShape shape;
    gw_shape_measure(sketch, pieces, &shape);
    float cut = atom->cut > 0 ? CUT_COST + CUT_LENGTH_COST * atom->cut / atom->size : 0;
    const GArray *steps = search->steps[group.first];
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        if (step->letters == search->text->len)
            continue;
        GwWanted wanted = g_array_index(search->text, GwWanted, step->letters);
        const GwPattern *pattern = wanted.pattern;
        float misfit = gw_pattern_misfit(pattern, &shape, search->stretch) +
                       price_size(pattern, shape.box, atom->size) +
                       price_gap(pattern, pieces, gw_point_scale(gap, 1 / atom->size));
        float cost = step->cost + misfit + cut + price_blank(search, step, wanted.blank);
        offer(search, (Step){step, group.end, step->letters + 1, cost, misfit, (int) atom->row});
    }
}

static void try_groups(const Search *search, guint first)
{
    const GArray *atoms = search->atoms;
    const GwAtom *start = gw_atom_at(atoms, first);
    GwBox box = start->box;
    int pieces = start->new_pieces == 0;
    GwPoint gap = {};
    for (guint end = first + 1; end <= MIN(atoms->len, first + MAX_ATOMS); end++) {
        const GwAtom *atom = gw_atom_at(atoms, end - 1);
        GwPoint space = gw_boxes_gap(box, atom->box);
        gap = (GwPoint){MAX(gap.x, space.x), MAX(gap.y, space.y)};
        box = gw_box_union(box, atom->box);
        pieces += atom->new_pieces;
        bool is_too_wide =
            gw_box_width(box) > MAX_LETTER_WIDTH * MAX(start->size, gw_box_height(box));
        if (atom->row != start->row || gap.x > 0.6f * start->size ||
            (is_too_wide && atom->piece != start->piece))
            break;
        if (!is_too_wide || (start->cut == 0 && (end == atoms->len || atom[1].cut == 0)))
            make_letters(search, (GwGroup){first, end}, pieces, gap);
    }
}

static GArray *read_back(const Search *search)
{
    GArray *matches = g_array_new(false, true, sizeof(GwMatch));
    g_array_set_size(matches, search->text->len);
    const GArray *last = search->steps[search->atoms->len];
    for (const Step *step = last->len > 0 ? &g_array_index(last, Step, last->len - 1) : nullptr;
         step != nullptr && step->before != nullptr; step = step->before)
        if (!isnan(step->misfit))
            g_array_index(matches, GwMatch, step->before->letters) =
                (GwMatch){{step->before->boundary, step->boundary}, step->misfit};
    return matches;
}

static GArray *run(Search search, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    for (guint i = 0; i <= search.atoms->len; i++)
        g_ptr_array_add(steps, g_array_new(false, false, sizeof(Step)));
    search.steps = (GArray **) steps->pdata;
    offer(&search, (Step){.row = -1});
    for (guint i = 0; i < search.atoms->len && !g_cancellable_is_cancelled(cancellable); i++) {
        settle(&search, i);
        pass_over(&search, i);
        try_groups(&search, i);
    }
    settle(&search, search.atoms->len);
    return read_back(&search);
}

GArray *gw_align(const GArray *atoms, const GArray *text, GCancellable *cancellable)
{
    Search search = {atoms, text};
    GArray *sizes = gw_votes_new(), *stretches = gw_votes_new();
    for (guint i = 0; i < atoms->len; i++)
        gw_votes_add(sizes, gw_atom_at(atoms, i)->size, gw_box_height(gw_atom_at(atoms, i)->box));
    search.usual_size = gw_votes_take(sizes, 0.5f, 1);
    for (guint i = 0; i < text->len; i++)
        search.has_breaks |= g_array_index(text, GwWanted, i).blank == '\n';
    g_autoptr(GArray) matches = run(search, cancellable);

    /* A condensed or extended face is read again with that in mind. */
    for (guint i = 0; i < text->len; i++) {
        GwGroup group = g_array_index(matches, GwMatch, i).group;
        const GwPattern *pattern = g_array_index(text, GwWanted, i).pattern;
        if (group.end > group.first)
            gw_votes_add(stretches,
                         gw_pattern_measure_stretch(pattern, gw_group_bounds(atoms, group)), 1);
    }
    search.stretch = gw_votes_take(stretches, 0.5f, 0);
    return fabsf(search.stretch) > 0.15f ? run(search, cancellable) : g_steal_pointer(&matches);
}
