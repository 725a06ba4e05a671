#include "generate.h"

#include "charset.h"
#include "engine.h"
#include "field.h"
#include "font-error.h"
#include "sfnt-name.h"
#include "spacing.h"
#include "trace.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_OMISSIONS 12

typedef struct {
    GwProject *project;
    const GwGlyphSet *set;
    const GwGenerateObserver *observer;
    GCancellable *cancellable;
    GwEngine *engine;
    GwSkeletons *skeletons;
    GChecksum *skeleton_digest;
    GwSpacing spacing;
    GArray *omitted;
    guint done, total;
} Generation;

static void warn(const GwGenerateObserver *observer, const char *message)
{
    if (observer->warned != NULL)
        observer->warned(message, observer->data);
}

/* Text cannot be set without a space, so every font gets one. */
static GArray *list_missing(const GwGlyphSet *set)
{
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < set->glyphs->len; i++)
        g_hash_table_add(present, GUINT_TO_POINTER(((GwGlyph *) set->glyphs->pdata[i])->character));
    g_autofree char *text = g_strconcat(set->characters, " ", NULL);
    g_autoptr(GArray) asked = gw_characters_parse(text);
    GArray *missing = g_array_new(FALSE, FALSE, sizeof(gunichar));
    for (guint i = 0; i < asked->len; i++)
        if (!g_hash_table_contains(present, GUINT_TO_POINTER(g_array_index(asked, gunichar, i))))
            g_array_append_val(missing, g_array_index(asked, gunichar, i));
    return missing;
}

/* Full-width glyphs, combining marks and spaces of a set width keep their skeleton's metrics. */
static GwGlyph *make_glyph(const Generation *generation, const GwGlyph *skeleton,
                           GwOutline *outline)
{
    gunichar character = skeleton->character;
    GwGlyph *glyph = gw_glyph_new(character, GW_ORIGIN_GENERATED, outline, skeleton->advance);
    gboolean is_word_space = character == ' ' || character == 0xa0;
    if (!gw_character_is_full_width(character) && skeleton->advance > 0 &&
        (outline->len > 0 || is_word_space))
        gw_spacing_apply(&generation->spacing, glyph);
    return glyph;
}

static void draw_outlines(Generation *generation, const GwStyle *style, const GPtrArray *skeletons,
                          const GPtrArray *skeleton_fields, float *fields, GPtrArray *glyphs)
{
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        GwRaster field = {GW_FIELD_SIDE, GW_FIELD_SIDE, &fields[i * GW_FIELD_SIZE]};
        g_autoptr(GwOutline) outline = gw_trace_field(&field, skeleton_fields->pdata[i]);
        gw_outline_place(outline, gw_placement_invert(gw_field_placement(skeleton, style->zoom)));
        if (outline->len > 0)
            g_ptr_array_add(glyphs, make_glyph(generation, skeleton, g_steal_pointer(&outline)));
        else
            g_array_append_val(generation->omitted, skeleton->character);
    }
}

static gboolean draw_skeletons(Generation *generation, const GwStyle *style,
                               const GPtrArray *skeletons, GPtrArray *glyphs, GError **error)
{
    g_autoptr(GPtrArray) skeleton_fields =
        g_ptr_array_new_with_free_func((GDestroyNotify) gw_raster_free);
    g_autofree float *fields = g_new(float, GW_FIELD_SIZE * skeletons->len);
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        GwRaster *field = gw_field_new(skeleton, 1);
        g_ptr_array_add(skeleton_fields, field);
        memcpy(&fields[i * GW_FIELD_SIZE], field->values, GW_FIELD_SIZE * sizeof(float));
        g_checksum_update(generation->skeleton_digest, (const guchar *) skeleton->outline->data,
                          (gssize) (skeleton->outline->len * sizeof(GwSegment)));
    }
    GwDeviceInfo before = *gw_engine_get_device_info(generation->engine);
    if (!gw_engine_draw(generation->engine, fields, (int) skeletons->len, generation->cancellable,
                        error))
        return FALSE;
    const GwDeviceInfo *after = gw_engine_get_device_info(generation->engine);
    if (!g_str_equal(before.uuid, after->uuid)) {
        g_autofree char *message =
            g_strdup_printf(_("%s failed, so %s has taken over."), before.name, after->name);
        warn(generation->observer, message);
    }
    draw_outlines(generation, style, skeletons, skeleton_fields, fields, glyphs);
    return TRUE;
}

