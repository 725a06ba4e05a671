#include "specimen-page.h"

#include "description.h"
#include "glyph-order.h"
#include "specimen-text.h"
#include "typesetter.h"

#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

constexpr double MARGIN = 46.0;
constexpr double WIDTH = GW_PAGE_WIDTH - 2 * MARGIN;
constexpr double BOTTOM = GW_PAGE_HEIGHT - 56.0;
constexpr double GUTTER = 20.0;
constexpr double CAPTION_SIZE = 6.5;

constexpr double MAX_TITLE_SIZE = 92.0;
constexpr double HEADLINE_SIZE = 31.0;
constexpr double PARAGRAPH_HEIGHT = 104.0;
constexpr int MIN_COLUMNS = 5;
constexpr int MAX_COLUMNS = 30;
constexpr int LATER_COLUMNS = 20;

#define INK 0.09, 0.09, 0.11
#define ACCENT 0.75, 0.22, 0.13
#define GREY 0.45, 0.45, 0.47
#define RULE 0.82, 0.82, 0.83

typedef struct {
    cairo_t *cr;
    const GwFont *font;
    GwTypesetter *typesetter;
    PangoLayout *caption;
    double y; /* of the bottom of what has been drawn */
} Page;

/* Captions use the system's font, since the one on show may lack their letters. */
static PangoLayout *caption_layout_new(cairo_t *cr)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), false);
    PangoFontDescription *sans = pango_font_description_from_string("Noto Sans, Sans");
    pango_font_description_set_absolute_size(sans, CAPTION_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, sans);
    pango_font_description_free(sans);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(layout, true);
    return layout;
}

static void put_caption(Page *page, const char *text, GwTextLine line, PangoAlignment alignment)
{
    pango_layout_set_text(page->caption, text, -1);
    pango_layout_set_width(page->caption, pango_units_from_double(line.width));
    pango_layout_set_alignment(page->caption, alignment);
    cairo_set_source_rgb(page->cr, GREY);
    cairo_move_to(page->cr, line.x,
                  line.y - pango_units_to_double(pango_layout_get_baseline(page->caption)));
    pango_cairo_layout_path(page->cr, page->caption);
    cairo_fill(page->cr);
    cairo_set_source_rgb(page->cr, INK);
}

static void put_size(Page *page, GwTextLine line)
{
    g_autofree char *size = g_strdup_printf(_("%d pt"), (int) line.size);
    put_caption(page, size, line, PANGO_ALIGN_LEFT);
}

static void put_rule(Page *page, double space_above)
{
    page->y += space_above;
    cairo_set_source_rgb(page->cr, RULE);
    cairo_rectangle(page->cr, MARGIN, page->y, WIDTH, 0.5);
    cairo_fill(page->cr);
    cairo_set_source_rgb(page->cr, INK);
}

static void begin_page(Page *page)
{
    cairo_set_source_rgb(page->cr, 1, 1, 1);
    cairo_paint(page->cr);
    const GwFontInfo *info = &page->font->info;
    g_autoptr(GwDescription) description = gw_description_new(page->font);
    guint count = page->font->glyphs->len;
    g_autofree char *facts = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s · %u character", "%s · %u characters", count),
        description->version, count);
    put_caption(page, description->full_name, (GwTextLine){MARGIN, MARGIN, 0.72 * WIDTH},
                PANGO_ALIGN_LEFT);
    put_caption(page, facts, (GwTextLine){MARGIN, MARGIN, WIDTH}, PANGO_ALIGN_RIGHT);
    page->y = MARGIN;
    put_rule(page, 7);

    g_autoptr(GString) credits = g_string_new(nullptr);
    const char *parts[] = {info->designer, info->copyright, info->licence_url};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != nullptr && *parts[i] != '\0')
            g_string_append_printf(credits, credits->len > 0 ? " · %s" : "%s", parts[i]);
    put_caption(page, g_strdelimit(credits->str, "\r\n", ' '),
                (GwTextLine){MARGIN, BOTTOM + 20, 0.8 * WIDTH}, PANGO_ALIGN_LEFT);
}

static void put_title(Page *page, const char *title)
{
    double size = fmin(MAX_TITLE_SIZE, WIDTH / gw_typesetter_measure(page->typesetter, title));
    cairo_set_source_rgb(page->cr, ACCENT);
    page->y += 14 + 0.95 * size;
    gw_typesetter_set_line(page->typesetter, title, (GwTextLine){MARGIN, page->y, INFINITY, size});
    cairo_set_source_rgb(page->cr, INK);
    page->y += 0.25 * size;
}

