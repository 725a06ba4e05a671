#include "patterns.h"

#include "font-error.h"
#include "raster.h"

#include <glib/gi18n-lib.h>

constexpr float FIGURE_WEIGHT = 6.0f;
constexpr float MAX_FIGURE_MISFIT = 2.2f;
constexpr float STRETCH_WEIGHT = 0.9f;
constexpr float STRETCH_SLACK = 0.2f;
constexpr float LOST_PIECE_MISFIT = 0.25f;
constexpr float EXTRA_PIECE_MISFIT = 0.1f;

/* In pixels: enough to keep a dot apart from its stem. */
constexpr int COUNTING_SIDE = 72;

struct GwPatterns {
    GwSkeletons *skeletons;
    GHashTable *by_character;
};

static void free_pattern(gpointer data)
{
    g_array_unref(((GwPattern *) data)->templates);
    g_free(data);
}

GwPatterns *gw_patterns_new(GwSkeletons *skeletons)
{
    GwPatterns patterns = {skeletons,
                           g_hash_table_new_full(nullptr, nullptr, nullptr, free_pattern)};
    return g_memdup2(&patterns, sizeof patterns);
}

void gw_patterns_free(GwPatterns *patterns)
{
    g_hash_table_unref(patterns->by_character);
    g_free(patterns);
}

static int count_pieces(const GwOutline *outline, GwBox box)
{
    float scale = COUNTING_SIDE / gw_box_longer_side(box);
    g_autoptr(GwRaster) raster = gw_raster_new_from_outline(
        outline, (GwPlacement){scale, {-box.left * scale, -box.bottom * scale}}, COUNTING_SIDE,
        COUNTING_SIDE);
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(raster, 0);
    int pieces = 0;
    for (guint i = 0; i < contours->len; i++)
        pieces += gw_contour_area(contours->pdata[i]) > 0;
    return pieces;
}

const GwPattern *gw_patterns_get(GwPatterns *patterns, gunichar character, GError **error)
{
    GwPattern *pattern = g_hash_table_lookup(patterns->by_character, GUINT_TO_POINTER(character));
    if (pattern != nullptr)
        return pattern;
    char text[8] = {};
    g_unichar_to_utf8(character, text);
    g_autoptr(GwGlyph) plain = nullptr;
    g_autoptr(GArray) templates = g_array_new(false, false, sizeof(GwTemplate));
    if (!gw_skeletons_load_glyph(patterns->skeletons, GW_SKELETON_SANS, character, &plain, error) ||
        !gw_templates_add(templates, text, patterns->skeletons, error))
        return nullptr;
    if (plain == nullptr || plain->outline->len == 0) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNLABELLED,
                    _("Glyphwright does not know the character U+%04X. Use another letter."),
                    character);
        return nullptr;
    }
    GwBox box = gw_outline_bounds(plain->outline);
    pattern = g_new(GwPattern, 1);
    *pattern =
        (GwPattern){character, g_steal_pointer(&templates), box, count_pieces(plain->outline, box)};
    g_hash_table_insert(patterns->by_character, GUINT_TO_POINTER(character), pattern);
    return pattern;
}

void gw_shape_measure(const GwOutline *outline, int pieces, GwShape *shape)
{
    gw_measure_postures(outline, shape->postures);
    shape->box = gw_outline_bounds(outline);
    shape->pieces = pieces;
}

/* The padding keeps a serif or a slant from doubling the width of an l. */
static float padded_aspect(GwBox box)
{
    float padding = 0.3f * gw_box_longer_side(box);
    return (gw_box_width(box) + padding) / (gw_box_height(box) + padding);
}

float gw_pattern_measure_stretch(const GwPattern *pattern, GwBox box)
{
    return logf(padded_aspect(box) / padded_aspect(pattern->box));
}

float gw_pattern_misfit(const GwPattern *pattern, const GwShape *shape, float stretch)
{
    float misfit = MAX_FIGURE_MISFIT;
    for (guint i = 0; i < pattern->templates->len; i++) {
        const GwTemplate *template = &g_array_index(pattern->templates, GwTemplate, i);
        misfit = fminf(misfit, FIGURE_WEIGHT * gw_template_misfit(template, shape->postures));
    }
    float distortion = fabsf(gw_pattern_measure_stretch(pattern, shape->box) - stretch);
    misfit += STRETCH_WEIGHT * MAX(0, distortion - STRETCH_SLACK);
    /* Each hand joins the strokes of an ideograph in its own way. */
    int extra =
        gw_character_is_full_width(pattern->character) ? 0 : shape->pieces - pattern->pieces;
    return misfit + (extra < 0 ? LOST_PIECE_MISFIT : EXTRA_PIECE_MISFIT * (float) MIN(extra, 3));
}
