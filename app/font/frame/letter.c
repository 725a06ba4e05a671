#include "letter.h"

#include "diacritics.h"
#include "templates.h"

constexpr float SKELETON_X_HEIGHT = 530.0f;
constexpr float OVERSHOOT = 10.0f;
constexpr float MIN_TAIL = 150.0f;

/* Capitals that neither overshoot nor tend to grow tails. */
#define FLAT_CAPITALS "BDEFHILTZВЕНПТΕΗΠΤ"

/* Small letters whose capitals are built otherwise. */
#define TELLING_LETTERS "abdefghijlmnqrtyабеαβγδεζηλμνξσω"
constexpr int MAX_WITNESSES = 24;

/* In the units of gw_figure_unlikeness(): how much better a small letter must match its capital,
 * and how much worse it may if it has the height and the pen of one. */
constexpr float CAPITAL_DOUBT = 0.005f;
constexpr float SAME_SIZE_EVIDENCE = 0.12f;
constexpr float SAME_HEIGHT = 0.08f;
constexpr float SAME_PEN = 0.18f;

static GwKind classify(gunichar character, GwBox usual)
{
    if (!g_unichar_isalnum(character))
        return GW_KIND_SIGN;
    if (gw_character_is_full_width(character))
        return gw_box_longer_side(usual) > 0.8f * GW_UNITS_PER_EM ? GW_KIND_CAPITAL
                                                                  : GW_KIND_IRREGULAR;
    if (g_unichar_isdigit(character))
        return GW_KIND_FIGURE;
    bool sits = fabsf(usual.bottom) < GW_ON_LINE;
    if (g_unichar_isupper(character)) {
        if (!sits || character == 'J' || usual.top > GW_CAP_HEIGHT + GW_ON_LINE)
            return GW_KIND_IRREGULAR;
        return gw_is_among(character, FLAT_CAPITALS) ? GW_KIND_FLAT_CAPITAL : GW_KIND_CAPITAL;
    }
    if (fabsf(usual.top - SKELETON_X_HEIGHT) < GW_ON_LINE)
        return sits ? GW_KIND_SMALL : GW_KIND_DESCENDING;
    return gw_is_among(character, "bdhklбδθλ") ? GW_KIND_ASCENDING : GW_KIND_IRREGULAR;
}

/* Compares @letter with a plain drawing of @form, or with an H where there is none. */
static bool measure(GwLetter *letter, gunichar form, GwSkeletons *skeletons, GError **error)
{
    g_autoptr(GwGlyph) usual = nullptr;
    if (!gw_skeletons_load_glyph(skeletons, GW_SKELETON_SANS, form, &usual, error))
        return false;
    if (usual == nullptr || usual->outline->len == 0) {
        g_clear_pointer(&usual, gw_glyph_unref);
        if (!gw_skeletons_load_glyph(skeletons, GW_SKELETON_SANS, 'H', &usual, error))
            return false;
    }
    GwBox box = gw_outline_bounds(usual->outline);
    /* The skeleton's J descends, and most do not. */
    box.bottom = form == 'J' ? -OVERSHOOT : box.bottom;
    letter->usual = box;
    GwBox drawn = letter->drawn = gw_outline_bounds(letter->outline);
    letter->kind = classify(form, box);
    if (form != letter->character && letter->kind <= GW_KIND_CAPITAL)
        letter->kind = GW_KIND_SMALL_CAPITAL;

    float least = 1e-3f * gw_box_longer_side(drawn) + 1e-9f;
    letter->pen =
        MAX(gw_outline_pen_width(letter->outline), least) / gw_outline_pen_width(usual->outline);
    /* Heights are the steadier measure, but say nothing of a dash, and not all of an ideograph. */
    bool is_flat = gw_box_width(box) > 2 * gw_box_height(box);
    float across = is_flat ? 1 : gw_character_is_full_width(form) ? 0.5f : 0;
    letter->own_scale =
        (across * gw_box_width(box) + (1 - across) * gw_box_height(box)) /
        MAX(across * gw_box_width(drawn) + (1 - across) * gw_box_height(drawn), least);
    return true;
}