static void put_headline(Page *page, const char *text)
{
    for (int row = 0; row < 2 && *text != '\0'; row++) {
        page->y += 1.25 * HEADLINE_SIZE;
        text = gw_typesetter_set_line(page->typesetter, text,
                                      (GwTextLine){MARGIN, page->y, WIDTH, HEADLINE_SIZE});
    }
    put_rule(page, 22);
}

static void put_waterfall(Page *page, GStrv lines)
{
    static const double sizes[] = {24, 18, 14, 12, 10, 8}, indent = 30;
    page->y += 6;
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        page->y += sizes[i] + 7;
        put_size(page, (GwTextLine){MARGIN, page->y, indent, sizes[i]});
        gw_typesetter_set_line(page->typesetter, lines[i % g_strv_length(lines)],
                               (GwTextLine){MARGIN + indent, page->y, WIDTH - indent, sizes[i]});
    }
    put_rule(page, 16);
}

static void put_column(Page *page, const char *text, GwTextLine line)
{
    put_size(page, line);
    double end = line.y + PARAGRAPH_HEIGHT, leading = 1.45 * line.size;
    for (line.y += 6 + line.size; line.y <= end && *text != '\0'; line.y += leading)
        text = gw_typesetter_set_line(page->typesetter, text, line);
}

static void put_paragraphs(Page *page, const char *text)
{
    double wide = 0.58 * WIDTH, top = page->y + 16;
    put_column(page, text, (GwTextLine){MARGIN, top, wide - GUTTER, 12});
    put_column(page, text, (GwTextLine){MARGIN + wide, top, WIDTH - wide, 8});
    put_rule(page, 16 + PARAGRAPH_HEIGHT + 12);
}

static guint room_for(const Page *page, guint n_columns)
{
    return n_columns * (guint) ((BOTTOM - page->y) * n_columns / WIDTH);
}

/* Returns how many of @ids there was room for. */
static guint put_grid(Page *page, const guint *ids, guint count, guint n_columns)
{
    count = MIN(count, room_for(page, n_columns));
    double cell = WIDTH / n_columns, size = 0.64 * cell;
    for (guint i = 0; i < count; i++) {
        GwBox ink = gw_outline_bounds(gw_font_get_glyph(page->font, ids[i])->outline);
        double middle = size * gw_box_centre(ink).x / page->font->metrics.units_per_em;
        guint row = i / n_columns, column = i % n_columns;
        gw_typesetter_set_glyph(page->typesetter, ids[i],
                                (GwTextLine){MARGIN + cell * (column + 0.5) - middle,
                                             page->y + cell * (row + 0.74), cell, size});
    }
    return count;
}

static void put_characters(Page *page, bool may_continue)
{
    g_autoptr(GArray) inked = g_array_new(false, false, sizeof(guint));
    for (guint id = 1; id < gw_font_count_glyphs(page->font); id++)
        if (gw_font_get_glyph(page->font, id)->outline->len > 0)
            g_array_append_val(inked, id);
    page->y += 8;
    guint n_columns = MIN_COLUMNS;
    while (n_columns < MAX_COLUMNS && room_for(page, n_columns) < inked->len)
        n_columns++;
    const guint *ids = (const guint *) inked->data;
    guint shown = put_grid(page, ids, inked->len, n_columns);
    while (may_continue && shown < inked->len) {
        cairo_show_page(page->cr);
        begin_page(page);
        page->y += 8;
        shown += put_grid(page, ids + shown, inked->len - shown, LATER_COLUMNS);
    }
    if (shown < inked->len) {
        guint rest = inked->len - shown;
        g_autofree char *more =
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "and %u more", "and %u more", rest), rest);
        put_caption(page, more, (GwTextLine){MARGIN, BOTTOM + 20, WIDTH}, PANGO_ALIGN_RIGHT);
    }
}

static void turn_hinting_off(cairo_t *cr)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
}

void gw_specimen_draw(cairo_t *cr, const GwFont *font, GBytes *file, bool may_continue)
{
    turn_hinting_off(cr);
    g_autoptr(GwSpecimenText) text = gw_specimen_text_new(font);
    g_autoptr(GwTypesetter) typesetter = gw_typesetter_new(cr, file);
    g_autoptr(PangoLayout) caption = caption_layout_new(cr);
    Page page = {cr, font, typesetter, caption};
    begin_page(&page);
    put_title(&page, text->title);
    put_headline(&page, text->lines[0]);
    put_waterfall(&page, text->lines);
    put_paragraphs(&page, text->paragraph);
    put_characters(&page, may_continue);
}
