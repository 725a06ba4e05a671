/* Says what was found where a picture and its text disagree. */
#include "reading.h"
#include "suspects.h"

#include <glib/gi18n-lib.h>

constexpr int MAX_LISTED = 12;
constexpr gunichar ELLIPSIS = 0x2026;

/* Mean misfits: letters that fit so badly are mentioned, or refused if their count is wrong too. */
constexpr float DOUBTFUL_MISFIT = 1.05f;
constexpr float REFUSED_MISFIT = 1.3f;

/* In the width of a letter. */
constexpr float MAX_TIGHT_MARGIN = 0.25f;

/* Such as "25 shapes in 2 rows (13, 12)". */
static char *describe_shapes(const GArray *atoms, const GArray *groups)
{
    guint n_rows = gw_atom_at(atoms, atoms->len - 1)->row + 1;
    g_autofree guint *counts = g_new0(guint, n_rows);
    for (guint i = 0; i < groups->len; i++)
        counts[gw_atom_at(atoms, g_array_index(groups, GwGroup, i).first)->row]++;
    g_autoptr(GString) list = g_string_new(nullptr);
    for (guint r = 0; r < MIN(n_rows, MAX_LISTED); r++)
        g_string_append_printf(list, "%s%u", r > 0 ? ", " : "", counts[r]);
    g_string_append(list, n_rows > MAX_LISTED ? "…" : "");
    g_autofree char *shapes = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u shape", "%u shapes", groups->len), groups->len);
    return n_rows == 1 ? g_strdup_printf(_("%s in one row"), shapes)
                       : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s in %u row (%s)",
                                                     "%s in %u rows (%s)", n_rows),
                                         shapes, n_rows, list->str);
}

/* The letters of the text that have each kind of fault. */
typedef struct {
    GString *lost, *odd, *hewn, *clipped;
} Faults;

static void clear_faults(Faults *faults)
{
    g_string_free(faults->lost, true);
    g_string_free(faults->odd, true);
    g_string_free(faults->hewn, true);
    g_string_free(faults->clipped, true);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Faults, clear_faults)

static void add_letter(GString *list, gunichar character)
{
    glong listed = g_utf8_strlen(list->str, -1);
    if (listed <= MAX_LISTED)
        g_string_append_unichar(list, listed < MAX_LISTED ? character : ELLIPSIS);
}

/* A free hand fits loosely throughout, so only a letter that stands out from its fellows is odd. */
static float find_odd_misfit(const GArray *matches)
{
    GArray *misfits = gw_votes_new();
    for (guint i = 0; i < matches->len; i++)
        gw_votes_add(misfits, g_array_index(matches, GwMatch, i).misfit, 1);
    return 0.9f + 2 * gw_votes_take(misfits, 0.5f, 0);
}

/* From the letter before that at @index. */
static bool was_hewn(const GwAttempt *attempt, guint index)
{
    const GwMatch *matches = (const GwMatch *) attempt->matches->data;
    return index > 0 && index < attempt->matches->len &&
           gw_matches_were_hewn(attempt->atoms, matches[index - 1], matches[index]);
}

/* A bad fit may be two letters if it has extra pieces, or the picture has letters that @touch. */
static Faults list_faults(const GwAttempt *attempt, const GArray *text, bool touch)
{
    Faults faults = {g_string_new(nullptr), g_string_new(nullptr), g_string_new(nullptr),
                     g_string_new(nullptr)};
    float odd_misfit = find_odd_misfit(attempt->matches);
    for (guint i = 0; i < text->len; i++) {
        GwMatch match = g_array_index(attempt->matches, GwMatch, i);
        const GwPattern *pattern = g_array_index(text, GwWanted, i).pattern;
        bool may_be_two = touch || (int) (match.group.end - match.group.first) > pattern->pieces;
        if (match.group.end == 0)
            add_letter(faults.lost, pattern->character);
        else if ((match.misfit > odd_misfit && may_be_two) ||
                 gw_match_holds_more(attempt->atoms, match, pattern))
            add_letter(faults.odd, pattern->character);
        else if (was_hewn(attempt, i) || was_hewn(attempt, i + 1))
            add_letter(faults.hewn, pattern->character);
    }
    return faults;
}

/* A tight crop comes near both ends of the writing, and an accident only near one. */
static void list_clipped(const GwPage *page, const GwAttempt *attempt, const GArray *text,
                         GString *clipped)
{
    float widest = 0, left = INFINITY, right = INFINITY;
    for (guint i = 0; i < text->len; i++) {
        GwBox box =
            gw_group_bounds(attempt->atoms, g_array_index(attempt->matches, GwMatch, i).group);
        left = MIN(left, box.left);
        right = MIN(right, (float) page->width - box.right);
        widest = MAX(widest, gw_box_width(box));
        if (box.left <= 1 || box.right >= (float) page->width - 1)
            add_letter(clipped, g_array_index(text, GwWanted, i).pattern->character);
    }
    if (MAX(left, right) < MAX_TIGHT_MARGIN * widest)
        g_string_truncate(clipped, 0);
}

static char *give_advice(const GwReading *reading, const Faults *faults, guint left_over)
{
    if (faults->lost->len > 0)
        return g_strdup_printf(
            _("Nothing there looks like “%s”. Correct the text, or set the boxes in the window."),
            faults->lost->str);
    if (reading->has_failed)
        return g_strdup(
            _("They do not look alike. Correct the text, or set the boxes in the window."));
    if (left_over > 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%u shape beside the letters was passed over.",
                        "%u shapes beside the letters were passed over.", left_over),
            left_over);
    if (reading->misfit > DOUBTFUL_MISFIT)
        return g_strdup(_("They were paired in order, but look little alike. Check the result."));
    if (faults->odd->len > 0)
        return g_strdup_printf(_("What was taken for “%s” looks little like it, or holds another "
                                 "letter too. Check the result."),
                               faults->odd->str);
    if (faults->hewn->len > 0)
        return g_strdup_printf(
            _("The letters “%s” touch, and had to be cut apart. Check the result."),
            faults->hewn->str);
    if (faults->clipped->len > 0)
        return g_strdup_printf(
            _("“%s” may be cut off by the edge of the picture. Check the result."),
            faults->clipped->str);
    return nullptr;
}

void gw_judge_reading(GwReading *reading, const GwPage *page, const GArray *atoms,
                      const GArray *text, const GwAttempt *attempt)
{
    g_autoptr(GArray) groups = gw_guess_groups(atoms);
    g_auto(Faults) faults = list_faults(attempt, text, groups->len < text->len);
    list_clipped(page, attempt, text, faults.clipped);
    reading->has_failed =
        faults.lost->len > 0 || (reading->misfit > REFUSED_MISFIT && groups->len != text->len);
    g_autofree char *advice = give_advice(reading, &faults, attempt->left_over);
    if (advice == nullptr)
        return;
    g_autofree char *found = describe_shapes(atoms, groups);
    reading->doubt = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "The text has %u letter, and the picture has %s. %s",
                    "The text has %u letters, and the picture has %s. %s", text->len),
        text->len, found, advice);
}
