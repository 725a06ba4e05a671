#include "exported-page.h"

#include "glyph-order.h"
#include "kind.h"
#include "svg-document.h"

/* In the units of the font that was exported. The guides are measured from the page's bottom. */
typedef struct {
    float left, top, height, advance;
    float baseline, cap_line;
    gboolean is_of_glyph;
} Page;

/* The @index-th number of an attribute, or NAN. */
static float read_number(const xmlNode *element, const char *name, guint index)
{
    g_auto(GStrv) numbers = g_strsplit_set(gw_svg_get(element, name), " ,", (int) index + 2);
    return g_strv_length(numbers) > index ? (float) g_ascii_strtod(numbers[index], NULL) : NAN;
}

static gboolean is_title(const xmlNode *element, const char *start)
{
    const xmlNode *text = element->children;
    return gw_svg_element_is(element, "title") && text != NULL && text->type == XML_TEXT_NODE &&
           g_str_has_prefix((const char *) text->content, start);
}

static Page read_page(xmlNode *root, const char *glyph_name)
{
    Page page = {read_number(root, "viewBox", 0),
                 -read_number(root, "viewBox", 1),
                 read_number(root, "viewBox", 3),
                 read_number(root, "data-advance", 0),
                 NAN,
                 NAN};
    g_autofree char *title = g_strconcat(glyph_name, ",", NULL);
    for (xmlNode *element = root; element != NULL; element = gw_svg_next(element)) {
        const char *label = gw_svg_element_is(element, "guide") ? gw_svg_get(element, "label") : "";
        if (g_str_equal(label, "baseline"))
            page.baseline = read_number(element, "position", 1);
        else if (g_str_equal(label, "cap height"))
            page.cap_line = read_number(element, "position", 1);
        page.is_of_glyph |= is_title(element, title);
    }
    return page;
}

GwGlyph *gw_exported_page_restore(const GwTracedLetter *letter)
{
    g_autoptr(xmlDoc) document = letter->file != NULL && gw_bytes_are_svg(letter->file)
                                     ? gw_svg_parse(letter->file, NULL)
                                     : NULL;
    if (document == NULL)
        return NULL;
    GwGlyphName name = gw_character_name(letter->character);
    Page page = read_page(xmlDocGetRootElement(document), name.text);
    /* An extended font has its own units. Some editors drop the guides that tell them. */
    float cap_height = page.cap_line - page.baseline;
    float unit = gw_character_is_full_width(letter->character) ? GW_UNITS_PER_EM / page.advance
                 : cap_height > 0                              ? GW_CAP_HEIGHT / cap_height
                                                               : 1;
    GwPlacement placement = {unit * page.height / letter->canvas_height,
                             {unit * page.left, unit * (page.top - page.height)}};
    float reach = gw_point_length(placement.offset) + unit * page.advance +
                  placement.scale * gw_box_longer_side(gw_outline_bounds(letter->outline));
    if (!(placement.scale > 0 && page.advance >= 0 && reach < GW_MAX_COORDINATE / 2.0f))
        return NULL;

    g_autoptr(GwOutline) outline = g_array_copy((GwOutline *) letter->outline);
    gw_outline_place(outline, placement);
    if (gw_point_length(gw_box_centre(gw_outline_bounds(outline))) > GW_MAX_COORDINATE / 4.0f)
        return NULL;
    gboolean has_advance = page.is_of_glyph || gw_character_is_full_width(letter->character);
    return gw_glyph_new(letter->character, GW_ORIGIN_PICTURE, g_steal_pointer(&outline),
                        has_advance ? unit * page.advance : 0);
}
