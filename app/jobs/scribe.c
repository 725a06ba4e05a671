#include "scribe.h"

#include "letter.h"
#include "manner.h"
#include "parallel.h"
#include "pen.h"
#include "references.h"
#include "spacing.h"
#include "vary.h"

/* A later take of a font is wider or narrower by a share between these. */
constexpr float MIN_TAKE_WIDENING = 0.045f;
constexpr float MAX_TAKE_WIDENING = 0.09f;

typedef struct {
    GUnicodeScript script;
    GwStyleChoice choice;
    GwStyle *style;
} KnownStyle;

struct GwScribe {
    GwEngine *engine;
    const GwGlyphSet *set;
    GCancellable *cancellable;
    GPtrArray *references;
    guint favourites;
    GwSkeletons *skeletons;
    GChecksum *skeleton_digest;
    GwSpacing spacing;
    GwManner manner;
    GArray *styles; /* KnownStyle */
    GwPen *pens[2]; /* by whether they are full-width */
};

struct GwWetInk {
    const GwPen *pen;
    GwVariant variant;
    GPtrArray *skeletons; /* the set's usual ones */
    GwTracing *tracing;
};

static void clear_known_style(gpointer known)
{
    gw_style_free(((KnownStyle *) known)->style);
}

GwScribe *gw_scribe_new(GwEngine *engine, const GwGlyphSet *set, GCancellable *cancellable,
                        GError **error)
{
    g_autoptr(GwScribe) scribe = g_new(GwScribe, 1);
    *scribe = (GwScribe){engine,
                         set,
                         cancellable,
                         .skeletons = gw_skeletons_new(),
                         .skeleton_digest = g_checksum_new(G_CHECKSUM_SHA256),
                         .styles = g_array_new(false, false, sizeof(KnownStyle))};
    g_array_set_clear_func(scribe->styles, clear_known_style);
    scribe->references = gw_list_references(set, &scribe->favourites);
    scribe->spacing = gw_spacing_measure(scribe->references);
    bool has_small_capitals = false;
    if (!gw_manner_find(set, &scribe->manner, error) ||
        !gw_find_small_capitals(scribe->references, scribe->skeletons, &has_small_capitals, error))
        return nullptr;
    gw_skeletons_use_small_capitals(scribe->skeletons, has_small_capitals);
    return g_steal_pointer(&scribe);
}

void gw_scribe_free(GwScribe *scribe)
{
    for (gsize i = 0; i < G_N_ELEMENTS(scribe->pens); i++)
        g_clear_pointer(&scribe->pens[i], gw_pen_free);
    g_array_unref(scribe->styles);
    g_checksum_free(scribe->skeleton_digest);
    gw_skeletons_free(scribe->skeletons);
    g_ptr_array_unref(scribe->references);
    g_free(scribe);
}

char *gw_scribe_get_skeleton_sha256(const GwScribe *scribe)
{
    g_autoptr(GChecksum) so_far = g_checksum_copy(scribe->skeleton_digest);
    return g_strdup(g_checksum_get_string(so_far));
}

static void clear_trial(gpointer trial)
{
    g_clear_pointer(&((GwTrial *) trial)->glyph, gw_glyph_unref);
}

GArray *gw_trials_new()
{
    GArray *trials = g_array_new(false, false, sizeof(GwTrial));
    g_array_set_clear_func(trials, clear_trial);
    return trials;
}

/* Unicode has them as letters of the phonetic alphabet. */
static gunichar find_other_form(gunichar character)
{
    return character == 'a' || character == 0x430 ? 0x251 : character == 'g' ? 0x261 : character;
}

bool gw_character_has_other_form(gunichar character)
{
    return find_other_form(character) != character;
}

static const GwStyle *find_style(GwScribe *scribe, gunichar sample, GwStyleChoice choice,
                                 GError **error)
{
    KnownStyle wanted = {gw_style_script(sample), choice};
    for (guint i = 0; i < scribe->styles->len; i++) {
        const KnownStyle *known = &g_array_index(scribe->styles, KnownStyle, i);
        if (known->script == wanted.script && known->choice.shuffle == choice.shuffle &&
            known->choice.skeleton_rank == choice.skeleton_rank)
            return known->style;
    }
    wanted.style = gw_style_new_varied(scribe->references, scribe->favourites, sample,
                                       scribe->set->seed, choice, scribe->skeletons, error);
    if (wanted.style != nullptr)
        g_array_append_val(scribe->styles, wanted);
    return wanted.style;
}

