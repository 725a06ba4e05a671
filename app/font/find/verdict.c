/* Says what was found where a picture and its text disagree. */
#include "reading.h"

#include <glib/gi18n-lib.h>

#define MAX_LISTED 12
#define ELLIPSIS 0x2026

/* Mean misfits: letters that fit so badly are mentioned, or refused if their count is wrong too. */
#define DOUBTFUL_MISFIT 1.05f
#define REFUSED_MISFIT 1.3f

/* Such as "25 shapes in 2 rows (13, 12)". */
static char *describe_shapes(const GArray *atoms, const GArray *groups)
{
    guint n_rows = gw_atom_at(atoms, atoms->len - 1)->row + 1;
    g_autofree guint *counts = g_new0(guint, n_rows);
    for (guint i = 0; i < groups->len; i++)
        counts[gw_atom_at(atoms, g_array_index(groups, GwGroup, i).first)->row]++;
    g_autoptr(GString) list = g_string_new(NULL);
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

/* The letters that were not found, or that fit worse than @limit and may be two: they have extra
 * pieces, or the picture has letters that @touch. */
static char *list_misfits(const GArray *text, const GArray *matches, float limit, gboolean touch)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0, listed = 0; i < text->len && listed <= MAX_LISTED; i++) {
        GwMatch match = g_array_index(matches, GwMatch, i);
        const GwPattern *pattern = g_array_index(text, GwWanted, i).pattern;
        gboolean may_be_two =
            touch || (int) (match.group.end - match.group.first) > pattern->pieces;
        if (match.group.end == 0 || (match.misfit > limit && may_be_two))
            g_string_append_unichar(list, listed++ < MAX_LISTED ? pattern->character : ELLIPSIS);
    }
    return g_string_free(list, FALSE);
}

/* A free hand fits loosely throughout, so only a letter that stands out from its fellows is odd. */
static float find_odd_misfit(const GArray *matches)
{
    GArray *misfits = gw_votes_new();
    for (guint i = 0; i < matches->len; i++)
        gw_votes_add(misfits, g_array_index(matches, GwMatch, i).misfit, 1);
    return 0.9f + 2 * gw_votes_take(misfits, 0.5f, 0);
}

static char *give_advice(const GwReading *reading, const char *lost, const char *odd,
                         guint left_over)
{
    if (reading->has_failed && *lost != '\0')
        return g_strdup_printf(
            _("Nothing there looks like “%s”. Correct the text, or set the boxes in the window."),
            lost);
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
    return *odd != '\0'
               ? g_strdup_printf(
                     _("What was taken for “%s” looks little like it. Check the result."), odd)
               : NULL;
}

void gw_judge_reading(GwReading *reading, const GArray *atoms, const GArray *text,
                      const GArray *matches, guint left_over)
{
    g_autoptr(GArray) groups = gw_guess_groups(atoms);
    g_autofree char *lost = list_misfits(text, matches, INFINITY, FALSE);
    g_autofree char *odd =
        list_misfits(text, matches, find_odd_misfit(matches), groups->len < text->len);
    reading->has_failed =
        *lost != '\0' || (reading->misfit > REFUSED_MISFIT && groups->len != text->len);
    g_autofree char *advice = give_advice(reading, lost, odd, left_over);
    if (advice == NULL)
        return;
    g_autofree char *found = describe_shapes(atoms, groups);
    reading->doubt = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "The text has %u letter, and the picture has %s. %s",
                    "The text has %u letters, and the picture has %s. %s", text->len),
        text->len, found, advice);
}
