#include "pen.h"

#include "engine-models.h"
#include "field.h"
#include "parallel.h"
#include "trace.h"

static const char *list_guide_letters(gunichar character)
{
    return gw_character_is_full_width(character) ? GW_FULL_WIDTH_GUIDE_LETTERS : GW_GUIDE_LETTERS;
}

gunichar gw_pen_get_sample(gunichar character)
{
    return g_utf8_get_char(list_guide_letters(character));
}

gboolean gw_add_skeleton(GwSkeletons *skeletons, GwSkeletonStyle style, gunichar character,
                         GPtrArray *glyphs, GError **error)
{
    GwGlyph *skeleton = NULL;
    if (!gw_skeletons_load_glyph(skeletons, style, character, &skeleton, error))
        return FALSE;
    if (skeleton != NULL)
        g_ptr_array_add(glyphs, skeleton);
    return TRUE;
}

/* About its middle, which is where a field has it anyway. */
static GwRaster *draw_stretched(const GwGlyph *skeleton, float width)
{
    g_autoptr(GwGlyph) stretched = gw_glyph_copy(skeleton);
    /* A full-width character has little room to spare. */
    if (gw_character_is_full_width(skeleton->character))
        width = 1 - fabsf(width - 1) / 2;
    gw_outline_transform(stretched->outline, &(cairo_matrix_t){.xx = width, .yy = 1});
    return gw_field_new(stretched, 1);
}

/* A batch on its way through the model. */
typedef struct {
    const GwPen *pen;
    const GwHand *hand;
    const GPtrArray *skeletons;
    GPtrArray *skeleton_fields;
    float *fields;
    gpointer *glyphs;
} Tracing;

static void prepare_field(guint i, gpointer data)
{
    Tracing *tracing = data;
    GwRaster *field = draw_stretched(tracing->skeletons->pdata[i], tracing->hand->width);
    tracing->skeleton_fields->pdata[i] = field;
    memcpy(&tracing->fields[i * GW_FIELD_SIZE], field->values, GW_FIELD_SIZE * sizeof(float));
}

static void trace_field(guint i, gpointer data)
{
    Tracing *tracing = data;
    const GwGlyph *skeleton = tracing->skeletons->pdata[i];
    GwRaster field = {GW_FIELD_SIDE, GW_FIELD_SIDE, &tracing->fields[i * GW_FIELD_SIZE]};
    GwOutline *outline =
        gw_trace_field(&field, tracing->skeleton_fields->pdata[i], &tracing->pen->finish);
    gw_outline_place(outline,
                     gw_placement_invert(gw_field_placement(skeleton, tracing->hand->style->zoom)));
    tracing->glyphs[i] =
        gw_glyph_new(skeleton->character, GW_ORIGIN_GENERATED, outline, skeleton->advance);
}

gboolean gw_pen_trace(const GwPen *pen, const GwHand *hand, const GPtrArray *skeletons,
                      GPtrArray *traced, GError **error)
{
    guint count = skeletons->len, earlier = traced->len;
    if (count == 0)
        return TRUE;
    g_autoptr(GPtrArray) skeleton_fields =
        g_ptr_array_new_with_free_func((GDestroyNotify) gw_raster_free);
    g_ptr_array_set_size(skeleton_fields, (int) count);
    g_autofree float *fields = g_new(float, GW_FIELD_SIZE *count);
    Tracing tracing = {pen, hand, skeletons, skeleton_fields, fields};
    gw_work_in_parallel(count, prepare_field, &tracing);
    gw_engine_set_style(hand->engine, hand->style);
    if (!gw_engine_draw(hand->engine, fields, (int) count, hand->cancellable, error))
        return FALSE;
    g_ptr_array_set_size(traced, (int) (earlier + count));
    tracing.glyphs = &traced->pdata[earlier];
    gw_work_in_parallel(count, trace_field, &tracing);
    return TRUE;
}

static gboolean measure_finish(const GwHand *hand, const GPtrArray *references, GwFinish *finish,
                               GError **error)
{
    g_autoptr(GPtrArray) plain = gw_glyph_array_new();
    for (int i = 0; i < hand->style->count; i++)
        if (!gw_add_skeleton(hand->skeletons, GW_SKELETON_SANS, hand->style->characters[i], plain,
                             error))
            return FALSE;
    GwExample examples[GW_DAFONT_MAX_REFERENCES];
    for (guint i = 0; i < plain->len; i++) {
        examples[i].plain = plain->pdata[i];
        examples[i].glyph = gw_glyph_array_find(references, examples[i].plain->character);
    }
    *finish = gw_finish_measure(examples, plain->len);
    return TRUE;
}

/* Key letters are drawn again with the rest, so only the designer's set a standard. */
static const GwGlyph *find_designed(const GPtrArray *references, gunichar character)
{
    for (guint i = 0; i < references->len; i++) {
        const GwGlyph *glyph = references->pdata[i];
        if (glyph->character == character && glyph->origin != GW_ORIGIN_GENERATED)
            return glyph;
    }
    return NULL;
}

/* The skeletons of the designer's references that the model is shown, and of the guide @letters. */
static gboolean list_lessons(const GwHand *hand, const GPtrArray *references, const char *letters,
                             GPtrArray *skeletons, GError **error)
{
    const GwStyle *style = hand->style;
    for (int i = 0; i < style->count; i++)
        if (find_designed(references, style->characters[i]) != NULL &&
            g_utf8_strchr(letters, -1, style->characters[i]) == NULL &&
            !gw_add_skeleton(hand->skeletons, style->skeleton, style->characters[i], skeletons,
                             error))
            return FALSE;
    for (const char *c = letters; *c != '\0'; c = g_utf8_next_char(c))
        if (!gw_add_skeleton(hand->skeletons, style->skeleton, g_utf8_get_char(c), skeletons,
                             error))
            return FALSE;
    return TRUE;
}

GwPen *gw_pen_new(const GwHand *hand, const GPtrArray *references, gunichar sample,
                  gboolean is_soft, GError **error)
{
    g_autoptr(GwPen) pen = g_new0(GwPen, 1);
    pen->standard = gw_standard_new();
    pen->probes = gw_glyph_array_new();
    g_autoptr(GPtrArray) skeletons = gw_glyph_array_new(), lacking = g_ptr_array_new();
    if (!measure_finish(hand, references, &pen->finish, error) ||
        !list_lessons(hand, references, list_guide_letters(sample), skeletons, error))
        return NULL;
    if (is_soft)
        gw_finish_soften(&pen->finish);
    for (guint i = 0; i < skeletons->len; i++)
        if (find_designed(references, ((GwGlyph *) skeletons->pdata[i])->character) == NULL)
            g_ptr_array_add(lacking, skeletons->pdata[i]);
    if (!gw_pen_trace(pen, hand, lacking, pen->probes, error))
        return NULL;

    pen->guides = gw_guides_new(&pen->finish);
    for (guint i = 0; i < skeletons->len; i++) {
        const GwGlyph *skeleton = skeletons->pdata[i];
        const GwGlyph *glyph = find_designed(references, skeleton->character);
        glyph = glyph != NULL ? glyph : gw_glyph_array_find(pen->probes, skeleton->character);
        if (glyph->outline->len == 0)
            continue;
        gw_guides_learn(pen->guides, glyph, skeleton);
        gw_standard_learn(pen->standard, glyph, skeleton);
    }
    return g_steal_pointer(&pen);
}

void gw_pen_free(GwPen *pen)
{
    g_clear_pointer(&pen->guides, gw_guides_free);
    gw_standard_free(pen->standard);
    g_ptr_array_unref(pen->probes);
    g_free(pen);
}
