#include "glyph-page.h"

#include "charset.h"
#include "glyph.h"
#include "markup.h"

/* Measured from the bottom left of the page. NAN where an editor has dropped them. */
typedef struct {
    float origin, advance, baseline, cap_line;
} Guides;

/* The @index-th number of an attribute, or NAN. */
static float read_number(const xmlNode *element, const char *name, guint index)
{
    g_auto(GStrv) numbers = g_strsplit_set(gw_svg_get(element, name), " ,", (int) index + 2);
    return g_strv_length(numbers) > index ? gw_parse_number(numbers[index], NAN) : NAN;
}

static Guides read_guides(xmlNode *svg)
{
    Guides guides = {NAN, NAN, NAN, NAN};
    for (xmlNode *element = svg; element != nullptr; element = gw_svg_next(element)) {
        const char *label = gw_svg_element_is(element, "guide") ? gw_svg_get(element, "label") : "";
        if (g_str_equal(label, "origin"))
            guides.origin = read_number(element, "position", 0);
        else if (g_str_equal(label, "advance"))
            guides.advance = read_number(element, "position", 0);
        else if (g_str_equal(label, "baseline"))
            guides.baseline = read_number(element, "position", 1);
        else if (g_str_equal(label, "cap height"))
            guides.cap_line = read_number(element, "position", 1);
    }
    return guides;
}

static float first_known(float number, float otherwise)
{
    return isnan(number) ? otherwise : number;
}

gunichar gw_glyph_page_get_character(const xmlNode *svg)
{
    guint64 character = 0;
    return g_ascii_string_to_unsigned(gw_svg_get(svg, "data-character"), 16, 1, 0x10ffff,
                                      &character, nullptr) &&
                   gw_character_is_drawable(character)
               ? character
               : 0;
}

/* An extended font is exported in its own units, and sizes Han by its own em. */
static float find_scale(const xmlNode *svg, gunichar character, float cap_height, float advance)
{
    bool has_our_units = fabsf(cap_height - GW_CAP_HEIGHT) < 0.5f;
    if (gw_character_is_full_width(character) && advance >= 1 &&
        !(has_our_units && gw_character_is_full_width(gw_glyph_page_get_character(svg))))
        return GW_UNITS_PER_EM / advance;
    return cap_height >= 1 && !has_our_units ? GW_CAP_HEIGHT / cap_height : 1;
}

bool gw_glyph_page_read(xmlNode *svg, gunichar character, GwGlyphPage *page)
{
    float advance = read_number(svg, "data-advance", 0);
    if (!(advance >= 0))
        return false;
    /* The guides stay with the drawing if the page is resized. */
    Guides guides = read_guides(svg);
    page->height = read_number(svg, "viewBox", 3);
    page->bottom_left =
        (GwPoint){read_number(svg, "viewBox", 0), read_number(svg, "viewBox", 1) + page->height};
    page->origin = (GwPoint){first_known(page->bottom_left.x + guides.origin, 0),
                             first_known(page->bottom_left.y - guides.baseline, 0)};
    page->scale = find_scale(svg, character, guides.cap_line - guides.baseline, advance);
    page->advance = page->scale * MAX(first_known(guides.advance - guides.origin, advance), 0);
    return true;
}
