#include "x-height.h"

#include "diacritics.h"
#include "samples.h"

#define SMALL_LETTERS "acemnorsuvwxzαεικνοπστυωавгежзиклмнопстхчшыьэюя"

/* Of a font that has no small letter to show it, and as a share of a letter with a stem or tail. */
constexpr float USUAL_X_HEIGHT = 515.0f;
constexpr float USUAL_SHARE = 0.7f;

/* A line that was dragged far away must not take a letter out of a font's range. */
constexpr float MAX_RATIO = 2.0f;

static float get_given(const GwLetter *letter)
{
    return letter->traced != nullptr ? letter->traced->x_height : 0;
}

/* Letters that were left alone are the better guide. */
static float find_font_x_height(GwRun all)
{
    GArray *free = gw_samples_new(), *given = gw_samples_new();
    for (const GwLetter *letter = all.letters; letter < all.letters + all.count; letter++)
        if (gw_is_among(letter->character, SMALL_LETTERS))
            gw_samples_add(get_given(letter) > 0 ? given : free, gw_letter_height(letter));
    return gw_samples_take_median(free, gw_samples_take_median(given, USUAL_X_HEIGHT));
}

void gw_apply_x_heights(GwRun all)
{
    float x_height = find_font_x_height(all);
    for (GwLetter *letter = all.letters; letter < all.letters + all.count; letter++)
        if (get_given(letter) > 0 && g_unichar_islower(letter->character))
            letter->scale = CLAMP(x_height / get_given(letter), letter->scale / MAX_RATIO,
                                  letter->scale * MAX_RATIO);
}

float gw_frame_find_x_height(const GwLabelledBox *row, guint count)
{
    GArray *small = gw_samples_new(), *others = gw_samples_new();
    for (guint i = 0; i < count; i++) {
        if (gw_is_among(row[i].character, SMALL_LETTERS))
            gw_samples_add(small, gw_box_height(row[i].box));
        else if (g_unichar_islower(row[i].character))
            gw_samples_add(others, USUAL_SHARE * gw_box_height(row[i].box));
    }
    return gw_samples_take_median(small, gw_samples_take_median(others, 0));
}
