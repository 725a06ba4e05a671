#include "pen.h"

#include "figure.h"
#include "offset.h"
#include "samples.h"
#include "unite.h"

/* There was one pen if this share of the letters are within this ratio of the median. */
constexpr float ONE_PEN_SHARE = 0.8f;
constexpr float ONE_PEN_RATIO = 1.15f;

/* A smaller change of weight does not show, and a larger was not made with one pen. */
constexpr float MIN_RATIO = 1.1f;
constexpr float MAX_RATIO = 1.8f;

/* Of its width, the most that each side of a stroke loses. */
constexpr float MAX_STROKE_SHARE = 0.22f;

/* Swelling takes time by the square of this. */
constexpr int MAX_SEGMENTS = 400;

float gw_find_pen_scale(GwRun all)
{
    g_autoptr(GArray) pens = gw_samples_new();
    GArray *scales = gw_samples_new(), *capitals = gw_samples_new();
    for (const GwLetter *letter = all.letters; letter < all.letters + all.count; letter++) {
        if (letter->traced == nullptr || letter->kind == GW_KIND_SIGN)
            continue;
        gw_samples_add(pens, letter->pen);
        gw_samples_add(letter->kind <= GW_KIND_CAPITAL ? capitals : scales, letter->scale);
    }
    float scale = gw_samples_take_median(capitals, gw_samples_take_median(scales, NAN));
    float pen = gw_samples_take_median(g_array_copy(pens), NAN), alike = 0;
    for (guint i = 0; i < pens->len; i++)
        alike += fabsf(logf(g_array_index(pens, float, i) / pen)) < logf(ONE_PEN_RATIO) ? 1 : 0;
    return alike >= ONE_PEN_SHARE * (float) pens->len ? scale : NAN;
}

/* Moves each edge out by @amount, which may be negative. */
static GwOutline *swell(GwOutline *outline, float amount)
{
    g_autoptr(GwPath) path = gw_path_new_from_outline(outline);
    gw_path_swell(path, &(GwSwelling){{amount, amount}, MAX_STROKE_SHARE});
    gw_path_store(path, outline);
    return gw_outline_unite(outline);
}

void gw_restore_pen(GwGlyph *glyph, float enlargement)
{
    float ratio = MAX(enlargement, 1 / enlargement);
    if (!(ratio > MIN_RATIO && ratio < MAX_RATIO) || glyph->outline->len > MAX_SEGMENTS)
        return;
    g_autoptr(GwOutline) drawn = glyph->outline;
    GwBox box = gw_outline_bounds(drawn);
    float amount = gw_outline_pen_width(drawn) * (1 / enlargement - 1) / 2;
    /* Shrunk first by as much as it will grow, so that it keeps its heights. */
    float scale = g_unichar_isalnum(glyph->character) && gw_box_height(box) > 10 * fabsf(amount)
                      ? 1 - 2 * amount / gw_box_height(box)
                      : 1;
    gw_outline_place(drawn, (GwPlacement){scale, gw_point_scale(gw_box_centre(box), 1 - scale)});
    glyph->outline = swell(drawn, amount);
}
