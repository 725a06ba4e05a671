#pragma once

#include <glib.h>

/* sRGB, not multiplied by alpha. */
typedef struct {
    guint8 red, green, blue, alpha;
} GwColour;

static inline GwColour gw_colour_divide_by_alpha(GwColour colour)
{
    int alpha = colour.alpha;
    if (alpha == 0 || alpha == 255)
        return colour;
    return (GwColour) {MIN((255 * colour.red + alpha / 2) / alpha, 255),
                       MIN((255 * colour.green + alpha / 2) / alpha, 255),
                       MIN((255 * colour.blue + alpha / 2) / alpha, 255), alpha};
}

/* Rows run from the top, with no gaps between them. */
typedef struct {
    int width, height;
    GwColour pixels[];
} GwImage;

/* All clear. */
static inline GwImage *gw_image_new(int width, int height)
{
    GwImage *image = g_malloc0(sizeof(GwImage) + sizeof(GwColour) * width * height);
    image->width = width;
    image->height = height;
    return image;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwImage, g_free)
