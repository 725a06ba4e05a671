#include "exported-page.h"

#include "glyph-order.h"

#include <string.h>

/* The root element, the title and the guides come before the drawing. */
#define HEAD_SIZE 16384

/* In the units of the font that was exported. The guides are measured from the page's bottom. */
typedef struct {
    float left, top, height, advance;
    float baseline, cap_line;
    const char *glyph_name;
    gboolean is_of_glyph;
} Page;

/* The @index-th number of an attribute, or NAN. */
static float read_number(const char **names, const char **values, const char *name, guint index)
{
    for (; *names != NULL; names++, values++) {
        if (!g_str_equal(*names, name))
            continue;
        g_auto(GStrv) numbers = g_strsplit_set(*values, " ,", (int) index + 2);
        return g_strv_length(numbers) > index ? (float) g_ascii_strtod(numbers[index], NULL) : NAN;
    }
    return NAN;
}

static void read_element(GMarkupParseContext *context, const char *element, const char **names,
                         const char **values, gpointer data, GError **error)
{
    Page *page = data;
    if (g_markup_parse_context_get_element_stack(context)->next == NULL) {
        page->left = read_number(names, values, "viewBox", 0);
        page->top = -read_number(names, values, "viewBox", 1);
        page->height = read_number(names, values, "viewBox", 3);
        page->advance = read_number(names, values, "data-advance", 0);
    } else if (g_strv_contains(values, "baseline")) {
        page->baseline = read_number(names, values, "position", 1);
    } else if (g_strv_contains(values, "cap height")) {
        page->cap_line = read_number(names, values, "position", 1);
    }
}

static void read_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                      GError **error)
{
    Page *page = data;
    gsize name_length = strlen(page->glyph_name);
    page->is_of_glyph |= length > name_length && text[name_length] == ',' &&
                         strncmp(text, page->glyph_name, name_length) == 0;
}

static Page read_page(GBytes *file, const char *glyph_name)
{
    static const GMarkupParser parser = {read_element, .text = read_text};
    Page page = {NAN, NAN, NAN, NAN, NAN, NAN, glyph_name};
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    gssize head = (gssize) MIN(size, HEAD_SIZE);
    if (text != NULL && g_strstr_len(text, head, "data-advance") != NULL) {
        g_autoptr(GMarkupParseContext) context =
            g_markup_parse_context_new(&parser, 0, &page, NULL);
        g_markup_parse_context_parse(context, text, head, NULL);
    }
    return page;
}

GwGlyph *gw_exported_page_restore(const GwTracedLetter *letter)
{
    if (letter->file == NULL)
        return NULL;
    GwGlyphName name = gw_character_name(letter->character);
    Page page = read_page(letter->file, name.text);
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
