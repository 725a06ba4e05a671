/* The pages that have ink are stacked into one drawing, so that they read as its rows. */
#include "drawing.h"
#include "pdf-limits.h"
#include "refusal.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <poppler.h>

constexpr int MAX_PAGES = 200;

/* Between pages, as a share of the shorter side of the lower. */
constexpr double GAP = 0.2;

/* A page is a scan if one picture covers this share of it. */
constexpr double SCAN_SHARE = 0.5;
constexpr double MIN_SCAN_SCALE = 300.0 / 72;

/* Only newer versions of poppler define these for its own names. */
typedef PopplerDocument OwnDocument;
typedef PopplerPage OwnPage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OwnDocument, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OwnPage, g_object_unref)

typedef struct {
    PopplerPage *page;
    cairo_rectangle_t shown; /* in the page */
    double top;              /* in the drawing */
} Page;

typedef struct {
    GArray *pages;
    double paper; /* its grey */
} Stack;

static void clear_page(gpointer data)
{
    g_object_unref(((Page *) data)->page);
}

static void free_stack(gpointer data)
{
    Stack *stack = data;
    g_array_unref(stack->pages);
    g_free(stack);
}

static bool draw(gpointer data, cairo_t *cr, cairo_rectangle_t region, int width, int height,
                 GError **error)
{
    const Stack *stack = data;
    cairo_set_source_rgb(cr, stack->paper, stack->paper, stack->paper);
    cairo_paint(cr);
    gw_look_at(cr, region, width, height);
    for (guint i = 0; i < stack->pages->len; i++) {
        const Page *page = &g_array_index(stack->pages, Page, i);
        cairo_rectangle_t visible = gw_rectangle_intersect(
            region, (cairo_rectangle_t){0, page->top, page->shown.width, page->shown.height});
        if (visible.width == 0)
            continue;
        cairo_save(cr);
        cairo_rectangle(cr, visible.x, visible.y, visible.width, visible.height);
        cairo_clip(cr);
        cairo_translate(cr, -page->shown.x, page->top - page->shown.y);
        poppler_page_render(page->page, cr);
        cairo_restore(cr);
    }
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS ||
           gw_refuse_damaged("PDF", cairo_status_to_string(cairo_status(cr)), error);
}

static Stack *start_stack(GwDrawing *drawing, double paper)
{
    Stack *stack = g_new(Stack, 1);
    *stack = (Stack){g_array_new(false, false, sizeof(Page)), paper};
    g_array_set_clear_func(stack->pages, clear_page);
    *drawing = (GwDrawing){.draw = draw, .data = stack, .free_data = free_stack};
    return stack;
}

static void add_page(GwDrawing *drawing, PopplerPage *page, cairo_rectangle_t shown)
{
    Stack *stack = drawing->data;
    double top = drawing->height;
    if (stack->pages->len > 0)
        top += GAP * MIN(shown.width, shown.height);
    g_array_append_vals(stack->pages, &(Page){g_object_ref(page), shown, top}, 1);
    drawing->width = MAX(drawing->width, shown.width);
    drawing->height = top + shown.height;
}

/* The area of the picture that is most of @page, or zero. */
static double measure_scan(PopplerPage *page, cairo_rectangle_t whole)
{
    GList *pictures = poppler_page_get_image_mapping(page);
    double most = 0;
    for (const GList *link = pictures; link != nullptr; link = link->next) {
        PopplerRectangle area = ((PopplerImageMapping *) link->data)->area;
        most = MAX(most, fabs((area.x2 - area.x1) * (area.y2 - area.y1)));
    }
    poppler_page_free_image_mapping(pictures);
    return most >= SCAN_SHARE * whole.width * whole.height ? most : 0;
}

static bool find_ink(PopplerPage *page, double paper, cairo_rectangle_t *shown, GError **error)
{
    GwDrawing alone;
    start_stack(&alone, paper);
    add_page(&alone, page, *shown);
    bool is_drawn = gw_drawing_find_content(&alone, shown, error);
    gw_drawing_clear(&alone);
    return is_drawn;
}

static bool stack_pages(PopplerDocument *document, double paper, double most_pixels,
                        GwDrawing *drawing, GError **error)
{
    start_stack(drawing, paper);
    int count = poppler_document_get_n_pages(document);
    for (int i = 0; i < count; i++) {
        g_autoptr(OwnPage) page = poppler_document_get_page(document, i);
        if (page == nullptr)
            return gw_refuse_damaged("PDF", _("a page is missing"), error);
        cairo_rectangle_t whole = {};
        poppler_page_get_size(page, &whole.width, &whole.height);
        cairo_rectangle_t ink = whole;
        double scan_area = most_pixels > 0 ? measure_scan(page, whole) : 0;
        if (scan_area > 0)
            drawing->scan_scale =
                MAX(drawing->scan_scale, MAX(sqrt(most_pixels / scan_area), MIN_SCAN_SCALE));
        else if (!find_ink(page, paper, &ink, error))
            return false;
        /* A lone page keeps its edges, which tell where its letter sits beside other files'. */
        if (ink.width > 0)
            add_page(drawing, page, count == 1 ? whole : ink);
    }
    return true;
}

static bool refuse(GwFontError code, const char *message, GError **error)
{
    g_set_error_literal(error, GW_FONT_ERROR, code, message);
    return false;
}

/* Illustrator can leave the artwork out of a file's PDF part, and put an apology there. */
static bool is_apology(PopplerDocument *document)
{
    g_autoptr(OwnPage) page = poppler_document_get_page(document, 0);
    g_autofree char *text = page != nullptr ? poppler_page_get_text(page) : nullptr;
    return text != nullptr &&
           strstr(g_strdelimit(text, "\n", ' '), "without PDF Content") != nullptr;
}

bool gw_open_pdf(GBytes *bytes, GwDrawing *drawing, GError **error)
{
    double most_pixels = 0;
    if (!gw_pdf_check_limits(bytes, &most_pixels, error))
        return false;
    g_autoptr(GError) cause = nullptr;
    g_autoptr(OwnDocument) document = poppler_document_new_from_bytes(bytes, nullptr, &cause);
    if (g_error_matches(cause, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
        return refuse(GW_FONT_ERROR_UNREADABLE,
                      _("The PDF is locked with a password. Save a copy without one."), error);
    if (document == nullptr)
        return gw_refuse_damaged("PDF", cause != nullptr ? cause->message : nullptr, error);
    if (poppler_document_get_n_pages(document) > MAX_PAGES) {
        g_set_error(
            error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
            _("The PDF has more than %d pages. Save those with your letters by themselves."),
            MAX_PAGES);
        return false;
    }
    if (is_apology(document))
        return refuse(GW_FONT_ERROR_UNREADABLE,
                      _("Illustrator saved this file without its PDF content. Save it with “Create "
                        "PDF Compatible File”, or as SVG."),
                      error);

    if (!stack_pages(document, 1, most_pixels, drawing, error))
        return false;
    if (drawing->height > 0)
        return true;
    /* A logo for dark backgrounds is white, and shows only on black. */
    gw_drawing_clear(drawing);
    return stack_pages(document, 0, most_pixels, drawing, error) &&
           (drawing->height > 0 ||
            refuse(GW_FONT_ERROR_BLANK, _("Every page of the PDF is blank. Choose another."),
                   error));
}
