/* Reads one glyph of a UFO, in either version of the GLIF format. */
#pragma once

#include "glyph.h"

typedef struct {
    char *base;
    cairo_matrix_t transform;
} GwGlifComponent;

typedef struct {
    GArray *characters; /* gunichar */
    float advance;
    GwOutline *outline; /* Open contours enclose no ink, and are left out. */
    GArray *components; /* GwGlifComponent */
    GwAnchor seats[GW_N_ANCHORS], attachments[GW_N_ANCHORS]; /* "top" and "_top" */
} GwGlif;

/* Fails with G_MARKUP_ERROR. */
GwGlif *gw_glif_parse(GBytes *xml, GError **error);
void gw_glif_free(GwGlif *glif);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGlif, gw_glif_free)