/* Narrower and wider by turns, and never by the same again. */
static float find_widening(guint take)
{
    float share = (float) fmod(take * (sqrt(5) - 1) / 2, 1);
    float size = MIN_TAKE_WIDENING + share * (MAX_TAKE_WIDENING - MIN_TAKE_WIDENING);
    return take == 0 ? 0 : take % 2 == 1 ? -size : size;
}

/* Each take of a font has its own width and choice of references. Where two skeletons suit it about
 * equally, they take turns. */
static bool set_up(GwScribe *scribe, gunichar sample, GwVariant variant, GwHand *hand,
                   GError **error)
{
    guint take = scribe->set->take;
    variant.style.passes_nearest = take % 2 == 1 && scribe->manner.skeleton == GW_SPECIAL_NONE;
    variant.style.shuffle += take * G_MAXUINT16;
    float width = 1 + find_widening(take) + variant.widening;
    gw_skeletons_offer(scribe->skeletons, gw_manner_get_skeleton(&scribe->manner, sample));
    *hand = (GwHand){scribe->engine, scribe->skeletons,
                     find_style(scribe, sample, variant.style, error), width, scribe->cancellable};
    return hand->style != nullptr;
}

/* Every script of one width takes its pen from the same letters, so that all agree. */
static const GwPen *find_pen(GwScribe *scribe, gunichar character, GError **error)
{
    GwPen **pen = &scribe->pens[gw_character_is_full_width(character) ? 1 : 0];
    gunichar sample = gw_pen_get_sample(character);
    GwHand hand;
    if (*pen == nullptr && set_up(scribe, sample, (GwVariant){}, &hand, error))
        *pen = gw_pen_new(&hand, scribe->references, sample, scribe->manner.is_soft, error);
    return *pen;
}

static void judge(const GwPen *pen, const GPtrArray *forms, GwTrial *trial)
{
    GwVerdict verdict = gw_standard_judge(pen->standard, trial->glyph, forms);
    trial->glyph->doubt = verdict.doubt;
    trial->gravity = verdict.gravity;
}

/* A trial for each of the ink's skeletons. */
typedef struct {
    const GwWetInk *ink;
    GwTrial *trials;
} Hearing;

/* Runs on any core. The skeleton is the set's usual one, which the pen has learnt against. */
static void align_and_judge(guint i, gpointer data)
{
    const Hearing *hearing = data;
    const GwPen *pen = hearing->ink->pen;
    GwGlyph *skeleton = hearing->ink->skeletons->pdata[i];
    GwTrial *trial = &hearing->trials[i];
    if (trial->glyph->outline->len > 0)
        gw_guides_apply(pen->guides, trial->glyph->outline, skeleton);
    g_autoptr(GPtrArray) forms = g_ptr_array_new();
    g_ptr_array_add(forms, skeleton);
    if (skeleton->outline->len > 0)
        judge(pen, forms, trial);
}

/* The other skeletons are consulted only to clear a doubt. */
static bool appeal(GwScribe *scribe, const GwPen *pen, GwGlyph *skeleton, GwTrial *trial,
                   GError **error)
{
    g_autoptr(GPtrArray) forms = gw_glyph_array_new();
    g_ptr_array_add(forms, gw_glyph_ref(skeleton));
    for (GwSkeletonStyle style = 0; style < GW_N_USUAL_SKELETONS; style++)
        if (!gw_add_skeleton(scribe->skeletons, style, skeleton->character, forms, error))
            return false;
    judge(pen, forms, trial);
    return true;
}

static bool finish(GwScribe *scribe, const GwPen *pen, GwGlyph *skeleton, GwTrial *trial,
                   GError **error)
{
    GwGlyph *glyph = trial->glyph;
    if (glyph->doubt != GW_DOUBT_NONE && !appeal(scribe, pen, skeleton, trial, error))
        return false;
    if (scribe->manner.bounces)
        gw_glyph_bounce(glyph, scribe->set->seed + scribe->set->take);
    if (!gw_glyph_has_failed(glyph))
        gw_spacing_fit(&scribe->spacing, glyph);
    return true;
}

