#include "reading.h"

#include "rows.h"

#include <glib/gi18n-lib.h>

/* A guess that is less sure than this is left for the designer to make. */
constexpr float MIN_CONFIDENCE = 0.1f;

/* More is a page of print or a photograph of something else. */
constexpr int MAX_SHAPES = 600;

/* Appends a letter for each of @count @groups, which make a row. */
static bool recognise(GwRecogniser *recogniser, const GArray *atoms, const GwGroup *groups,
                      guint count, GwReading *reading, GError **error)
{
    g_autoptr(GPtrArray) sketches = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(sketches, gw_group_sketch(atoms, groups[i]));
    g_autofree GwGuess *guesses = g_new0(GwGuess, count);
    if (!gw_recognise_row(recogniser, sketches, guesses, error))
        return false;
    for (guint i = 0; i < count; i++) {
        GwLayoutLetter letter = {
            gw_group_bounds(atoms, groups[i]), gw_atom_at(atoms, groups[i].first)->row,
            guesses[i].confidence >= MIN_CONFIDENCE ? guesses[i].characters[0] : 0, true};
        g_array_append_val(reading->letters, letter);
        reading->misfit += 2 * (1 - guesses[i].confidence);
    }
    return true;
}

static bool read_groups(GwRecogniser *recogniser, const GArray *atoms, const GArray *groups,
                        GwReading *reading, GError **error)
{
    *reading = (GwReading){g_array_new(false, false, sizeof(GwLayoutLetter))};
    const GwGroup *all = (const GwGroup *) groups->data;
    for (guint first = 0, end = 0; first < groups->len && groups->len <= MAX_SHAPES; first = end) {
        while (end < groups->len &&
               gw_atom_at(atoms, all[end].first)->row == gw_atom_at(atoms, all[first].first)->row)
            end++;
        if (!recognise(recogniser, atoms, all + first, end - first, reading, error))
            return false;
    }
    guint known = 0;
    for (guint i = 0; i < reading->letters->len; i++)
        known += g_array_index(reading->letters, GwLayoutLetter, i).character != 0;
    reading->misfit = known > 0 ? reading->misfit / (float) groups->len : 2;
    reading->has_failed = 3 * known < groups->len;
    if (reading->has_failed)
        reading->doubt = g_strdup(_("Its letters could not be recognised. Name it like A.png or "
                                    "uni0041.png, or give its text, as in A=FILE."));
    return true;
}

bool gw_read_shapes(GwPage *page, GwRecogniser *recogniser, GwReading *reading, GError **error)
{
    g_autoptr(GPtrArray) rows = gw_find_rows(page, false);
    g_autoptr(GArray) atoms = gw_list_atoms(rows, (GwParting){});
    g_autoptr(GArray) groups = gw_guess_groups(atoms);
    if (!read_groups(recogniser, atoms, groups, reading, error))
        return false;

    /* A few shapes that fill a square may be one character, such as 时 or %. */
    GwGroup whole = {0, atoms->len};
    GwBox box = gw_group_bounds(atoms, whole);
    if (groups->len < 2 || groups->len > 8 || gw_box_width(box) > 1.35f * gw_box_height(box))
        return true;
    g_array_index(g_array_set_size(groups, 1), GwGroup, 0) = whole;
    g_auto(GwReading) as_one = {};
    if (!read_groups(recogniser, atoms, groups, &as_one, error))
        return false;
    if (as_one.misfit < reading->misfit) {
        GwReading as_several = *reading;
        *reading = as_one;
        as_one = as_several;
    }
    return true;
}
