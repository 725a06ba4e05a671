/* What both "generate" and "export" say about the font, and the files named by -o. */
#pragma once

#include "glyph-set.h"
#include "sliders.h"

constexpr int GW_N_OUTPUT_OPTIONS = 7 + GW_N_SLIDER_OPTIONS;

/* Each text may be nullptr. */
typedef struct {
    char **paths;
    char *family, *designer, *copyright, *licence, *style_names;
    GwSliders sliders;
    guint styles; /* as in publish.h */
} GwOutputs;

/* Fills the first GW_N_OUTPUT_OPTIONS @entries. */
void gw_outputs_describe(GwOutputs *outputs, GOptionEntry *entries);

/* Reads the styles, and finds mistakes before the work is done. */
bool gw_outputs_check(GwOutputs *outputs, GError **error);

/* Also shows the terms of the fonts that the set draws on. A @number other than zero tells the
 * files of one candidate from those of the others. */
bool gw_outputs_write(const GwOutputs *outputs, guint number, GwProject *project, gint64 set_id,
                      GError **error);

/* Fails if writing would replace @project or a reference, which is best known before drawing. */
bool gw_outputs_check_targets(const GwOutputs *outputs, guint number, GwProject *project,
                              const GwGlyphSet *set, GError **error);

void gw_outputs_clear(GwOutputs *outputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwOutputs, gw_outputs_clear)
