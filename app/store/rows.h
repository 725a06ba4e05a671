/* Between the rows of a project and the structures that several of its tables hold. */
#pragma once

#include "candidate.h"
#include "edit.h"
#include "project-private.h"
#include "source.h"

#define GW_CANDIDATE_COLUMNS                                                                       \
    "candidate.id, keywords, avoided, steps, guidance, candidate.seed, parent"

/* @text must outlive the statement. */
void gw_bind_text(GwStatement *statement, int parameter, const char *text);

/* nullptr unless the column holds UTF-8. */
const char *gw_column_text(GwStatement *row, int column);

/* Returns nullptr for a row that Glyphwright cannot have written. */
typedef gpointer (*GwRowReader)(GwStatement *row);

bool gw_project_read_rows(GwProject *project, const char *sql, gint64 id, GwRowReader reader,
                          GPtrArray *items, GError **error);

/* Returns false for a row that Glyphwright cannot have written. */
typedef bool (*GwRowVisitor)(GwStatement *row, gpointer data);

bool gw_project_visit_rows(GwProject *project, const char *sql, gint64 id, GwRowVisitor visit,
                           gpointer data, GError **error);

/* Runs @sql inside a transaction that has begun. Its parameters are @id, then one for each letter
 * of @types: i for a gint64, d for a double and s for text or nullptr. */
bool gw_project_change(GwProject *project, const char *sql, gint64 id, GError **error,
                       const char *types, ...);

/* edits.c: all the edits of a set. */
bool gw_project_read_edits(GwProject *project, gint64 id, GwEdits *edits, GError **error);
bool gw_project_insert_edits(GwProject *project, gint64 id, const GwEdits *edits, GError **error);

/* Both take a glyph as its character, origin, advance, outline and, if there is room, doubt. */
gpointer gw_read_glyph(GwStatement *row);
bool gw_project_insert_glyphs(GwProject *project, const char *sql, gint64 id,
                              const GPtrArray *glyphs, GError **error);

/* candidate.c: reads GW_CANDIDATE_COLUMNS from the column @first on, and then its letters. */
GwCandidate *gw_read_candidate(GwStatement *row, int first);
bool gw_project_read_key_letters(GwProject *project, GwCandidate *candidate, GError **error);

/* sources.c: reads a name, text, layout and contents. */
gpointer gw_read_source(GwStatement *row);
bool gw_project_insert_source(GwProject *project, gint64 id, guint position, const GwSource *source,
                              GError **error);
