/* The glyph sets of a project. Each call that writes is one transaction. */
#pragma once

#include "candidate.h"
#include "edit.h"
#include "source.h"

#define GW_DEFAULT_FAMILY "Untitled"

typedef struct {
    gint64 id;
    gint64 created;
    char *name; /* by which the designer tells it from other sets, or nullptr */
    char *family;
    char *designer, *copyright, *licence; /* nullptr for the default, and empty for none */
    char *characters;                     /* those asked for */
    guint revision;                       /* of the export that is being made; not stored with it */
    guint32 seed;
    guint take; /* counts the drawings from the same references, from 0 */
    bool is_complete;
    GwCandidate *candidate; /* whose key letters it is completed from, or nullptr */
    GPtrArray *sources;     /* GwSource */
    GPtrArray *glyphs; /* GwGlyph, as they were drawn; gw_list_edited() has them as they now are */
    GwEdits *edits;
} GwGlyphSet;

/* With no sources or glyphs, and no id until it is added to a project. */
GwGlyphSet *gw_glyph_set_new(const char *family, const char *characters, guint32 seed);

/* A new set with the names, characters, sliders, sources and glyphs of @set, to be completed from
 * @candidate with its seed. */
GwGlyphSet *gw_glyph_set_new_for_candidate(const GwGlyphSet *set, GwCandidate *candidate);

/* Shares the sources and glyphs of @set, so it is cheap, and another thread may have it. */
GwGlyphSet *gw_glyph_set_copy(const GwGlyphSet *set);

void gw_glyph_set_free(GwGlyphSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGlyphSet, gw_glyph_set_free)

void gw_glyph_set_add_sources(GwGlyphSet *set, const GPtrArray *sources);

/* Each that is not nullptr replaces that of @set. */
void gw_glyph_set_credit(GwGlyphSet *set, const char *designer, const char *copyright,
                         const char *licence);

/* Stores @set with its sources, glyphs and edits, and gives it its id. Its sources wait no longer.
 */
bool gw_project_add_set(GwProject *project, GwGlyphSet *set, const char *weights_sha256,
                        GError **error);

bool gw_project_add_glyphs(GwProject *project, gint64 id, const GPtrArray *glyphs,
                           const char *skeleton_sha256, GError **error);
bool gw_project_complete_set(GwProject *project, gint64 id, GError **error);
bool gw_project_rename_set(GwProject *project, gint64 id, const char *family, GError **error);

/* An empty @name stands for none. */
bool gw_project_name_set(GwProject *project, gint64 id, const char *name, GError **error);

/* The set then asks for @characters, and is unfinished until gw_resume() has drawn them. It
 * loses the generated glyphs that those do not need, unless they are locked or edited. */
bool gw_project_set_characters(GwProject *project, gint64 id, const char *characters,
                               GError **error);

bool gw_project_delete_set(GwProject *project, gint64 id, GError **error);

/* Stores the designer, copyright and licence of @set. */
bool gw_project_credit_set(GwProject *project, const GwGlyphSet *set, GError **error);

/* An array that owns every GwGlyphSet, the newest first, without sources, glyphs, edits or key
 * letters. */
GPtrArray *gw_project_list_sets(GwProject *project, GError **error);

/* The whole set, with its glyphs sorted by character. */
GwGlyphSet *gw_project_load_set(GwProject *project, gint64 id, GError **error);

/* The same for the set that @earlier was loaded from, sharing all that has not changed since. It
 * takes a few milliseconds at any size. */
GwGlyphSet *gw_project_reload_set(GwProject *project, const GwGlyphSet *earlier, GError **error);
