#include "scenes.h"

constexpr float MARGIN = 12.0f;
constexpr float FITTED_HEIGHT = 100.0f;
constexpr float CANVAS_HEIGHT = 1500.0f;
constexpr float CANVAS_BASELINE = 450.0f;

static void clear_letter(gpointer letter)
{
    g_array_unref((GwOutline *) ((GwTracedLetter *) letter)->outline);
}

GArray *letters_new()
{
    GArray *letters = g_array_new(false, false, sizeof(GwTracedLetter));
    g_array_set_clear_func(letters, clear_letter);
    return letters;
}

static void add_letter(GArray *letters, const GwGlyph *glyph, GwPlacement placement, guint picture,
                       guint row, float canvas_height)
{
    GwOutline *outline = g_array_copy(glyph->outline);
    gw_outline_place(outline, placement);
    GwTracedLetter letter = {glyph->character, outline, picture, row, canvas_height, NAN};
    g_array_append_val(letters, letter);
}

static GwPlacement place(const GwGlyph *glyph, Setting setting, float left, float phase)
{
    float rise = setting.is_boxed
                     ? CANVAS_HEIGHT / 2 - gw_box_centre(gw_outline_bounds(glyph->outline)).y
                     : CANVAS_BASELINE;
    GwPoint offset = {left, rise + setting.waver * sinf(2.4f * phase)};
    return (GwPlacement){setting.scale, gw_point_scale(offset, setting.scale)};
}

void add_row(GArray *letters, const GPtrArray *glyphs, Setting setting)
{
    guint row = letters->len;
    guint picture =
        setting.is_next_row ? g_array_index(letters, GwTracedLetter, row - 1).picture : row;
    float left = 0;
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        add_letter(letters, glyph, place(glyph, setting, left, (float) i), picture, row,
                   CANVAS_HEIGHT * setting.scale);
        left += glyph->advance + setting.tracking;
    }
}

void add_crops(GArray *letters, const GPtrArray *glyphs, float scale)
{
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        GwBox box = gw_outline_bounds(glyph->outline);
        float own = scale > 0 ? scale : FITTED_HEIGHT / gw_box_height(box);
        GwPlacement placement = {own, {MARGIN - own * box.left, MARGIN - own * box.bottom}};
        add_letter(letters, glyph, placement, letters->len, 0,
                   rintf(own * gw_box_height(box)) + 2 * MARGIN);
    }
}

void add_canvases(GArray *letters, const GPtrArray *glyphs, Setting setting)
{
    for (guint i = 0; i < glyphs->len; i++)
        add_letter(letters, glyphs->pdata[i], place(glyphs->pdata[i], setting, 0, (float) i),
                   letters->len, 0, CANVAS_HEIGHT * setting.scale);
}

GPtrArray *load_text(GwSkeletons *skeletons, GwSkeletonStyle style, const char *text)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        g_ptr_array_add(glyphs, nullptr);
        g_assert_true(gw_skeletons_load_glyph(skeletons, style, g_utf8_get_char(c),
                                              (GwGlyph **) &glyphs->pdata[glyphs->len - 1],
                                              nullptr));
    }
    return glyphs;
}
