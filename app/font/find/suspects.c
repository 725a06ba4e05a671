#include "suspects.h"

/* In the units of gw_pattern_misfit(): how much better the part must fit, and how well. */
constexpr float MIN_GAIN = 0.3f;
constexpr float MAX_PART_MISFIT = 0.75f;

/* In the row's size: the height of the least letter, and how far apart letters may be in writing
 * where others touch. */
constexpr float MIN_LETTER_HEIGHT = 0.5f;
constexpr float MAX_TIGHT_GAP = 0.15f;

/* In the same: a cut is clean if it is this short, and what it parts overlaps this little. */
constexpr float MAX_NECK = 0.2f;
constexpr float MAX_OVERLAP = 0.25f;

/* Of the ink of two letters. */
constexpr float MIN_LETTER_SHARE = 0.25f;

static float measure_misfit(const GArray *atoms, GwGroup group, const GwPattern *pattern)
{
    g_autoptr(GwOutline) sketch = gw_group_sketch(atoms, group);
    if (sketch->len == 0)
        return INFINITY;
    GwShape shape;
    gw_shape_measure(sketch, pattern->pieces, &shape);
    return gw_pattern_misfit(pattern, &shape, 0);
}

static bool has_better_part(const GArray *slices, GwGroup group, const GwPattern *pattern)
{
    float wanted = MIN(measure_misfit(slices, group, pattern) - MIN_GAIN, MAX_PART_MISFIT);
    float least_height = MIN_LETTER_HEIGHT * gw_atom_at(slices, group.first)->size;
    float least_area = MIN_LETTER_SHARE * gw_group_area(slices, group);
    for (guint middle = group.first + 1; middle < group.end && wanted > 0; middle++) {
        GwGroup parts[] = {{group.first, middle}, {middle, group.end}};
        for (int side = 0; side < 2; side++)
            if (gw_box_height(gw_group_bounds(slices, parts[!side])) > least_height &&
                gw_group_area(slices, parts[!side]) > least_area &&
                measure_misfit(slices, parts[side], pattern) < wanted)
                return true;
    }
    return false;
}

static bool is_cut_at(const GArray *atoms, guint boundary)
{
    return boundary < atoms->len && gw_atom_at(atoms, boundary)->cut > 0;
}

static bool is_crowded(const GArray *atoms, GwGroup group)
{
    GwBox box = gw_group_bounds(atoms, group);
    float reach = MAX_TIGHT_GAP * gw_atom_at(atoms, group.first)->size;
    return (group.first > 0 &&
            gw_boxes_meet(box, gw_atom_at(atoms, group.first - 1)->box, reach)) ||
           (group.end < atoms->len && gw_boxes_meet(box, gw_atom_at(atoms, group.end)->box, reach));
}

bool gw_match_holds_more(const GArray *atoms, GwMatch match, const GwPattern *pattern)
{
    GwGroup group = match.group;
    if (match.misfit < MIN_GAIN || gw_character_is_full_width(pattern->character) ||
        !is_crowded(atoms, group))
        return false;
    for (guint boundary = group.first; boundary <= group.end; boundary++)
        if (is_cut_at(atoms, boundary))
            return has_better_part(atoms, group, pattern);

    g_autoptr(GPtrArray) row = g_ptr_array_new(), rows = g_ptr_array_new();
    for (guint i = group.first; i < group.end; i++)
        g_ptr_array_add(row, (gpointer) gw_atom_at(atoms, i)->piece);
    g_ptr_array_add(rows, row);
    g_autoptr(GArray) slices = gw_list_atoms(
        rows, (GwParting){.may_cut = true, .size = gw_atom_at(atoms, group.first)->size});
    return has_better_part(slices, (GwGroup){0, slices->len}, pattern);
}

bool gw_matches_were_hewn(const GArray *atoms, GwMatch left, GwMatch right)
{
    if (left.group.end != right.group.first || !is_cut_at(atoms, right.group.first))
        return false;
    const GwAtom *first = gw_atom_at(atoms, right.group.first);
    GwPoint gap =
        gw_boxes_gap(gw_group_bounds(atoms, left.group), gw_group_bounds(atoms, right.group));
    return first->cut > MAX_NECK * first->size || -gap.x > MAX_OVERLAP * first->size ||
           MAX(left.misfit, right.misfit) > GW_GOOD_MISFIT;
}
