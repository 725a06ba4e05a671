#include "framing.h"

#include "baselines.h"
#include "exported-page.h"
#include "pen.h"
#include "scales.h"
#include "spacing.h"
#include "tracking.h"
#include "x-height.h"

/* A font's other glyphs add little to what these say of its proportions. */
constexpr int MAX_EXAMPLES = 96;

static void add_examples(GArray *letters, const GPtrArray *glyphs, bool full_width)
{
    for (guint i = 0; i < glyphs->len && letters->len < MAX_EXAMPLES; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        GwLetter letter = {nullptr, glyph->outline, glyph->character};
        if (g_unichar_isalnum(glyph->character) && glyph->outline->len > 0 &&
            gw_character_is_full_width(glyph->character) == full_width)
            g_array_append_val(letters, letter);
    }
}

/* A proportional glyph has no advance until it is spaced. */
static GwGlyph *make_glyph(const GwLetter *letter)
{
    GwOutline *outline = g_array_copy((GwOutline *) letter->outline);
    float left = gw_box_centre(letter->usual).x - gw_box_centre(letter->drawn).x * letter->scale;
    /* A baseline that was dragged far away must not take the letter out of a font's range. */
    float reach = GW_UNITS_PER_EM / letter->scale;
    float baseline =
        CLAMP(letter->baseline, letter->drawn.bottom - reach, letter->drawn.top + reach);
    gw_outline_place(outline, (GwPlacement){letter->scale, {left, -baseline * letter->scale}});
    return gw_glyph_new(letter->character, GW_ORIGIN_PICTURE, outline,
                        gw_character_is_full_width(letter->character) ? GW_UNITS_PER_EM : 0);
}

static void space_glyphs(GwRun all, const GPtrArray *glyphs)
{
    GwSpacing spacing = gw_spacing_measure(glyphs);
    g_autoptr(GPtrArray) spaced = g_ptr_array_new();
    bool has_font = false;
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        has_font |=
            glyph->origin == GW_ORIGIN_FONT && !gw_character_is_full_width(glyph->character);
        if (glyph->origin == GW_ORIGIN_PICTURE && glyph->advance == 0) {
            gw_spacing_apply(&spacing, glyph);
            g_ptr_array_add(spaced, glyph);
        }
    }
    /* A font's own spacing is the better guide. */
    float tracking = has_font ? 0 : gw_measure_tracking(all, spaced);
    for (guint i = 0; i < spaced->len; i++) {
        GwGlyph *glyph = spaced->pdata[i];
        float extra = glyph->advance > 0 ? MAX(tracking, -glyph->advance / 3) : 0;
        gw_outline_place(glyph->outline, (GwPlacement){1, {extra / 2, 0}});
        glyph->advance += extra;
    }
}

/* Ideographs are sized by the em and all else by the cap height, so each are framed apart. */
static bool frame(const GPtrArray *traced, bool full_width, GwSkeletons *skeletons,
                  GPtrArray *glyphs, GError **error)
{
    if (traced->len == 0)
        return true;
    g_autoptr(GArray) letters = g_array_new(false, false, sizeof(GwLetter));
    add_examples(letters, glyphs, full_width);
    for (guint i = 0; i < traced->len; i++) {
        const GwTracedLetter *letter = traced->pdata[i];
        g_array_append_val(letters, ((GwLetter){letter, letter->outline, letter->character}));
    }
    GwRun all = {(GwLetter *) letters->data, letters->len};
    if (!gw_letters_measure(all, skeletons, error))
        return false;
    gw_choose_scales(all);
    gw_align_letters(all);
    if (!full_width)
        gw_even_sizes(all);
    gw_apply_x_heights(all);
    gw_seat_letters(all);

    float pen_scale = gw_find_pen_scale(all);
    for (guint i = 0; i < all.count; i++) {
        if (all.letters[i].traced == nullptr || all.letters[i].traced->is_spare)
            continue;
        GwGlyph *glyph = make_glyph(&all.letters[i]);
        gw_restore_pen(glyph, all.letters[i].scale / pen_scale);
        g_ptr_array_add(glyphs, glyph);
    }
    gw_glyph_array_sort(glyphs);
    if (!full_width)
        space_glyphs(all, glyphs);
    return true;
}

static bool is_alone(const GArray *letters, guint index)
{
    const GwTracedLetter *letter = &g_array_index(letters, GwTracedLetter, index);
    return (index == 0 || letter[-1].picture != letter->picture) &&
           (index + 1 == letters->len || letter[1].picture != letter->picture);
}

bool gw_frame_traced_letters(const GArray *letters, GwSkeletons *skeletons, GPtrArray *glyphs,
                             GError **error)
{
    g_autoptr(GPtrArray) proportional = g_ptr_array_new();
    g_autoptr(GPtrArray) full_width = g_ptr_array_new();
    for (guint i = 0; i < letters->len; i++) {
        GwTracedLetter *letter = &g_array_index(letters, GwTracedLetter, i);
        g_autoptr(GwGlyph) restored = is_alone(letters, i) && isnan(letter->baseline)
                                          ? gw_exported_page_restore(letter)
                                          : nullptr;
        if (restored == nullptr)
            g_ptr_array_add(
                gw_character_is_full_width(letter->character) ? full_width : proportional, letter);
        else if (!letter->is_spare)
            g_ptr_array_add(glyphs, g_steal_pointer(&restored));
    }
    gw_glyph_array_sort(glyphs);
    return frame(full_width, true, skeletons, glyphs, error) &&
           frame(proportional, false, skeletons, glyphs, error);
}
