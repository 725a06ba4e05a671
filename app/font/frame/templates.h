/* The drawings that unknown letters are matched against. */
#pragma once

#include "figure.h"
#include "skeleton.h"

typedef struct {
    gunichar character;
    float bottom, top; /* in font units */
    GwFigure figure;
} GwTemplate;

/* Appends to @templates, an array of GwTemplate, each of the UTF-8 @characters in several styles
 * and weights. Those of one character are adjacent. Fails only for a missing or damaged font. */
bool gw_templates_add(GArray *templates, const char *characters, GwSkeletons *skeletons,
                      GError **error);

/* Sets @figures to those of @outline as it stands, and with an italic lean undone by degrees. */
constexpr int GW_N_POSTURES = 3;
void gw_measure_postures(const GwOutline *outline, GwFigure figures[GW_N_POSTURES]);

/* How unlike @template the likest of the @postures is. */
float gw_template_misfit(const GwTemplate *template, const GwFigure postures[GW_N_POSTURES]);
