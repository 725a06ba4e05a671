/* A picture file of any kind, upright, that can be drawn in any part and at any size. */
#pragma once

#include "image.h"

#include <cairo.h>

/* Counted; any thread may use it. Its coordinates run right and down from its top left corner,
 * in its own pixels unless it is vector. */
typedef struct GwScene GwScene;

/* By content. True also of kinds that gw_scene_new() can only name and refuse, such as HEIC. */
bool gw_bytes_are_picture(GBytes *bytes);

/* Checks the limits, then decodes. Of bytes that are no picture, @error says what they are and
 * which kinds can be read. */
GwScene *gw_scene_new(GBytes *bytes, GError **error);
GwScene *gw_scene_ref(GwScene *scene);
void gw_scene_unref(GwScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwScene, gw_scene_unref)

double gw_scene_get_width(const GwScene *scene);
double gw_scene_get_height(const GwScene *scene);

/* Whether drawing it larger shows more. The units of such a scene say nothing of its detail. */
bool gw_scene_is_vector(const GwScene *scene);

/* A sentence on how it may differ from what its author saw, or nullptr. */
const char *gw_scene_get_caveat(const GwScene *scene);

/* Where to look: all of a scene of pixels, and the drawn part of a vector page, with a margin. */
cairo_rectangle_t gw_scene_get_content(const GwScene *scene);

/* Draws @region to fill a new image of @width by @height, each from 1 to 32,767. Pixels are
 * averaged down or interpolated up. What lies outside the scene is clear. */
GwImage *gw_scene_render(GwScene *scene, cairo_rectangle_t region, int width, int height);