/* What is known without the model: a space, or a guide letter that the pen has drawn. */
static const GwGlyph *find_ready(const GwPen *pen, const GwGlyph *skeleton, GwVariant variant)
{
    bool is_usual = variant.style.skeleton_rank == 0 && variant.style.shuffle == 0 &&
                    variant.widening == 0 && !variant.takes_other_form;
    return skeleton->outline->len == 0 ? skeleton
           : is_usual                  ? gw_glyph_array_find(pen->probes, skeleton->character)
                                       : nullptr;
}

/* Adds exactly one, as any skeleton falls back on those that have the character. */
static bool add_source(GwScribe *scribe, const GwHand *hand, GwGlyph *usual, GwVariant variant,
                       GPtrArray *sources, GError **error)
{
    guint count = sources->len;
    gunichar form = variant.takes_other_form ? find_other_form(usual->character) : usual->character;
    if (!gw_add_skeleton(scribe->skeletons, hand->style->skeleton, form, sources, error))
        return false;
    if (sources->len == count)
        g_ptr_array_add(sources, gw_glyph_ref(usual));
    const GwOutline *outline = ((GwGlyph *) sources->pdata[count])->outline;
    if (outline->len > 0)
        g_checksum_update(scribe->skeleton_digest, (const guchar *) outline->data,
                          (gssize) (outline->len * sizeof(GwSegment)));
    return true;
}

GwWetInk *gw_scribe_start(GwScribe *scribe, const gunichar *characters, guint count,
                          GwVariant variant, GError **error)
{
    const GwPen *pen = find_pen(scribe, characters[0], error);
    GwHand usual, hand;
    if (pen == nullptr || !set_up(scribe, characters[0], (GwVariant){}, &usual, error) ||
        !set_up(scribe, characters[0], variant, &hand, error))
        return nullptr;
    g_autoptr(GPtrArray) skeletons = gw_glyph_array_new(), sources = gw_glyph_array_new();
    for (guint i = 0; i < count; i++)
        if (!gw_add_skeleton(scribe->skeletons, usual.style->skeleton, characters[i], skeletons,
                             error))
            return nullptr;
    for (guint i = 0; i < skeletons->len; i++)
        if (find_ready(pen, skeletons->pdata[i], variant) == nullptr &&
            !add_source(scribe, &hand, skeletons->pdata[i], variant, sources, error))
            return nullptr;

    GwTracing *tracing = gw_tracing_start(&hand, &pen->finish, pen->trim, sources, error);
    if (tracing == nullptr)
        return nullptr;
    GwWetInk ink = {pen, variant, g_steal_pointer(&skeletons), tracing};
    return g_memdup2(&ink, sizeof ink);
}

bool gw_scribe_finish(GwScribe *scribe, GwWetInk *ink, GArray *trials, GError **error)
{
    const GPtrArray *traced = gw_tracing_get_glyphs(ink->tracing);
    guint first = trials->len, count = ink->skeletons->len;
    if (count == 0)
        return true;
    for (guint i = 0, next = 0; i < count; i++) {
        const GwGlyph *skeleton = ink->skeletons->pdata[i];
        const GwGlyph *ready = find_ready(ink->pen, skeleton, ink->variant);
        const GwGlyph *drawn = ready != nullptr ? ready : traced->pdata[next++];
        GwGlyph *glyph = gw_glyph_new(skeleton->character, GW_ORIGIN_GENERATED,
                                      g_array_copy(drawn->outline), drawn->advance);
        g_array_append_val(trials, ((GwTrial){glyph}));
    }
    Hearing hearing = {ink, &g_array_index(trials, GwTrial, first)};
    gw_work_finish(gw_work_start(count, align_and_judge, &hearing));
    for (guint i = 0; i < count; i++)
        if (!finish(scribe, ink->pen, ink->skeletons->pdata[i], &hearing.trials[i], error))
            return false;
    return true;
}

void gw_wet_ink_free(GwWetInk *ink)
{
    gw_tracing_free(ink->tracing);
    g_ptr_array_unref(ink->skeletons);
    g_free(ink);
}

bool gw_scribe_draw(GwScribe *scribe, const gunichar *characters, guint count, GwVariant variant,
                    GArray *trials, GError **error)
{
    g_autoptr(GwWetInk) ink = gw_scribe_start(scribe, characters, count, variant, error);
    return ink != nullptr && gw_scribe_finish(scribe, ink, trials, error);
}
