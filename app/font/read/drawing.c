#include "drawing.h"

#include <math.h>

/* A mark a tenth as wide as one of these pixels still tints it. */
constexpr int SURVEY_SIZE = 400;
constexpr int MAX_SURVEYS = 3;
constexpr double BORDER_SHARE = 0.95;

/* As a share of the content's shorter side. */
constexpr double MARGIN = 0.1;

void gw_drawing_clear(GwDrawing *drawing)
{
    if (drawing->data != nullptr)
        drawing->free_data(drawing->data);
    *drawing = (GwDrawing){};
}

cairo_rectangle_t gw_rectangle_intersect(cairo_rectangle_t a, cairo_rectangle_t b)
{
    double x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    double width = MIN(a.x + a.width, b.x + b.width) - x;
    double height = MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (cairo_rectangle_t){x, y, width, height}
                                   : (cairo_rectangle_t){};
}

void gw_look_at(cairo_t *cr, cairo_rectangle_t region, int width, int height)
{
    cairo_scale(cr, width / region.width, height / region.height);
    cairo_translate(cr, -region.x, -region.y);
}

bool gw_drawing_render(const GwDrawing *drawing, cairo_rectangle_t region, GwImage *image,
                       GError **error)
{
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guint8 *) image->pixels, CAIRO_FORMAT_ARGB32,
                                            image->width, image->height, 4 * image->width);
    cairo_t *cr = cairo_create(surface);
    /* Only the part in view, since Cairo's coordinates have too few bits for a magnified page. */
    cairo_rectangle_t page =
        gw_rectangle_intersect(region, (cairo_rectangle_t){0, 0, drawing->width, drawing->height});
    gw_look_at(cr, region, image->width, image->height);
    cairo_rectangle(cr, page.x, page.y, page.width, page.height);
    cairo_clip(cr);
    cairo_identity_matrix(cr);
    bool is_drawn = drawing->draw(drawing->data, cr, region, image->width, image->height, error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    for (gsize i = 0; i < (gsize) image->width * image->height; i++) {
        guint32 argb = 0;
        memcpy(&argb, &image->pixels[i], sizeof argb);
        image->pixels[i] =
            gw_colour_divide_by_alpha((GwColour){argb >> 16, argb >> 8, argb, argb >> 24});
    }
    return is_drawn;
}

static bool is_same(GwColour a, GwColour b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool fills_border(const GwImage *survey, GwColour colour)
{
    const GwColour *pixels = survey->pixels;
    gsize size = SURVEY_SIZE, last = size - 1, count = 0;
    for (gsize i = 0; i < size; i++)
        count += is_same(pixels[i], colour) + is_same(pixels[last * size + i], colour) +
                 is_same(pixels[i * size], colour) + is_same(pixels[i * size + last], colour);
    return (double) count >= BORDER_SHARE * 4 * SURVEY_SIZE;
}

/* The colour of nearly all the border, or else clear. So all of a letter that is cropped tightly on
 * a coloured ground counts as content. */
static GwColour find_background(const GwImage *survey)
{
    GwColour first = survey->pixels[0], last = survey->pixels[SURVEY_SIZE * SURVEY_SIZE - 1];
    return fills_border(survey, first) ? first : fills_border(survey, last) ? last : (GwColour){};
}

static cairo_rectangle_t bound_marks(const GwImage *survey, GwColour background,
                                     cairo_rectangle_t region)
{
    int left = SURVEY_SIZE, top = SURVEY_SIZE, right = 0, bottom = 0;
    for (int y = 0; y < SURVEY_SIZE; y++)
        for (int x = 0; x < SURVEY_SIZE; x++)
            if (!is_same(survey->pixels[y * SURVEY_SIZE + x], background)) {
                left = MIN(left, x), right = MAX(right, x + 1);
                top = MIN(top, y), bottom = y + 1;
            }
    if (right == 0)
        return (cairo_rectangle_t){};
    double across = region.width / SURVEY_SIZE, down = region.height / SURVEY_SIZE;
    double width = (right - left + 2) * across, height = (bottom - top + 2) * down;
    double margin = MARGIN * MIN(width, height);
    return (cairo_rectangle_t){region.x + (left - 1) * across - margin,
                               region.y + (top - 1) * down - margin, width + 2 * margin,
                               height + 2 * margin};
}

bool gw_drawing_find_content(const GwDrawing *drawing, cairo_rectangle_t *content, GError **error)
{
    *content = (cairo_rectangle_t){0, 0, drawing->width, drawing->height};
    GwColour background = {};
    for (int pass = 0; pass < MAX_SURVEYS; pass++) {
        cairo_rectangle_t region = *content;
        g_autoptr(GwImage) survey = gw_image_new(SURVEY_SIZE, SURVEY_SIZE);
        if (!gw_drawing_render(drawing, region, survey, error))
            return false;
        if (pass == 0)
            background = find_background(survey);
        *content = gw_rectangle_intersect(bound_marks(survey, background, region), region);
        /* A second look pays only where the content was a few pixels across. */
        if (content->width == 0 ||
            MIN(content->width / region.width, content->height / region.height) > 0.05)
            break;
    }
    return true;
}
