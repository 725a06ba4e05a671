/* Points, lines and boxes. The y axis points up everywhere in this folder. */
#pragma once

#include <math.h>

typedef struct {
    float x, y;
} GwPoint;

typedef struct {
    float left, bottom, right, top;
} GwBox;

typedef struct {
    GwPoint centre, direction; /* of unit length */
} GwLine;

constexpr GwBox GW_EMPTY_BOX = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static inline GwPoint gw_point_add(GwPoint a, GwPoint b)
{
    return (GwPoint) {a.x + b.x, a.y + b.y};
}

static inline GwPoint gw_point_sub(GwPoint a, GwPoint b)
{
    return (GwPoint) {a.x - b.x, a.y - b.y};
}

static inline GwPoint gw_point_scale(GwPoint a, float factor)
{
    return (GwPoint) {a.x * factor, a.y * factor};
}

static inline GwPoint gw_point_mix(GwPoint a, GwPoint b, float t)
{
    return (GwPoint) {a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

static inline float gw_point_dot(GwPoint a, GwPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float gw_point_cross(GwPoint a, GwPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float gw_point_length(GwPoint a)
{
    return sqrtf(gw_point_dot(a, a));
}

static inline float gw_point_distance(GwPoint a, GwPoint b)
{
    return gw_point_length(gw_point_sub(a, b));
}

static inline bool gw_point_is_zero(GwPoint a)
{
    return a.x == 0 && a.y == 0;
}

/* @from plus @distance times @direction. */
static inline GwPoint gw_point_step(GwPoint from, GwPoint direction, float distance)
{
    return gw_point_add(from, gw_point_scale(direction, distance));
}

/* A quarter turn clockwise: from the heading of an outline to the way out of its ink. */
static inline GwPoint gw_point_outward(GwPoint heading)
{
    return (GwPoint) {heading.y, -heading.x};
}

/* The angle from one direction to another, anticlockwise. */
static inline float gw_point_turn(GwPoint from, GwPoint to)
{
    return atan2f(gw_point_cross(from, to), gw_point_dot(from, to));
}

static inline GwPoint gw_point_round(GwPoint a)
{
    /* Adding zero turns -0 into 0. */
    return (GwPoint) {rintf(a.x) + 0.0f, rintf(a.y) + 0.0f};
}

/* The unit vector from @from to @to, or zero where they coincide. */
static inline GwPoint gw_point_direction(GwPoint from, GwPoint to)
{
    float length = gw_point_distance(from, to);
    return gw_point_scale(gw_point_sub(to, from), length > 0 ? 1 / length : 0);
}

static inline GwPoint gw_point_unit(GwPoint a)
{
    return gw_point_direction((GwPoint) {}, a);
}

/* Positive on the line's left. */
static inline float gw_line_offset(GwLine line, GwPoint point)
{
    return gw_point_cross(line.direction, gw_point_sub(point, line.centre));
}

static inline GwPoint gw_line_project(GwLine line, GwPoint point)
{
    float along = gw_point_dot(line.direction, gw_point_sub(point, line.centre));
    return gw_point_add(line.centre, gw_point_scale(line.direction, along));
}

/* Where the lines cross, if that is within @reach of @near; else @near. */
static inline GwPoint gw_lines_meet(GwLine a, GwLine b, GwPoint near, float reach)
{
    float sine = gw_point_cross(b.direction, a.direction);
    if (fabsf(sine) < 1e-3f)
        return near;
    GwPoint crossing =
        gw_point_sub(a.centre, gw_point_scale(a.direction, gw_line_offset(b, a.centre) / sine));
    return gw_point_distance(crossing, near) <= reach ? crossing : near;
}

static inline GwPoint gw_cubic_at(const GwPoint curve[4], float t)
{
    GwPoint middle = gw_point_mix(curve[1], curve[2], t);
    return gw_point_mix(gw_point_mix(gw_point_mix(curve[0], curve[1], t), middle, t),
                        gw_point_mix(middle, gw_point_mix(curve[2], curve[3], t), t), t);
}

static inline void gw_box_include(GwBox *box, GwPoint point)
{
    box->left = point.x < box->left ? point.x : box->left;
    box->right = point.x > box->right ? point.x : box->right;
    box->bottom = point.y < box->bottom ? point.y : box->bottom;
    box->top = point.y > box->top ? point.y : box->top;
}

static inline GwBox gw_box_between(GwPoint a, GwPoint b)
{
    GwBox box = {a.x, a.y, a.x, a.y};
    gw_box_include(&box, b);
    return box;
}

/* Whether the boxes come within @gap of each other. */
static inline bool gw_boxes_meet(GwBox a, GwBox b, float gap)
{
    return a.left <= b.right + gap && b.left <= a.right + gap && a.bottom <= b.top + gap &&
           b.bottom <= a.top + gap;
}

/* The point of @box that is nearest to @point. */
static inline GwPoint gw_box_clamp(GwBox box, GwPoint point)
{
    float x = point.x < box.left ? box.left : point.x;
    float y = point.y < box.bottom ? box.bottom : point.y;
    return (GwPoint) {x > box.right ? box.right : x, y > box.top ? box.top : y};
}

static inline GwPoint gw_box_centre(GwBox box)
{
    return (GwPoint) {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

static inline float gw_box_width(GwBox box)
{
    return box.right - box.left;
}

static inline float gw_box_height(GwBox box)
{
    return box.top - box.bottom;
}

static inline float gw_box_longer_side(GwBox box)
{
    return fmaxf(gw_box_width(box), gw_box_height(box));
}
