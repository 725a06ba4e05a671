#include "description.h"

#include <string.h>

/* Leaves room for a hash and "-BoldOblique" in PostScript's 63 characters. */
constexpr int MAX_POSTSCRIPT_STEM = 43;

constexpr int CARET_RISE = 1000;

enum {
    SELECTION_ITALIC = 1 << 0,
    SELECTION_BOLD = 1 << 5,
    SELECTION_REGULAR = 1 << 6,
    SELECTION_TYPOGRAPHIC_METRICS = 1 << 7,
    SELECTION_OBLIQUE = 1 << 9,
};

static const struct {
    const char *name, *linking_name;
    int selection;
} styles[GW_N_FONT_STYLES] = {
    {"Regular", "Regular", SELECTION_REGULAR},
    {"Bold", "Bold", SELECTION_BOLD},
    {"Oblique", "Italic", SELECTION_ITALIC | SELECTION_OBLIQUE},
    {"Bold Oblique", "Bold Italic", SELECTION_BOLD | SELECTION_ITALIC | SELECTION_OBLIQUE},
};

const char *gw_font_style_get_name(GwFontStyle style)
{
    return styles[style].name;
}

const char *gw_font_style_get_linking_name(GwFontStyle style)
{
    return styles[style].linking_name;
}

/* Whether putting spaces between the words of @stem, such as "PTSans2", gives @family back. */
static bool spells(const char *stem, const char *family)
{
    g_autoptr(GString) spaced = g_string_new(nullptr);
    for (const char *c = stem; *c != '\0'; c++) {
        bool opens_word =
            c > stem &&
            (g_ascii_isdigit(*c) != g_ascii_isdigit(c[-1]) ||
             (g_ascii_isupper(*c) && (g_ascii_islower(c[-1]) || g_ascii_islower(c[1]))));
        g_string_append_printf(spaced, opens_word ? " %c" : "%c", *c);
    }
    return g_str_equal(spaced->str, family);
}

/* Systems tell fonts apart by this name, so a hash stands in for whatever it loses. */
static char *postscript_family(const char *family)
{
    g_autofree char *plain = g_utf8_normalize(family, -1, G_NORMALIZE_NFKD);
    GString *stem = g_string_new(nullptr);
    for (const char *c = plain; *c != '\0' && stem->len < MAX_POSTSCRIPT_STEM; c++)
        if (g_ascii_isalnum(*c))
            g_string_append_c(stem, *c);
    if (!spells(stem->str, family)) {
        g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, family, -1);
        g_string_append_printf(stem, "%s%.8s", stem->len == 0 ? "Font" : "", hash);
    }
    return g_string_free(stem, false);
}

static void describe_names(GwDescription *description, const GwFontInfo *info)
{
    description->major_version = 1 + (int) (info->revision / 1000);
    description->minor_version = (int) (info->revision % 1000);
    g_autofree char *number =
        g_strdup_printf("%d.%03d", description->major_version, description->minor_version);
    description->version = g_strconcat("Version ", number, nullptr);
    description->style_name =
        info->is_italic ? styles[info->style].linking_name : styles[info->style].name;
    description->full_name = g_strjoin(" ", info->family, description->style_name, nullptr);
    description->postscript_family = postscript_family(info->family);
    GString *postscript_name = g_string_new(description->postscript_family);
    g_string_append_printf(postscript_name, "-%s", description->style_name);
    g_string_replace(postscript_name, " ", "", 0);
    description->postscript_name = g_string_free(postscript_name, false);
    description->unique_name =
        g_strjoin(";", number, GW_VENDOR_ID, description->postscript_name, nullptr);
}

static int of_em(const GwFontMetrics *metrics, float share)
{
    return (int) lrintf(share * (float) metrics->units_per_em);
}

static GwPoint along_slant(float slant, int height)
{
    return (GwPoint){rintf(slant * (float) height), (float) height};
}

static void describe_lengths(GwDescription *description, const GwFont *font)
{
    const GwFontMetrics *metrics = &font->metrics;
    /* Some programs take a font with an angle for its family's italic, so a script that merely
     * leans gives none. */
    float slant =
        (font->info.style & GW_FONT_OBLIQUE) || font->info.is_slanted ? metrics->slant : 0;
    description->italic_angle = 0 - round(atan((double) slant) * 18000 / G_PI) / 100;
    description->caret_run = (int) along_slant(slant, CARET_RISE).x;
    description->caret_rise = description->caret_run != 0 ? CARET_RISE : 1;
    /* One weight of line for all styles, so that it runs on across a bold word. */
    description->line_thickness = of_em(metrics, 0.05f);
    description->underline_position = of_em(metrics, -0.1f);
    description->strikeout_position = of_em(metrics, 0.3f);
    description->script_size =
        (GwPoint){(float) of_em(metrics, 0.65f), (float) of_em(metrics, 0.6f)};
    description->subscript_offset = along_slant(slant, of_em(metrics, -0.075f));
    description->superscript_offset = along_slant(slant, of_em(metrics, 0.35f));
}

