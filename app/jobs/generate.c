#include "generate.h"

#include "complete.h"
#include "engine-models.h"
#include "flaws.h"
#include "font-error.h"
#include "missing.h"
#include "sfnt-name.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GwProject *project;
    gint64 set_id;
    const GwGenerateObserver *observer;
    GPtrArray *drawn;
} Destination;

static bool store(const GwBatch *batch, gpointer data, GError **error)
{
    const Destination *to = data;
    if (!gw_project_add_glyphs(to->project, to->set_id, batch->glyphs, batch->skeleton_sha256,
                               error))
        return false;
    gw_glyph_array_extend(to->drawn, batch->glyphs);
    to->observer->drew(batch->glyphs, batch->done, batch->total, to->observer->data);
    return true;
}

static GArray *list_wishes(gpointer destination)
{
    const GwGenerateObserver *observer = ((Destination *) destination)->observer;
    return observer->wishes != nullptr ? observer->wishes(observer->data) : nullptr;
}

static void warn(const char *message, gpointer engine)
{
    gw_engine_warn(engine, "%s", message);
}

static bool check_size(const GwGlyphSet *set, GError **error)
{
    if (gw_count_finished(set) <= GW_MAX_GLYPHS)
        return true;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                _("A font can hold at most %d glyphs. Ask for fewer."), GW_MAX_GLYPHS);
    return false;
}

bool gw_resume(GwEngine *engine, GwProject *project, const GwGlyphSet *set,
               const GwGenerateObserver *observer, GCancellable *cancellable, GError **error)
{
    if (!check_size(set, error))
        return false;
    /* The observer may replace the caller's set with a newer one. */
    g_autoptr(GwGlyphSet) own = gw_glyph_set_copy(set);
    g_autoptr(GArray) missing = gw_list_missing(own);
    observer->started(own, missing->len, observer->data);
    g_autoptr(GPtrArray) drawn = gw_glyph_array_new();
    Destination destination = {project, own->id, observer, drawn};
    GwRecipient recipient = {store, list_wishes, &destination};
    if (!gw_complete(engine, own, missing, &recipient, cancellable, error))
        return false;
    /* The user is told of the letters that a failed part costs, not of the part. */
    g_autoptr(GArray) left_out = gw_list_left_out(own, drawn);
    gw_tell_left_out(left_out, warn, engine);
    return gw_project_complete_set(project, own->id, error);
}

/* A set is drawn from its references as the project has rounded them, as it is when resumed. */
static bool round_glyphs(GwProject *project, GwGlyphSet *set, GError **error)
{
    g_autoptr(GwGlyphSet) stored = gw_project_load_set(project, set->id, error);
    if (stored == nullptr)
        return false;
    g_ptr_array_unref(set->glyphs);
    set->glyphs = g_ptr_array_ref(stored->glyphs);
    return true;
}

bool gw_generate(GwEngine *engine, GwProject *project, GwGlyphSet *set,
                 const GwGenerateObserver *observer, GCancellable *cancellable, GError **error)
{
    if (!check_size(set, error) || !gw_family_check(set->family, error) ||
        !gw_project_add_set(project, set, gw_engine_get_digests(engine).dafont, error) ||
        !round_glyphs(project, set, error))
        return false;
    if (gw_count_finished(set) == set->glyphs->len)
        gw_engine_warn(
            engine,
            _("The references have every character asked for. Add more to extend the font."));
    return gw_resume(engine, project, set, observer, cancellable, error);
}
