/* The candidates of a project: letters drawn by diffusion, with what they were drawn from. */
#pragma once

#include "glyph.h"
#include "project.h"

constexpr int GW_DEFAULT_STEPS = 8;
constexpr int GW_MAX_STEPS = 1000;
constexpr double GW_DEFAULT_GUIDANCE = 2.5;
constexpr int GW_MAX_GUIDANCE = 10;

/* What the designer asks of the diffusion. */
typedef struct {
    const char *keywords, *avoided; /* as typed, and empty for none */
    int steps;
    double guidance;
    guint32 seed;
} GwBrief;

/* Counted; other threads may read a candidate once its maker has handed it over. */
typedef struct {
    gint64 id;
    gint64 parent; /* the candidate that this is "more like", or zero */
    GwBrief brief;
    GPtrArray *letters; /* GwGlyph */
} GwCandidate;

/* Copies @brief. It has no letters, and no id until it is added to a project. */
GwCandidate *gw_candidate_new(const GwBrief *brief, gint64 parent);
GwCandidate *gw_candidate_ref(GwCandidate *candidate);
void gw_candidate_unref(GwCandidate *candidate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCandidate, gw_candidate_unref)

/* Stores @candidate and gives it its id. Its letters are then as the project holds them, rounded
 * and sorted, so that it makes the same font now as on any later day. */
bool gw_project_add_candidate(GwProject *project, GwCandidate *candidate, const char *bert_sha256,
                              const char *grifdm_sha256, GError **error);

/* Sets @candidate to the newest, without its letters, or to nullptr if a set has been made since.
 */
bool gw_project_find_unused_candidate(GwProject *project, GwCandidate **candidate, GError **error);