static gboolean store(Generation *generation, GPtrArray *glyphs, GError **error)
{
    g_autoptr(GChecksum) so_far = g_checksum_copy(generation->skeleton_digest);
    if (!gw_project_add_glyphs(generation->project, generation->set->id, glyphs,
                               g_checksum_get_string(so_far), error))
        return FALSE;
    const GwGenerateObserver *observer = generation->observer;
    if (observer->drew != NULL)
        observer->drew(glyphs, generation->done, generation->total, observer->data);
    return TRUE;
}

static gboolean draw_group(Generation *generation, const GArray *group, GError **error)
{
    g_autoptr(GwStyle) style =
        gw_style_new(generation->set->glyphs, g_array_index(group, gunichar, 0),
                     generation->set->seed, generation->skeletons, error);
    if (style == NULL)
        return FALSE;
    gw_engine_set_style(generation->engine, style);

    for (guint next = 0; next < group->len;) {
        g_autoptr(GPtrArray) batch = gw_glyph_array_new(), glyphs = gw_glyph_array_new();
        while (next < group->len && (int) batch->len < gw_engine_get_batch(generation->engine)) {
            gunichar character = g_array_index(group, gunichar, next++);
            g_autoptr(GwGlyph) skeleton = NULL;
            if (!gw_skeletons_load_glyph(generation->skeletons, style->skeleton, character,
                                         &skeleton, error))
                return FALSE;
            generation->done++;
            if (skeleton == NULL)
                g_array_append_val(generation->omitted, character);
            else if (skeleton->outline->len == 0)
                g_ptr_array_add(glyphs, make_glyph(generation, skeleton, gw_outline_new()));
            else
                g_ptr_array_add(batch, g_steal_pointer(&skeleton));
        }
        if (!draw_skeletons(generation, style, batch, glyphs, error) ||
            !store(generation, glyphs, error))
            return FALSE;
    }
    return TRUE;
}

/* Characters of one script are drawn from the references that suit them. */
static gboolean draw_missing(Generation *generation, const GArray *missing, GError **error)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    g_autoptr(GHashTable) by_kind = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < missing->len; i++) {
        gunichar character = g_array_index(missing, gunichar, i);
        gpointer kind = GINT_TO_POINTER(gw_style_script(character));
        if (!g_hash_table_contains(by_kind, kind)) {
            g_ptr_array_add(groups, g_array_new(FALSE, FALSE, sizeof(gunichar)));
            g_hash_table_insert(by_kind, kind, groups->pdata[groups->len - 1]);
        }
        g_array_append_val(g_hash_table_lookup(by_kind, kind), character);
    }
    for (guint i = 0; i < groups->len; i++)
        if (!draw_group(generation, groups->pdata[i], error))
            return FALSE;
    return TRUE;
}

static void report_omissions(const GArray *omitted, const GwGenerateObserver *observer)
{
    if (omitted->len == 0)
        return;
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message,
                    g_dngettext(GETTEXT_PACKAGE, "%u character could not be drawn and is left out:",
                                "%u characters could not be drawn and are left out:", omitted->len),
                    omitted->len);
    for (guint i = 0; i < MIN(omitted->len, MAX_NAMED_OMISSIONS); i++)
        g_string_append_printf(message, " U+%04X", g_array_index(omitted, gunichar, i));
    if (omitted->len > MAX_NAMED_OMISSIONS)
        g_string_append(message, " …");
    warn(observer, message->str);
}

gboolean gw_generate(GwProject *project, GwGlyphSet *set, const char *device_name,
                     const GwGenerateObserver *observer, GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) missing = list_missing(set);
    if (set->glyphs->len + missing->len > GW_MAX_GLYPHS) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                    _("A font can hold at most %d glyphs. Ask for fewer."), GW_MAX_GLYPHS);
        return FALSE;
    }
    g_autoptr(GwEngine) engine =
        gw_family_check(set->family, error) ? gw_engine_new(device_name, error) : NULL;
    if (engine == NULL ||
        !gw_project_add_set(project, set, gw_engine_get_weights_digest(engine), error))
        return FALSE;
    if (observer->started != NULL)
        observer->started(set, missing, gw_engine_get_device_info(engine), observer->data);

    if (missing->len == 0)
        warn(observer, _("The references have every character asked for, so none was drawn."));

    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GArray) omitted = g_array_new(FALSE, FALSE, sizeof(gunichar));
    Generation generation = {project,  set,
                             observer, cancellable,
                             engine,   skeletons,
                             digest,   gw_spacing_measure(set->glyphs),
                             omitted,  .total = missing->len};
    if (!draw_missing(&generation, missing, error))
        return FALSE;
    report_omissions(omitted, observer);
    return gw_project_complete_set(project, set->id, error);
}
