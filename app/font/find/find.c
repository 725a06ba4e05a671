/* What is paper, what is a rule and which way is up cannot be told for sure from the picture. So
 * the likeliest answers are tried first, and others only until the letters look right. */
#include "find.h"

#include "bridges.h"
#include "clutter.h"
#include "font-error.h"
#include "framing.h"
#include "reading.h"
#include "tilt.h"

#include <glib/gi18n-lib.h>

/* How much better a less likely reading must fit. */
constexpr float OTHER_GROUND_HANDICAP = 0.35f;
constexpr float KEPT_LINES_HANDICAP = 0.05f;
constexpr float TURNED_HANDICAP = 0.2f;
constexpr float FAILURE_HANDICAP = 1.0f;

/* Over all the letters: rows are parted only if that mends one or two. */
constexpr float PARTED_ROWS_HANDICAP = 2.0f;

/* In a short text, what passed for a box or a rule may be part of a letter. */
constexpr int SHORT_TEXT = 16;

typedef struct {
    GwFinder *finder;
    const GArray *text; /* of GwWanted, or nullptr */
    GwFinding *best;
    float score;
} Search;

typedef struct {
    guint ground;
    float tilt, handicap;
    bool keeps_lines, is_turned, parts_rows;
} Guess;

GwFinder *gw_finder_new(GCancellable *cancellable)
{
    GwSkeletons *skeletons = gw_skeletons_new();
    GwFinder finder = {skeletons, gw_patterns_new(skeletons), gw_recogniser_new(skeletons),
                       cancellable};
    return g_memdup2(&finder, sizeof finder);
}

void gw_finder_free(GwFinder *finder)
{
    gw_recogniser_free(finder->recogniser);
    gw_patterns_free(finder->patterns);
    gw_skeletons_free(finder->skeletons);
    g_free(finder);
}

void gw_finding_free(GwFinding *finding)
{
    g_clear_pointer(&finding->layout, gw_layout_free);
    g_free(finding->doubt);
    g_free(finding);
}

void gw_reading_clear(GwReading *reading)
{
    g_clear_pointer(&reading->letters, g_array_unref);
    g_clear_pointer(&reading->doubt, g_free);
}

static GwLayout *lay_out(const GwPage *page, const GArray *letters, Guess guess)
{
    float unit = 1 / page->ink->picture->scale;
    GwLayout *layout = gw_layout_new((float) page->width * unit, (float) page->height * unit);
    layout->tilt = guess.tilt;
    layout->ground = guess.ground;
    layout->keeps_lines = guess.keeps_lines;
    g_autoptr(GArray) row = g_array_new(false, false, sizeof(GwLabelledBox));
    for (guint i = 0; i < letters->len; i++) {
        GwLayoutLetter letter = g_array_index(letters, GwLayoutLetter, i);
        bool ends_row = i + 1 == letters->len ||
                        g_array_index(letters, GwLayoutLetter, i + 1).row != letter.row;
        letter.box = gw_box_scale(letter.box, unit);
        letter.row = layout->rows->len;
        g_array_append_val(layout->letters, letter);
        g_array_append_vals(row, &(GwLabelledBox){letter.character, letter.box}, 1);
        if (ends_row) {
            GwLayoutRow found = {gw_frame_find_baseline((GwLabelledBox *) row->data, row->len)};
            g_array_append_val(layout->rows, found);
            g_array_set_size(row, 0);
        }
    }
    return layout;
}

static bool has_writing(const GwPage *page)
{
    for (guint i = 0; i < page->pieces->len; i++)
        if (!gw_page_piece(page, i)->is_clutter)
            return true;
    return false;
}

static bool try_page(Search *search, GwPage *page, Guess guess, GError **error)
{
    const GArray *text = search->text;
    g_auto(GwReading) reading = {};
    if (!has_writing(page))
        return true;
    if (text != nullptr && text->len == 1)
        reading = gw_read_letter(page, g_array_index(text, GwWanted, 0).pattern);
    else if (text != nullptr)
        reading = gw_read_text(page, text, !guess.is_turned, search->finder->cancellable);
    else if (!gw_read_shapes(page, search->finder->recogniser, &reading, error))
        return false;
    if (guess.parts_rows && reading.doubt == nullptr)
        reading.doubt = g_strdup(_("The rows touch, and had to be cut apart. Check the tails of "
                                   "the letters, and the heads of those below."));
    /* Without a text, almost anything looks like some character. */
    float score = reading.misfit + guess.handicap * (text != nullptr ? 1.0f : 3.0f) +
                  (reading.has_failed ? FAILURE_HANDICAP : 0);
    /* An unlikely reading that fits badly says less than the failure of the likely one. */
    bool is_credible = search->best == nullptr ||
                       reading.misfit < (guess.is_turned ? GW_GOOD_MISFIT : GW_POOR_MISFIT);
    if (score < search->score && is_credible) {
        GwFinding finding = {lay_out(page, reading.letters, guess), reading.misfit,
                             g_steal_pointer(&reading.doubt), reading.has_failed};
        g_clear_pointer(&search->best, gw_finding_free);
        search->best = g_memdup2(&finding, sizeof finding);
        search->score = score;
    }
    return !g_cancellable_set_error_if_cancelled(search->finder->cancellable, error);
}