/* Adds to @evidence how much more a small @letter looks like its capital than like itself. */
static bool weigh_form(const GwLetter *letter, GwSkeletons *skeletons, float *evidence,
                       GError **error)
{
    g_autoptr(GString) forms = g_string_new(nullptr);
    g_string_append_unichar(forms, letter->character);
    g_string_append_unichar(forms, g_unichar_toupper(letter->character));
    g_autoptr(GArray) templates = g_array_new(false, false, sizeof(GwTemplate));
    if (!gw_templates_add(templates, forms->str, skeletons, error))
        return false;
    GwFigure postures[GW_N_POSTURES];
    gw_measure_postures(letter->outline, postures);
    float misfits[2] = {1, 1};
    for (guint i = 0; i < templates->len; i++) {
        const GwTemplate *template = &g_array_index(templates, GwTemplate, i);
        float *misfit = &misfits[template->character != letter->character];
        *misfit = fminf(*misfit, gw_template_misfit(template, postures));
    }
    *evidence += misfits[0] - misfits[1];
    return true;
}

static bool matches_capital(const GwLetter *letter, const GwLetter *capital)
{
    return capital != nullptr &&
           fabsf(gw_box_height(letter->drawn) / gw_box_height(capital->drawn) - 1) < SAME_HEIGHT &&
           fabsf(letter->pen / capital->pen - 1) < SAME_PEN;
}

/* Whether the small letters are, on the whole, capitals in form. */
static bool find_unicase(GwRun all, GwSkeletons *skeletons, bool *is_unicase, GError **error)
{
    const GwLetter *capital = nullptr, *end = all.letters + all.count;
    for (const GwLetter *letter = all.letters; letter < end && capital == nullptr; letter++)
        capital = letter->kind <= GW_KIND_CAPITAL ? letter : nullptr;
    float evidence = 0;
    int witnesses = 0;
    for (const GwLetter *letter = all.letters; letter < end && witnesses < MAX_WITNESSES;
         letter++) {
        if (!gw_is_among(letter->character, TELLING_LETTERS))
            continue;
        witnesses++;
        evidence += letter->kind == GW_KIND_SMALL && matches_capital(letter, capital)
                        ? SAME_SIZE_EVIDENCE
                        : -CAPITAL_DOUBT;
        if (!weigh_form(letter, skeletons, &evidence, error))
            return false;
    }
    *is_unicase = evidence > 0;
    return true;
}

bool gw_letters_measure(GwRun all, GwSkeletons *skeletons, GError **error)
{
    for (GwLetter *letter = all.letters; letter < all.letters + all.count; letter++)
        if (!measure(letter, letter->character, skeletons, error))
            return false;
    bool is_unicase = false;
    if (!find_unicase(all, skeletons, &is_unicase, error))
        return false;
    for (GwLetter *letter = all.letters; is_unicase && letter < all.letters + all.count; letter++)
        if (!measure(letter, g_unichar_toupper(letter->character), skeletons, error))
            return false;
    return true;
}

bool gw_find_small_capitals(const GPtrArray *glyphs, GwSkeletons *skeletons, bool *has_them,
                            GError **error)
{
    *has_them = false;
    g_autoptr(GArray) letters = g_array_new(false, false, sizeof(GwLetter));
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        GwLetter letter = {.outline = glyph->outline, .character = glyph->character};
        if (glyph->outline->len == 0 ||
            !gw_is_among(glyph->character, FLAT_CAPITALS "R" TELLING_LETTERS))
            continue;
        if (!measure(&letter, letter.character, skeletons, error))
            return false;
        if (gw_is_among(letter.character, "gy") && letter.drawn.bottom < -MIN_TAIL)
            return true;
        g_array_append_val(letters, letter);
    }
    return find_unicase((GwRun){(GwLetter *) letters->data, letters->len}, skeletons, has_them,
                        error);
}

static bool take(GwRun *rest, GwRun *run, bool by_row)
{
    *run = (GwRun){rest->letters, 0};
    for (; run->count < rest->count; run->count++) {
        const GwTracedLetter *first = run->letters->traced, *next = run->letters[run->count].traced;
        if (first == nullptr || next == nullptr
                ? first != next
                : first->picture != next->picture || (by_row && first->row != next->row))
            break;
    }
    if (run->count > 0)
        *rest = (GwRun){rest->letters + run->count, rest->count - run->count};
    return run->count > 0;
}

bool gw_run_take_picture(GwRun *rest, GwRun *picture)
{
    return take(rest, picture, false);
}

bool gw_run_take_row(GwRun *rest, GwRun *row)
{
    return take(rest, row, true);
}
