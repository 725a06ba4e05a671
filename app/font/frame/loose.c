#include "framing.h"

#include "samples.h"

/* In font units: how far a skeleton letter may be from a guide line and still be on it. */
#define ON_LINE 45.0f
#define SKELETON_X_HEIGHT 530.0f

/* Pen widths must agree this much better before pictures count as scaled one by one. */
#define PEN_EVIDENCE 1.2f

typedef struct {
    gunichar character;
    const GwPicture *picture;
    GwBox drawn, usual;
    float own_scale; /* that would make it the skeleton's size */
    float scale;
} Letter;

static gboolean is_on(float height, float line)
{
    return fabsf(height - line) < ON_LINE;
}

static gboolean sits_on_baseline(const Letter *letter)
{
    return is_on(letter->usual.bottom, 0);
}

/* Capitals vary least from font to font, then other tall letters, then the rest. */
static int trust(const Letter *letter)
{
    if (!g_unichar_isalnum(letter->character))
        return 0;
    if (!sits_on_baseline(letter) || letter->usual.top < GW_CAP_HEIGHT - ON_LINE)
        return 1;
    return g_unichar_isupper(letter->character) ? 3 : 2;
}

static float shared_scale(const Letter *letters, guint count)
{
    int most = 0;
    for (guint i = 0; i < count; i++)
        most = MAX(most, trust(&letters[i]));
    GArray *scales = gw_samples_new();
    for (guint i = 0; i < count; i++)
        if (trust(&letters[i]) == most)
            gw_samples_add(scales, letters[i].own_scale);
    return gw_samples_take_median(scales, 1);
}

static float pen_spread(const Letter *letters, guint count, float scale)
{
    float thinnest = INFINITY, thickest = 0;
    for (guint i = 0; i < count; i++) {
        float pen = letters[i].picture->stroke_width * (scale > 0 ? scale : letters[i].own_scale);
        thinnest = trust(&letters[i]) > 0 ? MIN(thinnest, pen) : thinnest;
        thickest = trust(&letters[i]) > 0 ? MAX(thickest, pen) : thickest;
    }
    return thickest / thinnest;
}

static gboolean is_plausible(const Letter *letter, float scale)
{
    float size = scale / letter->own_scale;
    if (trust(letter) == 3)
        return size > 0.8f && size < 1.25f;
    return size > 0.45f && size < (trust(letter) == 0 ? 2.5f : 1.5f);
}

/* Returns whether the pictures share one scale. */
static gboolean choose_scales(Letter *letters, guint count)
{
    float scale = shared_scale(letters, count);
    gboolean shared =
        pen_spread(letters, count, scale) <= PEN_EVIDENCE * pen_spread(letters, count, 0);
    gboolean all_shared = shared;
    for (guint i = 0; i < count; i++) {
        gboolean fits = shared && is_plausible(&letters[i], scale);
        letters[i].scale = fits ? scale : letters[i].own_scale;
        all_shared &= fits;
    }
    return all_shared;
}

/* On canvases of one size, letters keep the baseline they were drawn on, unless the artist
 * centred each. Returns its height in the pictures, or NAN. */
static float find_canvas_baseline(const Letter *letters, guint count)
{
    GArray *bottoms = gw_samples_new();
    for (guint i = 0; i < count; i++) {
        float bottom = letters[i].drawn.bottom - letters[i].usual.bottom / letters[i].scale;
        if (sits_on_baseline(&letters[i]))
            gw_samples_add(bottoms, bottom);
    }
    float baseline = gw_samples_take_median(bottoms, NAN);
    for (guint i = 0; i < count; i++) {
        const Letter *letter = &letters[i];
        float bottom = (letter->drawn.bottom - baseline) * letter->scale;
        gboolean agrees = sits_on_baseline(letter)   ? is_on(bottom, 0)
                          : letter->usual.bottom < 0 ? bottom < 0.5f * letter->usual.bottom
                                                     : bottom > 0.5f * letter->usual.bottom;
        if (!agrees || letter->picture->height != letters[0].picture->height)
            return NAN;
    }
    return baseline;
}

