/* The outline is flattened to polygons, which are cut where they cross. The stretches that have ink
 * on one side only are then chained, and given their curves back. */
#include "unite.h"

#include "path.h"

constexpr float FLATNESS = 0.05f;
constexpr int MAX_STEPS = 48;

/* Each corner moves out of the ink by about this much, and by a little more or less. Shapes that
 * abut then overlap, and no edges coincide, so that crossings are the only case to handle. */
constexpr double SWELL = 2e-3;

/* What the swelling leaves where edges coincided is smaller than this. */
constexpr float NOISE = 0.05f;

typedef struct {
    double x, y;
} Exact;

/* A straight part of a segment, between two of its times. */
typedef struct {
    Exact from, to;
    guint segment, next; /* the latter is the following edge of the contour */
    float start, end;
} Edge;

/* One of the two passes through a crossing, or the opening of a contour that has none. */
typedef struct {
    guint edge, crossing;
    double share;
    guint next; /* the following cut of the contour; the stretch up to there is this cut's */
    int side;   /* 1 if the stretch has ink on its left only, -1 on its right only, else 0 */
} Cut;

typedef struct {
    const GwOutline *outline;
    GArray *edges, *cuts;
    guint n_crossings;
} Union;

static Edge *edge_at(const Union *u, guint index)
{
    return &g_array_index(u->edges, Edge, index);
}

static Cut *cut_at(const Union *u, guint index)
{
    return &g_array_index(u->cuts, Cut, index);
}

static GwPoint heading_of(const Edge *edge)
{
    return gw_point_unit(
        (GwPoint){(float) (edge->to.x - edge->from.x), (float) (edge->to.y - edge->from.y)});
}

/* From 0 to 1, and never in step with the index. */
static double scatter(guint index)
{
    guint32 bits = (index + 1) * 2654435761U;
    bits = (bits ^ bits >> 15) * 2246822519U;
    return (bits ^ bits >> 13) / 4294967296.0;
}

/* Closes the contour whose edges run from @first to the last. */
static void close_contour(Union *u, guint first)
{
    guint end = u->edges->len;
    if (end == first)
        return;
    edge_at(u, end - 1)->next = first;
    GwPoint before = heading_of(edge_at(u, end - 1));
    for (guint i = first; i < end; i++) {
        Edge *edge = edge_at(u, i);
        GwPoint after = heading_of(edge);
        GwPoint out = gw_point_outward(gw_point_unit(gw_point_add(before, after)));
        edge->from.x += SWELL * (out.x + 0.1 * scatter(2 * i));
        edge->from.y += SWELL * (out.y + 0.1 * scatter(2 * i + 1));
        before = after;
    }
    for (guint i = first; i < end; i++)
        edge_at(u, i)->to = edge_at(u, edge_at(u, i)->next)->from;
}

static void flatten_segment(Union *u, guint index)
{
    GwCubic curve;
    gw_outline_get_cubic(u->outline, index, curve.p);
    int steps = (int) MIN(1 + sqrtf(gw_cubic_bulge(&curve) / FLATNESS), MAX_STEPS);
    for (int step = 0; step < steps; step++) {
        float start = (float) step / (float) steps, end = (float) (step + 1) / (float) steps;
        GwPoint from = gw_cubic_at(curve.p, start), to = gw_cubic_at(curve.p, end);
        Edge edge = {{from.x, from.y}, {to.x, to.y}, index, u->edges->len + 1, start, end};
        if (gw_point_distance(from, to) > 0)
            g_array_append_val(u->edges, edge);
    }
}

static void flatten(Union *u)
{
    guint first = 0;
    for (guint i = 0; i < u->outline->len; i++) {
        if (gw_outline_segment(u->outline, i)->verb != GW_MOVE) {
            flatten_segment(u, i);
            continue;
        }
        close_contour(u, first);
        first = u->edges->len;
    }
    close_contour(u, first);
}

/* Positive on the edge's left. */
static double offset_from(const Edge *edge, Exact point)
{
    return (edge->to.x - edge->from.x) * (point.y - edge->from.y) -
           (edge->to.y - edge->from.y) * (point.x - edge->from.x);
}

