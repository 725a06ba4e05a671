/* A project with one set, to be edited. Each call asserts that it succeeds. */
#pragma once

#include "edited.h"
#include "edits.h"
#include "retouch.h"

typedef struct {
    GwProject *project;
    GwGlyphSet *set;
    GPtrArray *glyphs; /* as edited */
} Bench;

/* A set in no project, whose glyphs are the skeleton's: the designer's @own, and the @generated. */
GwGlyphSet *make_set(const char *own, const char *generated, const char *asked);

/* Takes @set, and adds it to a new project in memory. */
Bench open_bench(GwGlyphSet *set);
void close_bench(Bench *bench);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, close_bench)

/* Reloads after a change that @succeeded. Returns the characters that changed, until called again.
 */
const char *commit(Bench *bench, bool succeeded);

/* The first character of @text, as it is shown. */
GwGlyph *shown(const Bench *bench, const char *text);
