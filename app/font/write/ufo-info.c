#include "ufo-info.h"

#include "description.h"
#include "plist.h"

/* Compilers take the bits for italic, bold and regular from the style's name. */
constexpr int STYLE_MAP_BITS = 0x61;

static void put_bits(GwPlist *plist, const char *key, const guint32 *words, guint n_words)
{
    gw_plist_open(plist, key, GW_PLIST_ARRAY);
    for (guint bit = 0; bit < 32 * n_words; bit++)
        if (words[bit / 32] >> bit % 32 & 1)
            gw_plist_put_number(plist, nullptr, bit);
    gw_plist_close(plist);
}

static void put_name_record(GwPlist *plist, int id, const char *text)
{
    gw_plist_open(plist, nullptr, GW_PLIST_DICT);
    gw_plist_put_number(plist, "nameID", id);
    gw_plist_put_number(plist, "platformID", 3);
    gw_plist_put_number(plist, "encodingID", 1);
    gw_plist_put_number(plist, "languageID", 0x409);
    gw_plist_put_string(plist, "string", text);
    gw_plist_close(plist);
}

/* fontmake copies the preferred family into CFF, and fails unless it is ASCII. So it gets a
 * stand-in there, and records that put the true name back where people see it. */
static void put_ascii_stand_in(GwPlist *plist, const GwFontInfo *info,
                               const GwDescription *description)
{
    gw_plist_put_string(plist, "openTypeNamePreferredFamilyName", description->postscript_family);
    gw_plist_open(plist, "openTypeNameRecords", GW_PLIST_ARRAY);
    put_name_record(plist, 4, description->full_name);
    put_name_record(plist, 16, info->family);
    gw_plist_close(plist);
}

static void put_names(GwPlist *plist, const GwFontInfo *info, const GwDescription *description)
{
    g_autofree char *linking_name =
        g_ascii_strdown(gw_font_style_get_linking_name(info->style), -1);
    gw_plist_put_string(plist, "familyName", info->family);
    gw_plist_put_string(plist, "styleName", description->style_name);
    gw_plist_put_string(plist, "styleMapFamilyName", info->family);
    gw_plist_put_string(plist, "styleMapStyleName", linking_name);
    gw_plist_put_number(plist, "versionMajor", description->major_version);
    gw_plist_put_number(plist, "versionMinor", description->minor_version);
    gw_plist_put_string(plist, "copyright", info->copyright);
    gw_plist_put_string(plist, "openTypeNameDesigner", info->designer);
    gw_plist_put_string(plist, "openTypeNameLicense", info->licence);
    gw_plist_put_string(plist, "openTypeNameLicenseURL", info->licence_url);
    gw_plist_put_string(plist, "postscriptFontName", description->postscript_name);
    gw_plist_put_string(plist, "postscriptFullName", description->postscript_name);
    if (!g_str_is_ascii(info->family))
        put_ascii_stand_in(plist, info, description);
}

static void put_heights(GwPlist *plist, const GwFontMetrics *metrics)
{
    gw_plist_put_number(plist, "unitsPerEm", metrics->units_per_em);
    gw_plist_put_number(plist, "ascender", metrics->typographic.ascender);
    gw_plist_put_number(plist, "descender", metrics->typographic.descender);
    gw_plist_put_number(plist, "capHeight", metrics->cap_height);
    gw_plist_put_number(plist, "xHeight", metrics->x_height);
    gw_plist_put_number(plist, "openTypeHheaAscender", metrics->horizontal.ascender);
    gw_plist_put_number(plist, "openTypeHheaDescender", metrics->horizontal.descender);
    gw_plist_put_number(plist, "openTypeHheaLineGap", metrics->horizontal.line_gap);
    gw_plist_put_number(plist, "openTypeOS2TypoAscender", metrics->typographic.ascender);
    gw_plist_put_number(plist, "openTypeOS2TypoDescender", metrics->typographic.descender);
    gw_plist_put_number(plist, "openTypeOS2TypoLineGap", metrics->typographic.line_gap);
    gw_plist_put_number(plist, "openTypeOS2WinAscent", metrics->clip_top);
    gw_plist_put_number(plist, "openTypeOS2WinDescent", -metrics->clip_bottom);
}

static void put_classes(GwPlist *plist, const GwFontMetrics *metrics,
                        const GwDescription *description)
{
    gw_plist_put_number(plist, "openTypeOS2WeightClass", metrics->weight_class);
    gw_plist_put_number(plist, "openTypeOS2WidthClass", metrics->width_class);
    gw_plist_put_string(plist, "openTypeOS2VendorID", GW_VENDOR_ID);
    put_bits(plist, "openTypeOS2Type", &(guint32){metrics->embedding}, 1);
    put_bits(plist, "openTypeOS2Selection", &(guint32){description->selection & ~STYLE_MAP_BITS},
             1);
    put_bits(plist, "openTypeOS2UnicodeRanges", description->unicode_ranges,
             G_N_ELEMENTS(description->unicode_ranges));
    put_bits(plist, "openTypeOS2CodePageRanges", &description->code_pages, 1);
    gw_plist_open(plist, "openTypeOS2Panose", GW_PLIST_ARRAY);
    for (gsize i = 0; i < G_N_ELEMENTS(description->panose); i++)
        gw_plist_put_number(plist, nullptr, description->panose[i]);
    gw_plist_close(plist);
    gw_plist_put_boolean(plist, "postscriptIsFixedPitch", description->is_fixed_pitch);
}

static void put_lines(GwPlist *plist, const GwDescription *description)
{
    gw_plist_put_number(plist, "italicAngle", description->italic_angle);
    gw_plist_put_number(plist, "openTypeHheaCaretSlopeRise", description->caret_rise);
    gw_plist_put_number(plist, "openTypeHheaCaretSlopeRun", description->caret_run);
    gw_plist_put_number(plist, "openTypeOS2StrikeoutPosition", description->strikeout_position);
    gw_plist_put_number(plist, "openTypeOS2StrikeoutSize", description->line_thickness);
    gw_plist_put_number(plist, "postscriptUnderlinePosition", description->underline_position);
    gw_plist_put_number(plist, "postscriptUnderlineThickness", description->line_thickness);
    gw_plist_open(plist, "postscriptBlueValues", GW_PLIST_ARRAY);
    for (int i = 0; i < description->n_zone_edges; i++)
        gw_plist_put_number(plist, nullptr, description->zone_edges[i]);
    gw_plist_close(plist);
}

GString *gw_fontinfo_new(const GwFont *font)
{
    g_autoptr(GwDescription) description = gw_description_new(font);
    GwPlist plist = gw_plist_begin(GW_PLIST_DICT);
    put_names(&plist, &font->info, description);
    put_heights(&plist, &font->metrics);
    put_classes(&plist, &font->metrics, description);
    put_lines(&plist, description);
    return gw_plist_end(&plist);
}
