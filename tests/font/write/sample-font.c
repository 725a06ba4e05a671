#include "sample-font.h"

#include "companion.h"
#include "face.h"

constexpr gunichar ACUTE = 0x301;
constexpr int X_HEIGHT = 525;

char *gw_sample_path(const char *postscript_name)
{
    g_autofree char *query =
        g_strconcat("fc-match --format=%{file} :postscriptname=", postscript_name, nullptr);
    char *path = nullptr;
    g_assert_true(g_spawn_command_line_sync(query, &path, nullptr, nullptr, nullptr));
    return path;
}

static void set_anchors(GwGlyph *glyph)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    float middle = gw_box_centre(box).x;
    bool is_mark = g_unichar_ismark(glyph->character);
    if (!is_mark && !g_unichar_isalpha(glyph->character))
        return;
    if (!is_mark || box.top > 0)
        glyph->anchors[GW_ANCHOR_TOP] = (GwAnchor){true, {middle, is_mark ? X_HEIGHT : box.top}};
    if (!is_mark || box.top <= 0)
        glyph->anchors[GW_ANCHOR_BOTTOM] = (GwAnchor){true, {middle, 0}};
}

static void compose(GPtrArray *glyphs, gunichar accented, gunichar base)
{
    GwGlyph *glyph = gw_glyph_array_search(glyphs, accented);
    const GwGlyph *letter = gw_glyph_array_search(glyphs, base);
    const GwGlyph *mark = gw_glyph_array_search(glyphs, ACUTE);
    if (glyph == nullptr || letter == nullptr || mark == nullptr)
        return;
    glyph->n_components = 2;
    glyph->components[0] = (GwComponent){base};
    glyph->components[1] = (GwComponent){
        ACUTE, gw_point_sub(letter->anchors[GW_ANCHOR_TOP].at, mark->anchors[GW_ANCHOR_TOP].at)};
}

static guint add_class(GPtrArray *classes, const GPtrArray *glyphs, const gunichar *members)
{
    GArray *class = g_array_new(false, false, sizeof(gunichar));
    for (; *members != 0; members++)
        if (gw_glyph_array_search(glyphs, *members) != nullptr)
            g_array_append_val(class, *members);
    g_ptr_array_add(classes, class);
    return class->len;
}

static GwKerning *kern(const GPtrArray *glyphs)
{
    static const GwKernPair pairs[] = {{0, 0, -70}, {1, 1, -60}, {1, 2, -90}};
    g_autoptr(GwKerning) kerning = gw_kerning_new();
    if (!add_class(kerning->firsts, glyphs, U"AÁ") || !add_class(kerning->firsts, glyphs, U"TV") ||
        !add_class(kerning->seconds, glyphs, U"V") || !add_class(kerning->seconds, glyphs, U"AÁ") ||
        !add_class(kerning->seconds, glyphs, U"aoá"))
        return gw_kerning_new();
    g_array_append_vals(kerning->pairs, pairs, G_N_ELEMENTS(pairs));
    return g_steal_pointer(&kerning);
}

GwFont *gw_sample_font_new(const char *path, const char *text, const GwFontInfo *info,
                           int units_per_em)
{
    g_autoptr(GwFace) face = gw_face_open(path, 0, nullptr);
    g_assert_nonnull(face);
    GPtrArray *glyphs = gw_glyph_array_new();
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        GwGlyph *glyph = gw_face_load_glyph(face, g_utf8_get_char(text));
        if (glyph == nullptr)
            continue;
        set_anchors(glyph);
        g_ptr_array_add(glyphs, glyph);
    }
    gw_glyph_array_sort(glyphs);
    compose(glyphs, U'Á', 'A');
    compose(glyphs, U'á', 'a');

    GwFontMetrics metrics = gw_font_metrics_measure(glyphs);
    metrics.units_per_em = units_per_em;
    metrics.weight_class = info->style & GW_FONT_BOLD ? 700 : 400;
    if (info->style & GW_FONT_OBLIQUE) {
        gw_glyphs_slant(glyphs);
        metrics.slant = GW_OBLIQUE_SLANT;
    }
    return gw_font_new(info, &metrics, (float) units_per_em / GW_UNITS_PER_EM, glyphs,
                       kern(glyphs));
}
