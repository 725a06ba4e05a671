#include "generate.h"

#include "complete.h"
#include "engine-models.h"
#include "font-error.h"
#include "missing.h"
#include "sfnt-name.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_OMISSIONS 12

typedef struct {
    GwProject *project;
    gint64 set_id;
    const GwGenerateObserver *observer;
    GPtrArray *drawn;
} Destination;

static gboolean store(const GwBatch *batch, gpointer data, GError **error)
{
    const Destination *to = data;
    if (!gw_project_add_glyphs(to->project, to->set_id, batch->glyphs, batch->skeleton_sha256,
                               error))
        return FALSE;
    gw_glyph_array_extend(to->drawn, batch->glyphs);
    to->observer->drew(batch->glyphs, batch->done, batch->total, to->observer->data);
    return TRUE;
}

static void name_character(GString *message, gunichar character)
{
    g_string_append(message, g_unichar_ismark(character) ? " ◌" : " ");
    g_string_append_unichar(message, character);
    g_string_append_printf(message, " (U+%04X)", character);
}

static void report_omissions(const GArray *omitted, const GwEngine *engine)
{
    if (omitted->len == 0)
        return;
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message,
                    g_dngettext(GETTEXT_PACKAGE, "%u character could not be drawn and is left out:",
                                "%u characters could not be drawn and are left out:", omitted->len),
                    omitted->len);
    for (guint i = 0; i < MIN(omitted->len, MAX_NAMED_OMISSIONS); i++)
        name_character(message, g_array_index(omitted, gunichar, i));
    if (omitted->len > MAX_NAMED_OMISSIONS)
        g_string_append(message, " …");
    gw_engine_warn(engine, "%s", message->str);
}

gboolean gw_generate(GwEngine *engine, GwProject *project, GwGlyphSet *set,
                     const GwGenerateObserver *observer, GCancellable *cancellable, GError **error)
{
    guint n_glyphs = gw_count_finished(set);
    if (n_glyphs > GW_MAX_GLYPHS) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                    _("A font can hold at most %d glyphs. Ask for fewer."), GW_MAX_GLYPHS);
        return FALSE;
    }
    return gw_family_check(set->family, error) &&
           gw_project_add_set(project, set, gw_engine_get_digests(engine).dafont, error) &&
           gw_resume(engine, project, set, observer, cancellable, error);
}

gboolean gw_inherit(GwProject *project, GwGlyphSet *set, gint64 id, GError **error)
{
    g_autoptr(GwGlyphSet) earlier = gw_project_load_set(project, id, error);
    if (earlier == NULL)
        return FALSE;
    gw_edits_free(set->edits);
    set->edits = gw_edits_copy(earlier->edits);
    return TRUE;
}

gboolean gw_resume(GwEngine *engine, GwProject *project, const GwGlyphSet *set,
                   const GwGenerateObserver *observer, GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) missing = gw_list_missing(set);
    guint n_glyphs = gw_count_finished(set);
    observer->started(set, missing->len, observer->data);
    if (n_glyphs == set->glyphs->len)
        gw_engine_warn(engine,
                       _("The references have every character asked for, so none was drawn."));

    g_autoptr(GArray) omitted = g_array_new(FALSE, FALSE, sizeof(gunichar));
    g_autoptr(GPtrArray) drawn = gw_glyph_array_new();
    Destination destination = {project, set->id, observer, drawn};
    if (!gw_complete(engine, set, missing, omitted, store, &destination, cancellable, error))
        return FALSE;
    /* The user is told of the letters that a failed part costs, not of the part. */
    g_autoptr(GArray) left_out = gw_list_left_out(set, drawn);
    report_omissions(left_out, engine);
    return gw_project_complete_set(project, set->id, error);
}
