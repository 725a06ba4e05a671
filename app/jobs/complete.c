#include "complete.h"

#include "engine-models.h"
#include "field.h"
#include "guides.h"
#include "manner.h"
#include "missing.h"
#include "spacing.h"
#include "trace.h"
#include "vary.h"

/* What gives all proportional glyphs, or all full-width ones, one finish. */
typedef struct {
    GwFinish finish;
    GwGuides *guides;
    GPtrArray *probes; /* the guide letters as they were traced, kept in case they are asked for */
} Pen;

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
    GwManner manner;
    GwStyle *style; /* that the engine has */
    Pen pens[2];    /* by whether they are full-width */
} Completion;

static void clear_completion(Completion *completion)
{
    g_clear_pointer(&completion->style, gw_style_free);
    for (gsize i = 0; i < G_N_ELEMENTS(completion->pens); i++) {
        g_clear_pointer(&completion->pens[i].guides, gw_guides_free);
        g_clear_pointer(&completion->pens[i].probes, g_ptr_array_unref);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Completion, clear_completion)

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

static Pen *pen_for(Completion *completion, gunichar character)
{
    return &completion->pens[gw_character_is_full_width(character) ? 1 : 0];
}

/* Adds to @traced a glyph, which may be blank, for each of @skeletons: at most a batch of them. */
static gboolean draw_skeletons(Completion *completion, const GPtrArray *skeletons,
                               GPtrArray *traced, GError **error)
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
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        GwRaster field = {GW_FIELD_SIDE, GW_FIELD_SIDE, &fields[i * GW_FIELD_SIZE]};
        GwOutline *outline = gw_trace_field(&field, skeleton_fields->pdata[i],
                                            &pen_for(completion, skeleton->character)->finish);
        gw_outline_place(
            outline, gw_placement_invert(gw_field_placement(skeleton, completion->style->zoom)));
        g_ptr_array_add(traced, gw_glyph_new(skeleton->character, GW_ORIGIN_GENERATED, outline,
                                             skeleton->advance));
    }
    return TRUE;
}

static gboolean use_style(Completion *completion, gunichar sample, GError **error)
{
    gw_skeletons_offer(completion->skeletons, gw_manner_get_skeleton(&completion->manner, sample));
    GwStyle *style = gw_style_new(completion->references, count_key_letters(completion->set),
                                  sample, completion->set->seed, completion->skeletons, error);
    if (style == NULL)
        return FALSE;
    gw_engine_set_style(completion->engine, style);
    g_clear_pointer(&completion->style, gw_style_free);
    completion->style = style;
    return TRUE;
}

/* Adds the skeleton of @character to @skeletons, if there is one. */
static gboolean add_skeleton(Completion *completion, GwSkeletonStyle style, gunichar character,
                             GPtrArray *skeletons, GError **error)
{
    GwGlyph *skeleton = NULL;
    if (!gw_skeletons_load_glyph(completion->skeletons, style, character, &skeleton, error))
        return FALSE;
    if (skeleton != NULL)
        g_ptr_array_add(skeletons, skeleton);
    return TRUE;
}

static gboolean measure_finish(Completion *completion, GwFinish *finish, GError **error)
{
    g_autoptr(GPtrArray) plain = gw_glyph_array_new();
    for (int i = 0; i < completion->style->count; i++)
        if (!add_skeleton(completion, GW_SKELETON_SANS, completion->style->characters[i], plain,
                          error))
            return FALSE;
    GwExample examples[GW_DAFONT_MAX_REFERENCES];
    for (guint i = 0; i < plain->len; i++) {
        examples[i].plain = plain->pdata[i];
        examples[i].glyph =
            gw_glyph_array_find(completion->references, examples[i].plain->character);
    }
    *finish = gw_finish_measure(examples, plain->len);
    if (completion->manner.is_soft)
        gw_finish_soften(finish);
    return TRUE;
}

/* Key letters are drawn again with the rest, so only the designer's set a standard. */
static const GwGlyph *find_designed(const Completion *completion, gunichar character)
{
    const GwGlyph *glyph = gw_glyph_array_find(completion->set->glyphs, character);
    return glyph != NULL && glyph->origin != GW_ORIGIN_GENERATED ? glyph : NULL;
}

