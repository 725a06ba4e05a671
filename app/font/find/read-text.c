#include "reading.h"

#include "rows.h"

constexpr float LOST_MISFIT = 3.0f;
constexpr float SUSPECT_MISFIT = 1.2f;

/* How much better in all a reading must fit to be worth its cuts. */
constexpr float MIN_GAIN = 0.4f;

/* In the size of its row: a smaller shape that is passed over is not worth a word. */
constexpr float MIN_LETTER_SIZE = 0.45f;
constexpr float MAX_MARK_DISTANCE = 0.45f;

static void clear_attempt(GwAttempt *attempt)
{
    g_clear_pointer(&attempt->atoms, g_array_unref);
    g_clear_pointer(&attempt->matches, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwAttempt, clear_attempt)

static bool is_letter_sized(const GArray *atoms, GwGroup group)
{
    return gw_box_longer_side(gw_group_bounds(atoms, group)) >
           MIN_LETTER_SIZE * gw_atom_at(atoms, group.first)->size;
}

/* Appends a skipped box for each piece of @group, and counts those that lie in the rows @near. */
static guint skip_atoms(const GArray *atoms, GwGroup group, const guint near[2], GArray *letters)
{
    guint left_over = 0;
    for (GwGroup piece = {group.first}; piece.first < group.end; piece.first = piece.end) {
        for (piece.end = piece.first + 1;
             piece.end < group.end && gw_atom_at(atoms, piece.end)->cut > 0;)
            piece.end++;
        GwLayoutLetter letter = {gw_group_bounds(atoms, piece),
                                 gw_atom_at(atoms, piece.first)->row};
        bool is_near = letter.row == near[0] || letter.row == near[1];
        left_over += is_near && is_letter_sized(atoms, piece);
        if (letters != nullptr &&
            (is_near || !gw_piece_is_dot(gw_atom_at(atoms, piece.first)->piece)))
            g_array_append_val(letters, letter);
    }
    return left_over;
}

/* Returns how many shapes are left over. Appends the boxes to @letters, unless that is nullptr. */
static guint list_letters(const GwAttempt *attempt, const GArray *text, GArray *letters)
{
    const GArray *atoms = attempt->atoms;
    guint left_over = 0, done = 0, near[2] = {G_MAXUINT, G_MAXUINT};
    for (guint i = 0; i < text->len; i++) {
        GwGroup group = g_array_index(attempt->matches, GwMatch, i).group;
        if (group.end == group.first)
            continue;
        near[1] = gw_atom_at(atoms, group.first)->row;
        left_over += skip_atoms(atoms, (GwGroup){done, group.first}, near, letters);
        GwLayoutLetter letter = {gw_group_bounds(atoms, group), near[1],
                                 g_array_index(text, GwWanted, i).pattern->character};
        if (letters != nullptr)
            g_array_append_val(letters, letter);
        near[0] = near[1];
        done = group.end;
    }
    return left_over + skip_atoms(atoms, (GwGroup){done, atoms->len}, near, letters);
}

/* Takes @atoms. */
static GwAttempt attempt_reading(GArray *atoms, const GArray *text, GCancellable *cancellable)
{
    GwAttempt attempt = {atoms, gw_align(atoms, text, cancellable)};
    for (guint i = 0; i < text->len; i++) {
        GwMatch match = g_array_index(attempt.matches, GwMatch, i);
        bool is_lost = match.group.end == match.group.first;
        attempt.worst = MAX(attempt.worst, is_lost ? LOST_MISFIT : match.misfit);
        attempt.misfit += (is_lost ? LOST_MISFIT : match.misfit) / (float) text->len;
    }
    attempt.left_over = list_letters(&attempt, text, nullptr);
    return attempt;
}

static bool is_square(const GArray *text)
{
    guint wide = 0;
    for (guint i = 0; i < text->len; i++)
        wide += gw_character_is_full_width(g_array_index(text, GwWanted, i).pattern->character);
    return 2 * wide > text->len;
}

/* Takes @atoms. */
static void try_instead(GwAttempt *best, GArray *atoms, const GArray *text,
                        GCancellable *cancellable)
{
    GwAttempt other = attempt_reading(atoms, text, cancellable);
    bool is_better = other.misfit + MIN_GAIN / (float) text->len < best->misfit;
    clear_attempt(is_better ? best : &other);
    if (is_better)
        *best = other;
}

static GwAttempt find_best(const GPtrArray *rows, GArray *atoms, const GArray *text,
                           GwParting parting, GCancellable *cancellable)
{
    /* Two letters that touch pass for one only if another is lost or badly matched. */
    GwAttempt best = attempt_reading(g_array_ref(atoms), text, cancellable);
    if (best.worst > SUSPECT_MISFIT && parting.may_cut)
        try_instead(&best, gw_list_atoms(rows, parting), text, cancellable);

    /* A stencilled word, or one with towering capitals, falls into several rows. */
    GwBox box;
    g_autoptr(GPtrArray) joined = gw_join_rows(rows, &box);
    parting.size = 0.85f * gw_box_height(box);
    if (best.worst > SUSPECT_MISFIT && rows->len > 1 &&
        4 * gw_box_width(box) > (float) text->len * parting.size)
        try_instead(&best, gw_list_atoms(joined, parting), text, cancellable);
    return best;
}

/* The nearest of the skipped @letters that could be the dot or accent of @box, or -1. */
static int find_lost_mark(const GArray *letters, GwBox box, float size)
{
    int nearest = -1;
    float least = MAX_MARK_DISTANCE * size;
    for (guint i = 0; i < letters->len; i++) {
        const GwLayoutLetter *mark = &g_array_index(letters, GwLayoutLetter, i);
        GwPoint gap = gw_boxes_gap(box, mark->box);
        float distance = MAX(gap.y, 0) + 3 * MAX(gap.x, 0);
        if (mark->character == 0 && gw_box_longer_side(mark->box) < MIN_LETTER_SIZE * size &&
            distance < least) {
            nearest = (int) i;
            least = distance;
        }
    }
    return nearest;
}

static int count_pieces(const GArray *atoms, GwGroup group, float least_side)
{
    int pieces = 0;
    for (guint i = group.first; i < group.end; i++) {
        const GwAtom *atom = gw_atom_at(atoms, i);
        pieces += (i == group.first || atom->new_pieces > 0) &&
                  gw_box_longer_side(atom->piece->box) >= least_side;
    }
    return pieces;
}

/* A dot is left behind if it was taken for part of another row, or a speck took its place. */
static void recover_marks(const GwAttempt *attempt, const GArray *text, GArray *letters)
{
    for (guint i = 0, place = 0; i < text->len; i++) {
        GwGroup group = g_array_index(attempt->matches, GwMatch, i).group;
        if (group.end == group.first)
            continue;
        while (g_array_index(letters, GwLayoutLetter, place).character == 0)
            place++;
        GwBox *box = &g_array_index(letters, GwLayoutLetter, place++).box;
        int mark = find_lost_mark(letters, *box, gw_atom_at(attempt->atoms, group.first)->size);
        if (mark < 0)
            continue;
        GwBox lost = g_array_index(letters, GwLayoutLetter, mark).box;
        if (count_pieces(attempt->atoms, group, 0.7f * gw_box_longer_side(lost)) >=
            g_array_index(text, GwWanted, i).pattern->pieces)
            continue;
        *box = gw_box_union(*box, lost);
        g_array_remove_index(letters, mark);
        place -= mark < (int) place;
    }
}

GwReading gw_read_text(GwPage *page, const GArray *text, bool may_cut, GCancellable *cancellable)
{
    bool square = is_square(text);
    g_autoptr(GPtrArray) rows = gw_find_rows(page, square);
    g_autoptr(GArray) atoms = gw_list_atoms(rows, (GwParting){square});
    g_auto(GwAttempt) best =
        find_best(rows, atoms, text, (GwParting){square, may_cut}, cancellable);
    GwReading reading = {g_array_new(false, false, sizeof(GwLayoutLetter)), best.misfit};
    list_letters(&best, text, reading.letters);
    if (!square)
        recover_marks(&best, text, reading.letters);
    gw_judge_reading(&reading, page, atoms, text, &best);
    return reading;
}
