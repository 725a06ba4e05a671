#include "exported-page.h"

#include "glyph-order.h"
#include "glyph-page.h"
#include "kind.h"

/* Pages of every version have a title that begins with the glyph's name. */
static bool is_page_of(xmlNode *svg, gunichar character)
{
    g_autofree char *start = g_strconcat(gw_character_name(character).text, ",", nullptr);
    for (xmlNode *element = svg; element != nullptr; element = gw_svg_next(element)) {
        const xmlNode *text = element->children;
        if (gw_svg_element_is(element, "title") && text != nullptr && text->type == XML_TEXT_NODE &&
            g_str_has_prefix((const char *) text->content, start))
            return true;
    }
    return false;
}

GwGlyph *gw_exported_page_restore(const GwTracedLetter *letter)
{
    g_autoptr(xmlDoc) document = letter->file != nullptr && gw_bytes_are_svg(letter->file)
                                     ? gw_svg_parse(letter->file, nullptr)
                                     : nullptr;
    xmlNode *svg = xmlDocGetRootElement(document);
    GwGlyphPage page;
    if (svg == nullptr || !gw_glyph_page_read(svg, letter->character, &page))
        return nullptr;
    GwPoint corner = {page.bottom_left.x - page.origin.x, page.origin.y - page.bottom_left.y};
    GwPlacement placement = {page.scale * page.height / letter->canvas_height,
                             gw_point_scale(corner, page.scale)};
    float reach = gw_point_length(placement.offset) + page.advance +
                  placement.scale * gw_box_longer_side(gw_outline_bounds(letter->outline));
    if (!(placement.scale > 0 && reach < GW_MAX_COORDINATE / 2.0f))
        return nullptr;

    g_autoptr(GwOutline) outline = g_array_copy((GwOutline *) letter->outline);
    gw_outline_place(outline, placement);
    if (gw_point_length(gw_box_centre(gw_outline_bounds(outline))) > GW_MAX_COORDINATE / 4.0f)
        return nullptr;
    bool has_advance =
        is_page_of(svg, letter->character) || gw_character_is_full_width(letter->character);
    return gw_glyph_new(letter->character, GW_ORIGIN_PICTURE, g_steal_pointer(&outline),
                        has_advance ? page.advance : 0);
}
