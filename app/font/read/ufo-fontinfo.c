#include "ufo-fontinfo.h"

#include "sfnt-name.h"

constexpr int MAX_ITALIC_ANGLE = 60;
constexpr int USE_TYPO_METRICS = 1 << 7;

static char *read_text(const GwElement *fontinfo, const char *key)
{
    const GwElement *value = gw_dictionary_find(fontinfo, key);
    return value != nullptr ? value->text : nullptr;
}

static int read_within(const GwElement *fontinfo, const char *key, int least, int most,
                       int by_default)
{
    float number = gw_parse_number(read_text(fontinfo, key), NAN);
    return number >= (float) least && number <= (float) most ? (int) lrintf(number) : by_default;
}

static int read_length(const GwElement *fontinfo, const char *key, int by_default)
{
    return read_within(fontinfo, key, -GW_MAX_COORDINATE, GW_MAX_COORDINATE, by_default);
}

static int read_bits(const GwElement *fontinfo, const char *key)
{
    const GwElement *list = gw_dictionary_find(fontinfo, key);
    int bits = 0;
    for (const GwElement *item = list != nullptr ? list->children : nullptr; item != nullptr;
         item = item->next) {
        float bit = gw_parse_number(item->text, NAN);
        if (bit >= 0 && bit < 16)
            bits |= 1 << (int) bit;
    }
    return bits;
}

static GwFontStyle read_style(const GwElement *fontinfo)
{
    const char *name = read_text(fontinfo, "styleMapStyleName");
    if (name == nullptr)
        name = read_text(fontinfo, "styleName");
    g_autofree char *folded = g_ascii_strdown(name != nullptr ? name : "", -1);
    bool leans = strstr(folded, "italic") != nullptr || strstr(folded, "oblique") != nullptr;
    return (g_str_has_prefix(folded, "bold") ? GW_FONT_BOLD : 0) | (leans ? GW_FONT_OBLIQUE : 0);
}

GwFontInfo gw_ufo_read_info(const GwElement *fontinfo)
{
    char *family = read_text(fontinfo, "familyName");
    return (GwFontInfo){
        .family = family != nullptr && gw_family_check(family, nullptr) ? family : "Untitled",
        .designer = read_text(fontinfo, "openTypeNameDesigner"),
        .copyright = read_text(fontinfo, "copyright"),
        .licence = read_text(fontinfo, "openTypeNameLicense"),
        .licence_url = read_text(fontinfo, "openTypeNameLicenseURL"),
        .style = read_style(fontinfo)};
}

static void read_lines(const GwElement *fontinfo, GwFontMetrics *metrics)
{
    int em = metrics->units_per_em;
    int ascender = read_length(fontinfo, "ascender", em * 4 / 5);
    int descender = read_length(fontinfo, "descender", -em / 5);
    int gap = read_length(fontinfo, "openTypeOS2TypoLineGap",
                          CLAMP(em * 6 / 5 - ascender + descender, 0, em));
    metrics->typographic =
        (GwLineMetrics){read_length(fontinfo, "openTypeOS2TypoAscender", ascender),
                        read_length(fontinfo, "openTypeOS2TypoDescender", descender), gap};
    metrics->horizontal =
        (GwLineMetrics){read_length(fontinfo, "openTypeHheaAscender", ascender + gap),
                        read_length(fontinfo, "openTypeHheaDescender", descender),
                        read_length(fontinfo, "openTypeHheaLineGap", 0)};
    metrics->clip_top = MAX(ascender + gap, 0);
    metrics->clip_bottom = MIN(descender, 0);
}

GwFontMetrics gw_ufo_read_metrics(const GwElement *fontinfo, const GPtrArray *glyphs)
{
    int em = read_within(fontinfo, "unitsPerEm", 16, 16384, GW_UNITS_PER_EM);
    float degrees = gw_parse_number(read_text(fontinfo, "italicAngle"), 0);
    GwFontMetrics metrics = {
        .units_per_em = em,
        .cap_height = read_length(fontinfo, "capHeight", em * 7 / 10),
        .x_height = read_length(fontinfo, "xHeight", em / 2),
        .uses_typographic = (read_bits(fontinfo, "openTypeOS2Selection") & USE_TYPO_METRICS) != 0,
        .weight_class = read_within(fontinfo, "openTypeOS2WeightClass", 1, 1000, 400),
        .width_class = read_within(fontinfo, "openTypeOS2WidthClass", 1, 9, 5),
        .embedding = read_bits(fontinfo, "openTypeOS2Type"),
        .slant = fabsf(degrees) <= MAX_ITALIC_ANGLE ? (float) tan(-degrees * G_PI / 180) : 0};
    read_lines(fontinfo, &metrics);
    for (guint i = 0; i < glyphs->len; i++)
        gw_font_metrics_cover(&metrics, glyphs->pdata[i], 0);
    metrics.clip_top =
        read_within(fontinfo, "openTypeOS2WinAscent", 0, G_MAXINT16, metrics.clip_top);
    metrics.clip_bottom =
        -read_within(fontinfo, "openTypeOS2WinDescent", 0, G_MAXINT16, -metrics.clip_bottom);
    return metrics;
}
