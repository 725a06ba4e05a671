#include "reading.h"

#include <glib/gi18n-lib.h>

/* A piece with less than this share of the largest is a stray, unless it lies this close. */
constexpr float STRAY_SHARE = 0.05f;
constexpr float STRAY_DISTANCE = 0.15f;

/* In the size of the rest: no dot or accent is further off. */
constexpr float MAX_DISTANCE = 1.2f;

constexpr float SURROUNDED_MISFIT = 1.0f;

/* The letter's usual pieces, largest first, and whatever else is large or close to them. */
static GArray *gather_pieces(const GwPage *page, int usual_pieces)
{
    GArray *atoms = gw_atoms_new();
    bool is_cropped = false;
    for (guint i = 0; i < page->pieces->len; i++) {
        const GwPiece *piece = gw_page_piece(page, i);
        if (piece->is_clutter)
            continue;
        if (atoms->len == 0) {
            is_cropped = gw_page_cuts_off(page, piece);
            gw_atoms_add(atoms, piece, false);
            continue;
        }
        const GwAtom *letter = gw_atom_at(atoms, 0);
        float size = gw_box_longer_side(letter->box),
              distance = gw_boxes_distance(letter->box, piece->box);
        bool is_large = piece->area >= STRAY_SHARE * letter->piece->area;
        bool is_usual =
            letter->new_pieces < usual_pieces && (is_large || distance < MAX_DISTANCE * size);
        /* A loose crop takes in the edges of the letters on either side. */
        bool is_neighbour =
            !is_cropped && 2 * piece->area < letter->piece->area && gw_page_cuts_off(page, piece);
        if (is_usual || (!is_neighbour && (is_large || distance < STRAY_DISTANCE * size)))
            gw_atoms_add(atoms, piece, true);
    }
    return atoms;
}

/* Stencilled and dotted letters have many pieces too, but are neither as long as a word nor as
 * finely drawn as a page. */
static bool is_many_letters(const GwAtom *ink, const GwPattern *pattern)
{
    float usual_aspect = MAX(1, gw_box_width(pattern->box) / gw_box_height(pattern->box));
    bool is_word = gw_box_width(ink->box) > 2.6f * usual_aspect * gw_box_height(ink->box);
    bool is_page = 60 * ink->pen < gw_box_longer_side(ink->box);
    return (is_word && ink->new_pieces > pattern->pieces + 1) ||
           (is_page && ink->new_pieces > pattern->pieces + 16);
}

GwReading gw_read_letter(GwPage *page, const GwPattern *pattern)
{
    g_autoptr(GArray) atoms = gather_pieces(page, pattern->pieces);
    const GwAtom *ink = gw_atom_at(atoms, 0);
    g_autoptr(GwOutline) sketch = gw_group_sketch(atoms, (GwGroup){0, 1});
    GwShape shape;
    gw_shape_measure(sketch, ink->new_pieces, &shape);
    GwReading reading = {g_array_new(false, false, sizeof(GwLayoutLetter)),
                         gw_pattern_misfit(pattern, &shape, 0)};
    g_array_append_vals(reading.letters, &(GwLayoutLetter){ink->box, 0, pattern->character}, 1);
    /* Ink all along the picture's edge is more likely the paper, with the letter cut out of it. */
    if (page->ink->paper->rim == 0 && gw_page_cuts_off(page, ink->piece))
        reading.misfit += SURROUNDED_MISFIT;
    reading.has_failed = is_many_letters(ink, pattern);
    if (reading.has_failed)
        reading.doubt = g_strdup(_("The picture shows more than one letter. Give all of its text, "
                                   "or crop it to one letter."));
    return reading;
}