/* One letter that is lost among many that fit is the text's fault. A lone letter must fit better,
 * as the paper around it may look somewhat like it too. */
static bool is_settled(const Search *search)
{
    bool is_lone = search->best != nullptr && search->best->layout->letters->len == 1;
    return search->best != nullptr &&
           search->best->misfit < (is_lone ? OTHER_GROUND_HANDICAP : GW_GOOD_MISFIT);
}

static bool try_parting_rows(Search *search, GwPage *page, Guess guess, GError **error)
{
    if (search->text == nullptr || search->text->len <= 2 || guess.is_turned ||
        !gw_cut_bridges(page))
        return true;
    gw_mark_surroundings(page);
    gw_clean_page(page, true);
    guess.parts_rows = true;
    guess.handicap += PARTED_ROWS_HANDICAP / (float) search->text->len;
    return try_page(search, page, guess, error);
}

static bool try_ink(Search *search, const GwInk *ink, Guess guess, GError **error)
{
    g_autoptr(GwPage) page = gw_page_new(ink, guess.tilt);
    gw_mark_surroundings(page);
    float tilt = gw_find_tilt(page, search->text == nullptr || search->text->len > 2);
    guess.tilt += tilt;
    if (tilt != 0) {
        gw_page_free(page);
        page = gw_page_new(ink, guess.tilt);
    }
    bool had_lines = gw_clean_page(page, false);
    if (!try_page(search, page, guess, error) || !try_parting_rows(search, page, guess, error))
        return false;
    bool is_short = (search->text != nullptr ? search->text->len : page->pieces->len) <= SHORT_TEXT;
    if (!had_lines || guess.is_turned ||
        (!is_short && (search->text == nullptr || is_settled(search))))
        return true;
    g_autoptr(GwPage) lined = gw_page_new(ink, guess.tilt);
    gw_clean_page(lined, true);
    guess.keeps_lines = true;
    guess.handicap += KEPT_LINES_HANDICAP;
    return try_page(search, lined, guess, error);
}

static bool try_all(Search *search, const GwPicture *picture, GError **error)
{
    g_autoptr(GwInk) likeliest = gw_ink_new(picture, 0);
    if (!try_ink(search, likeliest, (Guess){}, error))
        return false;
    for (guint ground = 1; ground < picture->papers->len && !is_settled(search); ground++) {
        g_autoptr(GwInk) ink = gw_ink_new(picture, ground);
        if (!try_ink(search, ink, (Guess){ground, .handicap = OTHER_GROUND_HANDICAP}, error))
            return false;
    }
    /* A phone that is held flat does not know which way is up. */
    bool may_be_turned =
        search->text != nullptr && search->text->len > 2 && !gw_scene_is_vector(picture->scene);
    for (int quarter = -1; quarter <= 2 && may_be_turned && search->score > GW_POOR_MISFIT;
         quarter += quarter < 0 ? 2 : 1)
        if (!try_ink(
                search, likeliest,
                (Guess){0, (float) G_PI_2 * (float) quarter, TURNED_HANDICAP, .is_turned = true},
                error))
            return false;
    return true;
}

static GArray *list_wanted(GwPatterns *patterns, const char *text, GError **error)
{
    g_autoptr(GArray) characters = gw_text_list_letters(text, true);
    g_autoptr(GArray) letters = g_array_new(false, false, sizeof(GwWanted));
    GwWanted wanted = {};
    for (guint i = 0; i < characters->len; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        if (g_unichar_isspace(character)) {
            wanted.blank = character;
            continue;
        }
        wanted.pattern = gw_patterns_get(patterns, character, error);
        if (wanted.pattern == nullptr)
            return nullptr;
        g_array_append_val(letters, wanted);
        wanted.blank = 0;
    }
    if (letters->len > 0)
        return g_steal_pointer(&letters);
    g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNLABELLED,
                        _("The text has no letters. Say what the picture shows."));
    return nullptr;
}

GwFinding *gw_find_layout(GwFinder *finder, const GwPicture *picture, const char *text,
                          GError **error)
{
    g_autoptr(GArray) wanted =
        text != nullptr ? list_wanted(finder->patterns, text, error) : nullptr;
    if (text != nullptr && wanted == nullptr)
        return nullptr;
    Search search = {finder, wanted, nullptr, INFINITY};
    if (!try_all(&search, picture, error))
        g_clear_pointer(&search.best, gw_finding_free);
    else if (search.best == nullptr)
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The picture is blank. Draw the letter so that it stands out, with "
                              "some background around it."));
    return search.best;
}
