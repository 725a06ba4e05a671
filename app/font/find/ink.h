/* How far each pixel stands out from the paper, whatever the colour of either. */
#pragma once

#include "picture.h"

typedef struct {
    const GwPicture *picture;
    const GwPaper *paper;
    float least_change, most_change; /* in brightness: a change the other way is glare or a halo */
    GwRaster *strength;              /* of the overview's pixels, from 0 to about 255 */
    float noise;                     /* the strength of bare paper */
    float floor;                     /* nothing weaker is ink */
} GwInk;

/* @ground is an index among the papers of @picture, which must outlive the ink. */
GwInk *gw_ink_new(const GwPicture *picture, guint ground);
void gw_ink_free(GwInk *ink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwInk, gw_ink_free)

/* The strength in an @image that gw_picture_render() drew of @box. */
GwRaster *gw_ink_measure(const GwInk *ink, const GwImage *image, GwBox box);
