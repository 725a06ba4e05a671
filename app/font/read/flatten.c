#include "flatten.h"

#include <glib/gi18n-lib.h>

constexpr int MAX_NESTING = 32;

static bool refuse(const char *cause, GError **error)
{
    g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, cause);
    return false;
}

static bool transform_point(GwPoint *point, const cairo_matrix_t *transform)
{
    double x = point->x, y = point->y;
    cairo_matrix_transform_point(transform, &x, &y);
    *point = (GwPoint){(float) x, (float) y};
    return MAX(fabs(x), fabs(y)) <= G_MAXINT16;
}

static bool add_transformed(GwOutline *outline, GwOutline *base, const cairo_matrix_t *transform)
{
    g_autoptr(GwOutline) part = g_array_copy(base);
    bool fits = true;
    for (guint i = 0; i < part->len; i++) {
        GwSegment *segment = gw_outline_segment(part, i);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            fits &= transform_point(&segment->controls[control], transform);
        fits &= transform_point(&segment->end, transform);
    }
    /* A mirror image runs the other way, and would cut a hole in what it overlaps. */
    if (transform->xx * transform->yy < transform->xy * transform->yx)
        gw_outline_reverse(part);
    g_array_append_vals(outline, part->data, part->len);
    return fits;
}

static bool flatten(GwGlif *glif, GHashTable *glifs, int depth, gssize *allowance, GError **error)
{
    if (depth > MAX_NESTING)
        return refuse(_("a component contains itself"), error);
    for (guint i = 0; i < glif->components->len; i++) {
        const GwGlifComponent *component = &g_array_index(glif->components, GwGlifComponent, i);
        GwGlif *base = g_hash_table_lookup(glifs, component->base);
        if (base == nullptr)
            continue;
        if (!flatten(base, glifs, depth + 1, allowance, error))
            return false;
        *allowance -= base->outline->len;
        if (*allowance < 0)
            return refuse(_("its components have too many points"), error);
        if (!add_transformed(glif->outline, base->outline, &component->transform))
            return refuse(_("a component is too large"), error);
    }
    g_array_set_size(glif->components, 0);
    return true;
}

bool gw_glif_flatten(GwGlif *glif, GHashTable *glifs, gssize *allowance, GError **error)
{
    return flatten(glif, glifs, 0, allowance, error);
}
