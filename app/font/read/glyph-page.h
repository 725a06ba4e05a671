/* Knows the pages of edit/glyph-svg.c again, after an editor has saved them. */
#pragma once

#include "outline.h"
#include "svg-document.h"

typedef struct {
    float scale;    /* our units for each of the page's */
    GwPoint origin; /* the glyph's, in the page's units, y down */
    float advance;  /* in our units */

    /* In the page's units, y down. NAN if it has no view box. */
    GwPoint bottom_left;
    float height;
} GwGlyphPage;

/* How the page whose root is @svg lies when it is read as a glyph of @character. false if it did
 * not begin as one of ours. */
bool gw_glyph_page_read(xmlNode *svg, gunichar character, GwGlyphPage *page);

/* The character for which it was written, or zero. The pages of early versions do not say. */
gunichar gw_glyph_page_get_character(const xmlNode *svg);
