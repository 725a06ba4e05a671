/* A scene as it is searched for letters: a reduced copy, and the grounds that it shows. */
#pragma once

#include "paper.h"
#include "raster.h"
#include "scene.h"

typedef struct {
    GwScene *scene;
    cairo_rectangle_t content; /* the part of the scene that @overview shows */
    GwImage *overview;
    float scale; /* the overview's pixels to a unit of the scene */
    GPtrArray *papers;
} GwPicture;

GwPicture *gw_picture_new(GwScene *scene);
void gw_picture_free(GwPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPicture, gw_picture_free)

/* Draws @box, which is in the overview's pixels from its bottom left corner. */
GwImage *gw_picture_render(const GwPicture *picture, GwBox box, int width, int height);

/* Maps a straightened picture onto its overview, both in pixels from the bottom left corner. */
typedef struct {
    int width, height; /* once straightened */
    GwPoint origin, across;
} GwTurn;

GwTurn gw_picture_turn(const GwPicture *picture, float tilt);

static inline GwPoint gw_turn_apply(GwTurn turn, GwPoint point)
{
    GwPoint up = {-turn.across.y, turn.across.x};
    return gw_point_step(gw_point_step(turn.origin, turn.across, point.x), up, point.y);
}

static inline GwPoint gw_turn_undo(GwTurn turn, GwPoint point)
{
    GwPoint offset = gw_point_sub(point, turn.origin);
    return (GwPoint) {gw_point_dot(turn.across, offset), gw_point_cross(turn.across, offset)};
}

/* A new image of the straightened picture, whose longer side is at most @side. */
cairo_surface_t *gw_picture_draw_preview(const GwPicture *picture, float tilt, int side);
