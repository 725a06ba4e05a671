#include "reading.h"

#include "rows.h"

#include <glib/gi18n-lib.h>

#define LOST_MISFIT 3.0f
#define MAX_ROWS_LISTED 12
#define MAX_LETTERS_LISTED 12

/* In the size of its row: a smaller shape that is passed over is not worth a word. */
#define MIN_LETTER_SIZE 0.45f

typedef struct {
    GArray *atoms, *matches;
    float misfit, worst;
    guint lost, cuts;
    guint left_over; /* shapes of a letter's size, in the rows that were read */
} Attempt;

static void clear_attempt(Attempt *attempt)
{
    g_clear_pointer(&attempt->atoms, g_array_unref);
    g_clear_pointer(&attempt->matches, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, clear_attempt)

static gboolean is_letter_sized(const GArray *atoms, GwGroup group)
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
        gboolean is_near = letter.row == near[0] || letter.row == near[1];
        left_over += is_near && is_letter_sized(atoms, piece);
        if (letters != NULL && (is_near || !gw_piece_is_dot(gw_atom_at(atoms, piece.first)->piece)))
            g_array_append_val(letters, letter);
    }
    return left_over;
}

/* Returns how many shapes are left over. Appends the boxes to @letters, unless that is NULL. */
static guint list_letters(const Attempt *attempt, const GArray *text, GArray *letters)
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
        if (letters != NULL)
            g_array_append_val(letters, letter);
        near[0] = near[1];
        done = group.end;
    }
    return left_over + skip_atoms(atoms, (GwGroup){done, atoms->len}, near, letters);
}

/* Takes @atoms. */
static Attempt attempt_reading(GArray *atoms, const GArray *text, GCancellable *cancellable)
{
    Attempt attempt = {atoms, gw_align(atoms, text, cancellable)};
    for (guint i = 0; i < text->len; i++) {
        GwMatch match = g_array_index(attempt.matches, GwMatch, i);
        gboolean is_lost = match.group.end == match.group.first;
        attempt.lost += is_lost;
        attempt.cuts += !is_lost && gw_atom_at(atoms, match.group.first)->cut > 0;
        attempt.worst = MAX(attempt.worst, is_lost ? LOST_MISFIT : match.misfit);
        attempt.misfit += (is_lost ? LOST_MISFIT : match.misfit) / (float) text->len;
    }
    attempt.left_over = list_letters(&attempt, text, NULL);
    return attempt;
}

/* Such as "Found 25 shapes in 2 rows (13, 12)". */
static char *count_shapes(const GArray *atoms)
{
    g_autoptr(GArray) groups = gw_guess_groups(atoms);
    guint n_rows = gw_atom_at(atoms, atoms->len - 1)->row + 1;
    g_autofree guint *counts = g_new0(guint, n_rows);
    for (guint i = 0; i < groups->len; i++)
        counts[gw_atom_at(atoms, g_array_index(groups, GwGroup, i).first)->row]++;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint r = 0; r < MIN(n_rows, MAX_ROWS_LISTED); r++)
        g_string_append_printf(list, "%s%u", r > 0 ? ", " : "", counts[r]);
    g_string_append(list, n_rows > MAX_ROWS_LISTED ? "…" : "");
    g_autofree char *shapes = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u shape", "%u shapes", groups->len), groups->len);
    return n_rows == 1 ? g_strdup_printf(_("%s in one row"), shapes)
                       : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s in %u row (%s)",
                                                     "%s in %u rows (%s)", n_rows),
                                         shapes, n_rows, list->str);
}

static char *give_advice(const Attempt *attempt, const GArray *text, gboolean has_failed)
{
    g_autoptr(GString) lost = g_string_new(NULL);
    for (guint i = 0, listed = 0; i < text->len && listed < MAX_LETTERS_LISTED; i++) {
        if (g_array_index(attempt->matches, GwMatch, i).group.end == 0) {
            g_string_append_unichar(lost, g_array_index(text, GwWanted, i).pattern->character);
            listed++;
        }
    }
    g_string_append(lost, attempt->lost > MAX_LETTERS_LISTED ? "…" : "");
    if (attempt->lost > 0 && 2 * attempt->lost <= text->len)
        return g_strdup_printf(
            _("Nothing there looks like “%s”. Correct the text, or set the boxes in the window."),
            lost->str);
    if (has_failed)
        return g_strdup(
            _("They do not look alike. Correct the text, or set the boxes in the window."));
    if (attempt->left_over == 0)
        return g_strdup(_("They were paired in order, but do not look alike. Check the text."));
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u shape beside the letters was passed over.",
                    "%u shapes beside the letters were passed over.", attempt->left_over),
        attempt->left_over);
}

static gboolean is_square(const GArray *text)
{
    guint wide = 0;
    for (guint i = 0; i < text->len; i++)
        wide += gw_character_is_full_width(g_array_index(text, GwWanted, i).pattern->character);
    return 2 * wide > text->len;
}

GwReading gw_read_text(GwPage *page, const GArray *text, GCancellable *cancellable)
{
    gboolean square = is_square(text);
    g_autoptr(GPtrArray) rows = gw_find_rows(page, square);
    g_auto(Attempt) whole = attempt_reading(gw_list_atoms(rows, FALSE, square), text, cancellable);
    g_auto(Attempt) sliced = {0};
    /* Two letters that touch pass for one only if another is lost or badly matched. */
    if (whole.worst > GW_POOR_MISFIT)
        sliced = attempt_reading(gw_list_atoms(rows, TRUE, square), text, cancellable);
    const Attempt *best = sliced.cuts > 0 && sliced.misfit < whole.misfit ? &sliced : &whole;

    GwReading reading = {g_array_new(FALSE, FALSE, sizeof(GwLayoutLetter)), best->misfit};
    list_letters(best, text, reading.letters);
    gboolean is_unlike = best->misfit > GW_POOR_MISFIT;
    reading.has_failed = best->lost > 0 || (is_unlike && best->cuts + best->left_over > 0);
    if (reading.has_failed || is_unlike || best->left_over > 0) {
        g_autofree char *found = count_shapes(whole.atoms);
        g_autofree char *advice = give_advice(best, text, reading.has_failed);
        reading.doubt = g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "The text has %u letter, and the picture has %s. %s",
                        "The text has %u letters, and the picture has %s. %s", text->len),
            text->len, found, advice);
    }
    return reading;
}