static void cut_if_crossing(Union *u, guint first, guint second)
{
    const Edge *a = edge_at(u, first), *b = edge_at(u, second);
    double a0 = offset_from(b, a->from), a1 = offset_from(b, a->to);
    if ((a0 > 0) == (a1 > 0) || a->next == second || b->next == first)
        return;
    double b0 = offset_from(a, b->from), b1 = offset_from(a, b->to);
    if ((b0 > 0) == (b1 > 0))
        return;
    Cut cuts[] = {{first, u->n_crossings, a0 / (a0 - a1)},
                  {second, u->n_crossings, b0 / (b0 - b1)}};
    g_array_append_vals(u->cuts, cuts, 2);
    u->n_crossings++;
}

typedef struct {
    double bottom, top;
    guint edge;
} Span;

static int compare_spans(gconstpointer first, gconstpointer second)
{
    const Span *a = first, *b = second;
    return (a->bottom > b->bottom) - (a->bottom < b->bottom);
}

static void find_crossings(Union *u)
{
    g_autoptr(GArray) sorted = g_array_sized_new(false, false, sizeof(Span), u->edges->len);
    for (guint i = 0; i < u->edges->len; i++) {
        const Edge *edge = edge_at(u, i);
        Span span = {MIN(edge->from.y, edge->to.y), MAX(edge->from.y, edge->to.y), i};
        g_array_append_val(sorted, span);
    }
    g_array_sort(sorted, compare_spans);
    const Span *spans = &g_array_index(sorted, Span, 0);
    for (guint i = 0; i < sorted->len; i++)
        for (guint j = i + 1; j < sorted->len && spans[j].bottom <= spans[i].top; j++)
            cut_if_crossing(u, spans[i].edge, spans[j].edge);
}

static int compare_cuts(gconstpointer first, gconstpointer second)
{
    const Cut *a = first, *b = second;
    if (a->edge != b->edge)
        return a->edge < b->edge ? -1 : 1;
    return (a->share > b->share) - (a->share < b->share);
}

/* Orders the cuts along each contour, giving one to any contour that nothing crosses. */
static void link_cuts(Union *u)
{
    g_array_sort(u->cuts, compare_cuts);
    guint crossed = u->cuts->len;
    for (guint last = 0, cut = 0; last < u->edges->len; last++) {
        guint opening = edge_at(u, last)->next, first = cut;
        if (opening > last)
            continue;
        for (; cut < crossed && cut_at(u, cut)->edge <= last; cut++)
            cut_at(u, cut)->next = cut + 1;
        if (cut > first)
            cut_at(u, cut - 1)->next = first;
        else
            g_array_append_val(u->cuts, ((Cut){opening, u->n_crossings++, 0, u->cuts->len}));
    }
}

/* Whether the stretch of @cut ends before its first edge does. */
static bool is_within_edge(const Union *u, const Cut *cut)
{
    const Cut *next = cut_at(u, cut->next);
    return next->edge == cut->edge && next > cut;
}

static int find_side(const Union *u, const Cut *cut)
{
    const Edge *own = edge_at(u, cut->edge);
    double share = (cut->share + (is_within_edge(u, cut) ? cut_at(u, cut->next)->share : 1)) / 2;
    Exact point = {own->from.x + (own->to.x - own->from.x) * share,
                   own->from.y + (own->to.y - own->from.y) * share};
    /* A ray to the east gives the winding on the right of a rising edge, else on its left. */
    int right = own->to.y > own->from.y ? 0 : -1;
    for (guint i = 0; i < u->edges->len; i++) {
        const Edge *edge = edge_at(u, i);
        bool rises = edge->to.y > point.y;
        if (edge != own && rises != (edge->from.y > point.y) &&
            rises == (offset_from(edge, point) > 0))
            right += rises ? 1 : -1;
    }
    return right == 0 ? 1 : right == -1 ? -1 : 0;
}