/* Learns from the @letters, drawing those that the designer has not, and from the references. */
static gboolean make_pen(Completion *completion, Pen *pen, const char *letters, GError **error)
{
    const GwStyle *style = completion->style;
    if (!measure_finish(completion, &pen->finish, error))
        return FALSE;
    pen->guides = gw_guides_new(&pen->finish);
    pen->probes = gw_glyph_array_new();
    g_autoptr(GPtrArray) skeletons = gw_glyph_array_new(), batch = g_ptr_array_new();
    for (int i = 0; i < style->count; i++)
        if (find_designed(completion, style->characters[i]) != NULL &&
            g_utf8_strchr(letters, -1, style->characters[i]) == NULL &&
            !add_skeleton(completion, style->skeleton, style->characters[i], skeletons, error))
            return FALSE;
    for (const char *c = letters; *c != '\0'; c = g_utf8_next_char(c))
        if (!add_skeleton(completion, style->skeleton, g_utf8_get_char(c), skeletons, error))
            return FALSE;

    for (guint next = 0; next < skeletons->len; g_ptr_array_set_size(batch, 0)) {
        for (; next < skeletons->len && (int) batch->len < gw_engine_get_batch(completion->engine);
             next++)
            if (find_designed(completion, ((GwGlyph *) skeletons->pdata[next])->character) == NULL)
                g_ptr_array_add(batch, skeletons->pdata[next]);
        if (!draw_skeletons(completion, batch, pen->probes, error))
            return FALSE;
    }
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        const GwGlyph *glyph = find_designed(completion, skeleton->character);
        glyph = glyph != NULL ? glyph : gw_glyph_array_find(pen->probes, skeleton->character);
        if (glyph->outline->len > 0)
            gw_guides_learn(pen->guides, glyph, skeleton);
    }
    return TRUE;
}

/* Every script of one width takes its pen from the same letters, so that all agree. */
static gboolean prepare_for(Completion *completion, gunichar sample, GError **error)
{
    Pen *pen = pen_for(completion, sample);
    if (pen->guides != NULL)
        return use_style(completion, sample, error);
    const char *letters =
        gw_character_is_full_width(sample) ? GW_FULL_WIDTH_GUIDE_LETTERS : GW_GUIDE_LETTERS;
    gunichar first = g_utf8_get_char(letters);
    return use_style(completion, first, error) && make_pen(completion, pen, letters, error) &&
           (gw_style_script(first) == gw_style_script(sample) ||
            use_style(completion, sample, error));
}

/* Adds to @glyphs, aligned and spaced, the glyph of each of @skeletons that could be drawn. */
static gboolean draw_batch(Completion *completion, const GPtrArray *skeletons, GPtrArray *glyphs,
                           GError **error)
{
    g_autoptr(GPtrArray) traced = gw_glyph_array_new(), wanted = g_ptr_array_new();
    for (guint i = 0; i < skeletons->len; i++) {
        GwGlyph *skeleton = skeletons->pdata[i];
        const GwGlyph *probe = gw_glyph_array_find(pen_for(completion, skeleton->character)->probes,
                                                   skeleton->character);
        if (probe != NULL || skeleton->outline->len == 0)
            g_ptr_array_add(traced, gw_glyph_copy(probe != NULL ? probe : skeleton));
        else
            g_ptr_array_add(wanted, skeleton);
    }
    if (!draw_skeletons(completion, wanted, traced, error))
        return FALSE;
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        GwGlyph *glyph = gw_glyph_array_find(traced, skeleton->character);
        if (glyph->outline->len == 0 && skeleton->outline->len > 0) {
            g_array_append_val(completion->omitted, skeleton->character);
            continue;
        }
        glyph->origin = GW_ORIGIN_GENERATED;
        gw_guides_apply(pen_for(completion, glyph->character)->guides, glyph->outline, skeleton);
        if (completion->manner.bounces)
            gw_glyph_bounce(glyph, completion->set->seed);
        gw_spacing_fit(&completion->spacing, glyph);
        g_ptr_array_add(glyphs, gw_glyph_ref(glyph));
    }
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
    if (!prepare_for(completion, g_array_index(group, gunichar, 0), error))
        return FALSE;
    for (guint next = 0; next < group->len;) {
        g_autoptr(GPtrArray) batch = gw_glyph_array_new(), glyphs = gw_glyph_array_new();
        while (next < group->len && (int) batch->len < gw_engine_get_batch(completion->engine)) {
            gunichar character = g_array_index(group, gunichar, next++);
            guint count = batch->len;
            if (!add_skeleton(completion, completion->style->skeleton, character, batch, error))
                return FALSE;
            completion->done++;
            if (batch->len == count)
                g_array_append_val(completion->omitted, character);
        }
        if (!draw_batch(completion, batch, glyphs, error) || !hand_on(completion, glyphs, error))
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
    g_auto(Completion) completion = {engine,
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
    return gw_manner_find(set, &completion.manner, error) &&
           draw_missing(&completion, missing, error);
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
