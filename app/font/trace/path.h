/* An outline as a font editor shows it: loops of nodes with handles. Easier to edit than segments.
 */
#pragma once

#include "cubic.h"
#include "outline.h"

/* The cosine of the widest kink that counts as smooth. */
constexpr float GW_SMOOTH_COSINE = 0.997f;

/* The handles are relative to the node. A straight segment has none at either end. */
typedef struct {
    GwPoint at, before, after;
} GwNode;

/* An array of GwNode, whose indices wrap round. Segment i leads from node i to the next. */
typedef GArray GwLoop;

/* An array that owns its GwLoop. */
typedef GPtrArray GwPath;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPath, g_ptr_array_unref)

GwPath *gw_path_new();
GwPath *gw_path_new_from_outline(const GwOutline *outline);
GwOutline *gw_path_to_outline(const GwPath *path);

/* Replaces the contours of @outline. */
void gw_path_store(const GwPath *path, GwOutline *outline);

/* Returns a new, empty loop of @path. */
GwLoop *gw_path_add_loop(GwPath *path);

/* Maps x to x * @scale.x + y * @slant, and y to y * @scale.y. */
void gw_path_transform(GwPath *path, GwPoint scale, float slant);

static inline int gw_loop_count(const GwLoop *loop)
{
    return (int) loop->len;
}

static inline GwNode *gw_loop_node(const GwLoop *loop, int index)
{
    int count = gw_loop_count(loop);
    if (index < 0 || index >= count) {
        g_assert(count > 0);
        index = (index % count + count) % count;
    }
    return &g_array_index(loop, GwNode, index);
}

static inline bool gw_loop_is_line(const GwLoop *loop, int index)
{
    return gw_point_is_zero(gw_loop_node(loop, index)->after) &&
           gw_point_is_zero(gw_loop_node(loop, index + 1)->before);
}

static inline GwPoint gw_loop_chord(const GwLoop *loop, int index)
{
    return gw_point_sub(gw_loop_node(loop, index + 1)->at, gw_loop_node(loop, index)->at);
}

GwCubic gw_loop_cubic(const GwLoop *loop, int index);
void gw_loop_make_line(GwLoop *loop, int index);

/* Appends the start of @curve as a node, leaving the last handle on the loop's first node until
 * another curve follows. */
void gw_loop_append(GwLoop *loop, const GwCubic *curve, bool is_line);

/* The unit tangents at a node. */
GwPoint gw_loop_arriving(const GwLoop *loop, int index);
GwPoint gw_loop_leaving(const GwLoop *loop, int index);
bool gw_loop_is_smooth(const GwLoop *loop, int index);

/* Positive around ink and negative around a hole. */
float gw_loop_area(const GwLoop *loop);

/* Moves each node by its entry in @shifts. Curves keep their tension, and smooth joins stay so. */
void gw_loop_shift(GwLoop *loop, const GwPoint *shifts);
