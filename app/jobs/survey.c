#include "survey.h"

#include "font-error.h"
#include "import.h"

#include <glib/gi18n-lib.h>

GwPicture *gw_source_open_picture(const GwSource *source, GError **error)
{
    g_autoptr(GwScene) scene = gw_scene_new(source->bytes, error);
    return scene != nullptr ? gw_picture_new(scene) : nullptr;
}

static GwFinding *find_character(GwFinder *finder, const GwPicture *picture, gunichar character,
                                 GError **error)
{
    char text[8] = {};
    g_unichar_to_utf8(character, text);
    return gw_find_layout(finder, picture, text, error);
}

static bool is_convincing(const GwFinding *finding)
{
    return !finding->has_failed && finding->misfit < GW_GOOD_MISFIT;
}

/* 7.png is a seven, unless it looks like something else and its neighbours are numbered. */
static GwFinding *survey_figure(GwFinder *finder, const GwPicture *picture, gunichar figure,
                                bool is_among_numbered, GError **error)
{
    g_autoptr(GwFinding) named = find_character(finder, picture, figure, error);
    if (named == nullptr || is_convincing(named))
        return g_steal_pointer(&named);
    g_autoptr(GwFinding) guessed = gw_find_layout(finder, picture, nullptr, error);
    if (guessed == nullptr || named->has_failed)
        return g_steal_pointer(&guessed);
    g_autofree char *seen = gw_layout_get_text(guessed->layout);
    if (guessed->has_failed || g_utf8_strlen(seen, -1) != 1 || g_utf8_get_char(seen) == figure)
        return g_steal_pointer(&named);
    if (is_among_numbered)
        return g_steal_pointer(&guessed);
    named->doubt =
        g_strdup_printf(_("By its name it shows a figure, but it looks like “%s”. If the "
                          "name only numbers it, give its text."),
                        seen);
    return g_steal_pointer(&named);
}

/* Some programs name a letter by its decimal code, as 33.png for "!". */
static GwFinding *survey_unnamed(GwFinder *finder, const GwPicture *picture, int number,
                                 GError **error)
{
    g_autoptr(GwFinding) coded = number > ' ' && g_unichar_validate(number)
                                     ? find_character(finder, picture, number, nullptr)
                                     : nullptr;
    if (coded == nullptr || !is_convincing(coded))
        return gw_find_layout(finder, picture, nullptr, error);
    gw_layout_letter(coded->layout, 0)->is_guess = true;
    return g_steal_pointer(&coded);
}

static GwFinding *survey_unreviewed(GwFinder *finder, const GwSource *source,
                                    const GwPicture *picture, bool is_among_numbered,
                                    GError **error)
{
    if (source->text != nullptr)
        return gw_find_layout(finder, picture, source->text, error);
    gunichar character = gw_source_get_character(source);
    int number = gw_source_get_number(source);
    if (character == 0)
        return survey_unnamed(finder, picture, number, error);
    return number >= 0 ? survey_figure(finder, picture, character, is_among_numbered, error)
                       : find_character(finder, picture, character, error);
}

GwFinding *gw_survey_source(GwFinder *finder, const GwSource *source, const GwPicture *picture,
                            bool is_among_numbered, GError **error)
{
    if (source->layout != nullptr) {
        GwFinding reviewed = {gw_layout_parse(source->layout, error)};
        return reviewed.layout != nullptr ? g_memdup2(&reviewed, sizeof reviewed) : nullptr;
    }
    g_autoptr(GError) cause = nullptr;
    GwFinding *finding = survey_unreviewed(finder, source, picture, is_among_numbered, &cause);
    const char *caveat = gw_scene_get_caveat(picture->scene);
    if (caveat != nullptr && finding != nullptr) {
        g_autofree char *doubt = finding->doubt;
        finding->doubt = g_strjoin(" ", caveat, doubt, nullptr);
    } else if (caveat != nullptr && g_error_matches(cause, GW_FONT_ERROR, GW_FONT_ERROR_BLANK)) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK, caveat);
    } else if (cause != nullptr) {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    return finding;
}

GwReview *gw_review_source(const GwSource *source, int preview_side, GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(GwFinder) finder = gw_finder_new(cancellable);
    g_autoptr(GwPicture) picture = gw_source_open_picture(source, error);
    g_autoptr(GwFinding) finding =
        picture != nullptr ? gw_survey_source(finder, source, picture, false, error) : nullptr;
    if (finding == nullptr) {
        g_prefix_error(error, "%s: ", source->name);
        return nullptr;
    }
    cairo_surface_t *preview =
        gw_picture_draw_preview(picture, finding->layout->tilt, preview_side);
    GwReview review = {g_steal_pointer(&finding->layout), preview,
                       g_steal_pointer(&finding->doubt)};
    return g_memdup2(&review, sizeof review);
}

void gw_review_free(GwReview *review)
{
    g_clear_pointer(&review->layout, gw_layout_free);
    g_clear_pointer(&review->preview, cairo_surface_destroy);
    g_free(review->doubt);
    g_free(review);
}