/* Renderers flatten the overshoots within these zones at small sizes. They must lie apart. */
static void describe_zones(GwDescription *description, const GwFontMetrics *metrics)
{
    int overshoot = of_em(metrics, 0.015f), *edges = description->zone_edges, count = 0;
    const int bottoms[] = {-overshoot, metrics->x_height, metrics->cap_height};
    for (gsize i = 0; i < G_N_ELEMENTS(bottoms); i++) {
        if (count > 0 && bottoms[i] < edges[count - 1] + overshoot)
            continue;
        edges[count++] = bottoms[i];
        edges[count++] = bottoms[i] + overshoot;
    }
    description->n_zone_edges = count;
}

/* Windows offers a font for a script only if these bits claim it. */
static void describe_scripts(GwDescription *description, const GPtrArray *glyphs)
{
    enum {
        NONE = -1
    };
    static const struct {
        gunichar first, last;
        int unicode_bit, code_page_bit;
    } blocks[] = {
        {0x20, 0x7e, 0, 0},         {0xa0, 0xff, 1, 0},
        {0x100, 0x17f, 2, 1},       {0x11e, 0x11f, 2, 4},
        {0x116, 0x117, 2, 7},       {0x180, 0x24f, 3, NONE},
        {0x250, 0x2af, 4, NONE},    {0x2b0, 0x2ff, 5, NONE},
        {0x300, 0x36f, 6, NONE},    {0x370, 0x3ff, 7, 3},
        {0x400, 0x52f, 9, 2},       {0x530, 0x58f, 10, NONE},
        {0x590, 0x5ff, 11, 5},      {0x600, 0x6ff, 13, 6},
        {0xe00, 0xe7f, 24, 16},     {0x10a0, 0x10ff, 26, NONE},
        {0x1e00, 0x1eff, 29, NONE}, {0x1ea0, 0x1ef9, 29, 8},
        {0x1f00, 0x1fff, 30, NONE}, {0x2000, 0x206f, 31, NONE},
        {0x20a0, 0x20cf, 33, NONE}, {0x2100, 0x214f, 35, NONE},
        {0x2190, 0x21ff, 37, NONE}, {0x2200, 0x22ff, 38, NONE},
        {0x3000, 0x303f, 48, NONE}, {0x3040, 0x309f, 49, 17},
        {0x30a0, 0x30ff, 50, 17},   {0x4e00, 0x9fff, 59, 18},
        {0xac00, 0xd7af, 56, 19},   {0xe000, 0xf8ff, 60, NONE},
        {0xff00, 0xffef, 68, NONE}, {0x10000, 0x10ffff, 57, NONE},
    };
    for (guint i = 0; i < glyphs->len; i++) {
        gunichar character = ((const GwGlyph *) glyphs->pdata[i])->character;
        for (gsize b = 0; b < G_N_ELEMENTS(blocks); b++) {
            if (character < blocks[b].first || character > blocks[b].last)
                continue;
            int bit = blocks[b].unicode_bit;
            description->unicode_ranges[bit / 32] |= 1U << bit % 32;
            if (blocks[b].code_page_bit != NONE)
                description->code_pages |= 1U << blocks[b].code_page_bit;
        }
    }
}

/* How many different advances there are besides zero, counting no further than three. */
static guint count_advances(const GPtrArray *glyphs)
{
    float seen[3] = {};
    guint count = 0;
    for (guint i = 0; i < glyphs->len && count < G_N_ELEMENTS(seen); i++) {
        float advance = ((const GwGlyph *) glyphs->pdata[i])->advance;
        if (advance != 0 && advance != seen[0] && advance != seen[1])
            seen[count++] = advance;
    }
    return count;
}

static void describe_pitch(GwDescription *description, const GwFont *font)
{
    guint n_advances = count_advances(font->glyphs);
    description->is_fixed_pitch = font->metrics.is_monospaced || n_advances == 1;
    /* PANOSE also counts a font of Han and a space as being of one width. */
    if (description->is_fixed_pitch || n_advances == 2) {
        description->panose[0] = 2; /* a text face */
        description->panose[3] = 9; /* monospaced */
    }
}

GwDescription *gw_description_new(const GwFont *font)
{
    GwDescription *description = g_new0(GwDescription, 1);
    describe_names(description, &font->info);
    describe_lengths(description, font);
    describe_zones(description, &font->metrics);
    describe_scripts(description, font->glyphs);
    description->selection = styles[font->info.style].selection |
                             (font->metrics.uses_typographic ? SELECTION_TYPOGRAPHIC_METRICS : 0);
    if (font->info.is_italic)
        description->selection &= ~SELECTION_OBLIQUE;
    describe_pitch(description, font);
    return description;
}

void gw_description_free(GwDescription *description)
{
    g_free(description->full_name);
    g_free(description->unique_name);
    g_free(description->version);
    g_free(description->postscript_family);
    g_free(description->postscript_name);
    g_free(description);
}
