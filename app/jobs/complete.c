#include "complete.h"

#include "advice.h"
#include "engine-models.h"
#include "field.h"
#include "missing.h"
#include "spacing.h"
#include "trace.h"

typedef struct {
    GwEngine *engine;
    const GwGlyphSet *set;
    GArray *omitted;
    GwBatchFunc take;
    gpointer data;
    GCancellable *cancellable;
    GPtrArray *references;
    GwSkeletons *skeletons;
    GChecksum *skeleton_digest;
    GwSpacing spacing;
    guint done, total;
    gboolean wants_blackletter;
} Completion;

static guint count_key_letters(const GwGlyphSet *set)
{
    return set->candidate != NULL ? set->candidate->letters->len : 0;
}

GPtrArray *gw_list_references(const GwGlyphSet *set)
{
    GPtrArray *references = g_ptr_array_new();
    if (set->candidate != NULL)
        g_ptr_array_extend(references, set->candidate->letters, NULL, NULL);
    for (guint i = 0; i < set->glyphs->len; i++)
        if (((GwGlyph *) set->glyphs->pdata[i])->origin != GW_ORIGIN_GENERATED)
            g_ptr_array_add(references, set->glyphs->pdata[i]);
    return references;
}

static GwGlyph *make_glyph(const Completion *completion, const GwGlyph *skeleton,
                           GwOutline *outline)
{
    GwGlyph *glyph =
        gw_glyph_new(skeleton->character, GW_ORIGIN_GENERATED, outline, skeleton->advance);
    gw_spacing_fit(&completion->spacing, glyph);
    return glyph;
}

static void draw_outlines(Completion *completion, const GwStyle *style, const GPtrArray *skeletons,
                          const GPtrArray *skeleton_fields, float *fields, GPtrArray *glyphs)
{
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        GwRaster field = {GW_FIELD_SIDE, GW_FIELD_SIDE, &fields[i * GW_FIELD_SIZE]};
        g_autoptr(GwOutline) outline = gw_trace_field(&field, skeleton_fields->pdata[i]);
        gw_outline_place(outline, gw_placement_invert(gw_field_placement(skeleton, style->zoom)));
        if (outline->len > 0)
            g_ptr_array_add(glyphs, make_glyph(completion, skeleton, g_steal_pointer(&outline)));
        else
            g_array_append_val(completion->omitted, skeleton->character);
    }
}

static gboolean draw_skeletons(Completion *completion, const GwStyle *style,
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
        g_checksum_update(completion->skeleton_digest, (const guchar *) skeleton->outline->data,
                          (gssize) (skeleton->outline->len * sizeof(GwSegment)));
    }
    if (!gw_engine_draw(completion->engine, fields, (int) skeletons->len, completion->cancellable,
                        error))
        return FALSE;
    draw_outlines(completion, style, skeletons, skeleton_fields, fields, glyphs);
    return TRUE;
}

static gboolean hand_on(Completion *completion, GPtrArray *glyphs, GError **error)
{
    g_autoptr(GChecksum) so_far = g_checksum_copy(completion->skeleton_digest);
    GwBatch batch = {glyphs, completion->done, completion->total, g_checksum_get_string(so_far)};
    return completion->take(&batch, completion->data, error);
}

static gboolean draw_group(Completion *completion, const GArray *group, GError **error)
{
    gunichar sample = g_array_index(group, gunichar, 0);
    gboolean is_latin = gw_style_script(sample) == G_UNICODE_SCRIPT_LATIN;
    gw_skeletons_offer_blackletter(completion->skeletons,
                                   completion->wants_blackletter && is_latin);
    g_autoptr(GwStyle) style =
        gw_style_new(completion->references, count_key_letters(completion->set), sample,
                     completion->set->seed, completion->skeletons, error);
    if (style == NULL)
        return FALSE;
    gw_engine_set_style(completion->engine, style);

    for (guint next = 0; next < group->len;) {
        g_autoptr(GPtrArray) batch = gw_glyph_array_new(), glyphs = gw_glyph_array_new();
        while (next < group->len && (int) batch->len < gw_engine_get_batch(completion->engine)) {
            gunichar character = g_array_index(group, gunichar, next++);
            g_autoptr(GwGlyph) skeleton = NULL;
            if (!gw_skeletons_load_glyph(completion->skeletons, style->skeleton, character,
                                         &skeleton, error))
                return FALSE;
            completion->done++;
            if (skeleton == NULL)
                g_array_append_val(completion->omitted, character);
            else if (skeleton->outline->len == 0)
                g_ptr_array_add(glyphs, make_glyph(completion, skeleton, gw_outline_new()));
            else
                g_ptr_array_add(batch, g_steal_pointer(&skeleton));
        }
        if (!draw_skeletons(completion, style, batch, glyphs, error) ||
            !hand_on(completion, glyphs, error))
            return FALSE;
    }
    return TRUE;
}

/* Characters of one script are drawn from the references that suit them. */
static gboolean draw_missing(Completion *completion, const GArray *missing, GError **error)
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
        if (!draw_group(completion, groups->pdata[i], error))
            return FALSE;
    return TRUE;
}

gboolean gw_complete(GwEngine *engine, const GwGlyphSet *set, const GArray *missing,
                     GArray *omitted, GwBatchFunc take, gpointer data, GCancellable *cancellable,
                     GError **error)
{
    g_autoptr(GPtrArray) references = gw_list_references(set);
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    Completion completion = {engine,
                             set,
                             omitted,
                             take,
                             data,
                             cancellable,
                             references,
                             skeletons,
                             digest,
                             gw_spacing_measure(references),
                             .total = missing->len};
    /* By their shapes alone, many heavy letters would pass for blackletter. */
    if (set->candidate != NULL && !gw_keywords_name(set->candidate->brief.keywords, "blackletter",
                                                    &completion.wants_blackletter, error))
        return FALSE;
    return draw_missing(&completion, missing, error);
}

static gboolean add_to_glyphs(const GwBatch *batch, gpointer glyphs, GError **error)
{
    gw_glyph_array_extend(glyphs, batch->glyphs);
    return TRUE;
}

gboolean gw_complete_specimen(GwEngine *engine, GwGlyphSet *set, const char *text,
                              GCancellable *cancellable, GError **error)
{
    g_free(set->characters);
    set->characters = g_strdup(text);
    g_autoptr(GArray) missing = gw_list_missing(set);
    g_autoptr(GArray) omitted = g_array_new(FALSE, FALSE, sizeof(gunichar));
    return gw_complete(engine, set, missing, omitted, add_to_glyphs, set->glyphs, cancellable,
                       error);
}