static void add_part(GwOutline *contour, const GwOutline *outline, guint index, float from,
                     float to)
{
    GwCubic whole;
    gw_outline_get_cubic(outline, index, whole.p);
    GwCubic part = gw_cubic_part(&whole, from, to);
    GwSegment segment = *gw_outline_segment(outline, index);
    if (from > 0 || to < 1) {
        if (gw_point_distance(part.p[0], part.p[3]) + gw_cubic_bulge(&part) < NOISE)
            return;
        segment = (GwSegment){segment.verb, {part.p[1], part.p[2]}, part.p[3]};
        if (segment.verb == GW_QUAD)
            segment.controls[0] = gw_point_mix(part.p[0], part.p[1], 1.5f);
    }
    if (contour->len == 0)
        gw_outline_add(contour, (GwSegment){GW_MOVE, .end = part.p[0]});
    gw_outline_add(contour, segment);
}

static float time_of(const Union *u, const Cut *cut)
{
    const Edge *edge = edge_at(u, cut->edge);
    return edge->start + (edge->end - edge->start) * (float) cut->share;
}

static void add_stretch(const Union *u, const Cut *cut, GwOutline *contour)
{
    const Cut *last = cut_at(u, cut->next);
    const Edge *edge = edge_at(u, cut->edge);
    float from = time_of(u, cut);
    for (bool is_there = is_within_edge(u, cut); !is_there;) {
        const Edge *next = edge_at(u, edge->next);
        if (next->segment != edge->segment || next <= edge) {
            add_part(contour, u->outline, edge->segment, from, 1);
            from = 0;
        }
        is_there = edge->next == last->edge;
        edge = next;
    }
    add_part(contour, u->outline, edge->segment, from, time_of(u, last));
}

/* Edges that coincided have crossed each other, and left points along what is one line. */
static void join_lines(GwOutline *contour)
{
    for (guint i = contour->len - 1; i > 1; i--) {
        const GwSegment *second = gw_outline_segment(contour, i), *first = second - 1;
        GwLine line = {second->end, gw_point_direction(first[-1].end, second->end)};
        if (first->verb == GW_LINE && second->verb == GW_LINE &&
            fabsf(gw_line_offset(line, first->end)) < NOISE)
            g_array_remove_index(contour, i - 1);
    }
}

static void add_contour(GwOutline *united, GwOutline *contour, int side)
{
    if (contour->len == 0)
        return;
    gw_outline_segment(contour, 0)->end = gw_outline_segment(contour, contour->len - 1)->end;
    join_lines(contour);
    if (side < 0)
        gw_outline_reverse(contour);
    g_autoptr(GwPath) path = gw_path_new_from_outline(contour);
    if (path->len > 0 && fabsf(gw_loop_area(path->pdata[0])) >
                             NOISE * gw_box_longer_side(gw_outline_bounds(contour)))
        g_array_append_vals(united, contour->data, contour->len);
}

/* Of the stretches that have ink on @side, as many leave each crossing as arrive: one or none. */
static void chain_stretches(Union *u, int side, GwOutline *united)
{
    g_autofree Cut **leaving = g_new0(Cut *, u->n_crossings + 1);
    for (guint i = 0; i < u->cuts->len; i++)
        if (cut_at(u, i)->side == side)
            leaving[cut_at(u, i)->crossing] = cut_at(u, i);
    for (guint i = 0; i < u->cuts->len; i++) {
        g_autoptr(GwOutline) contour = gw_outline_new();
        for (Cut *cut = cut_at(u, i); cut != nullptr && cut->side == side;
             cut = leaving[cut_at(u, cut->next)->crossing]) {
            cut->side = 0;
            add_stretch(u, cut, contour);
        }
        add_contour(united, contour, side);
    }
}

static GwOutline *unite(const GwOutline *outline, bool fills_clockwise)
{
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(Edge));
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    Union u = {outline, edges, cuts};
    flatten(&u);
    if (edges->len == 0)
        return gw_outline_new();
    find_crossings(&u);
    link_cuts(&u);
    for (guint i = 0; i < cuts->len; i++)
        cut_at(&u, i)->side = find_side(&u, cut_at(&u, i));
    GwOutline *united = gw_outline_new();
    chain_stretches(&u, 1, united);
    if (fills_clockwise)
        chain_stretches(&u, -1, united);
    return united;
}

GwOutline *gw_outline_unite(const GwOutline *outline)
{
    return unite(outline, true);
}

GwOutline *gw_outline_unite_positive(const GwOutline *outline)
{
    return unite(outline, false);
}