static float find_x_height(const Letter *letters, guint count)
{
    GArray *tops = gw_samples_new();
    for (guint i = 0; i < count; i++) {
        const Letter *letter = &letters[i];
        float top = gw_box_height(letter->drawn) * letter->scale + letter->usual.bottom;
        if (sits_on_baseline(letter) && is_on(letter->usual.top, SKELETON_X_HEIGHT))
            gw_samples_add(tops, top);
    }
    return gw_samples_take_median(tops, NAN);
}

/* The height of a letter without the ear that a g may have on its right. */
static float body_height(const Letter *letter)
{
    const GwOutline *outline = letter->picture->outline;
    float top = letter->drawn.bottom + 0.85f * gw_box_height(letter->drawn);
    for (guint i = 0; i < outline->len; i++) {
        GwPoint point = gw_outline_segment(outline, i)->end;
        if (point.x < letter->drawn.left + 0.65f * gw_box_width(letter->drawn))
            top = MAX(top, point.y);
    }
    return (top - letter->drawn.bottom) * letter->scale;
}

/* Where the bottom of a letter that was cropped apart belongs. */
static float guess_bottom(const Letter *letter, float x_height)
{
    GwBox usual = letter->usual;
    float height = gw_box_height(letter->drawn) * letter->scale;
    if (sits_on_baseline(letter))
        return usual.bottom;
    if (usual.bottom > 0)
        return gw_box_centre(usual).y - height / 2;
    if (g_unichar_isupper(letter->character))
        return MIN(0, usual.top - height);
    if (is_on(usual.top, SKELETON_X_HEIGHT) && !isnan(x_height))
        return MIN(0, x_height - (letter->character == 'g' ? body_height(letter) : height));
    return usual.bottom * height / gw_box_height(usual);
}

static Letter measure(GwLooseLetter loose)
{
    Letter letter = {loose.skeleton->character, loose.picture,
                     gw_outline_bounds(loose.picture->outline),
                     gw_outline_bounds(loose.skeleton->outline)};
    /* Heights are the steadier measure, but say nothing of a dash or of 一. */
    gboolean is_flat = gw_box_width(letter.usual) > 2 * gw_box_height(letter.usual);
    letter.own_scale = is_flat ? gw_box_width(letter.usual) / MAX(gw_box_width(letter.drawn), 1)
                               : gw_box_height(letter.usual) / MAX(gw_box_height(letter.drawn), 1);
    /* A long scribble named after a letter must still fit a font's coordinates. */
    float longest = MAX(gw_box_width(letter.drawn), gw_box_height(letter.drawn));
    letter.own_scale = MIN(letter.own_scale, 4 * GW_UNITS_PER_EM / MAX(longest, 1));
    return letter;
}

void gw_frame_letters(const GArray *loose, GPtrArray *glyphs)
{
    guint count = loose->len;
    g_autofree Letter *letters = g_new(Letter, count);
    for (guint i = 0; i < count; i++)
        letters[i] = measure(g_array_index(loose, GwLooseLetter, i));
    float baseline = choose_scales(letters, count) ? find_canvas_baseline(letters, count) : NAN;
    float x_height = find_x_height(letters, count);

    for (guint i = 0; i < count; i++) {
        const Letter *letter = &letters[i];
        GwPoint offset = gw_point_sub(gw_box_centre(letter->usual),
                                      gw_point_scale(gw_box_centre(letter->drawn), letter->scale));
        if (!gw_character_is_full_width(letter->character))
            offset.y = isnan(baseline)
                           ? guess_bottom(letter, x_height) - letter->drawn.bottom * letter->scale
                           : -baseline * letter->scale;
        GwOutline *outline = g_array_copy(letter->picture->outline);
        gw_outline_place(outline, (GwPlacement){letter->scale, offset});
        g_ptr_array_add(
            glyphs, gw_glyph_new(letter->character, GW_ORIGIN_PICTURE, outline, GW_UNITS_PER_EM));
    }
}
