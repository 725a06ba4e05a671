#include "doubt.h"

#include "diacritics.h"
#include "path.h"
#include "samples.h"
#include "unite.h"

#include <glib/gi18n-lib.h>

/* In square units. A smaller piece or hole is not seen in text. */
constexpr float MIN_AREA = 250.0f;

/* Each is the fault that just makes a doubt. These are factors. */
constexpr float MISSING_INK = 5.0f;
constexpr float WEIGHT_FACTOR = 1.55f;
constexpr float SIGN_WEIGHT_FACTOR = 2.3f;

/* And these are in units. Figures may be old-style ones, which rise and hang like small letters. */
constexpr float HEIGHT_GAP = 150.0f;
constexpr float FIGURE_HEIGHT_GAP = 290.0f;

/* Many faces leave their arms or tail unjoined. */
#define LOOSE_LETTERS "KkQКкЖжΚκ"

/* The strokes of a dense character touch and part freely: by this many, and this share of all. */
constexpr float DENSE_LEEWAY = 3.0f;
constexpr float DENSE_SHARE = 0.6f;

/* The letter of a script may have this many loops; more holes are a texture. */
constexpr int MAX_LOOPS = 2;

constexpr float GRAVITY_OF_NOTHING = 100.0f;

typedef struct {
    int pieces, holes;
    float ink, stroke; /* the area, and the mean width of its strokes */
    GwBox box;
} Traits;

typedef struct {
    Traits glyph, skeleton;
    bool is_small, is_designed;
} Lesson;

struct GwStandard {
    GArray *lessons;
    float weight, weight_spread; /* logarithms of a stroke over its skeleton's */
    int most_pieces, most_holes; /* that a designed glyph has beyond its skeleton's */
    bool fills_holes;
};

static float measure_length(const GwLoop *loop)
{
    float length = 0;
    for (int i = 0; i < gw_loop_count(loop); i++) {
        GwCubic curve = gw_loop_cubic(loop, i);
        GwPoint middle = gw_cubic_at(curve.p, 0.5f);
        length += gw_point_distance(curve.p[0], middle) + gw_point_distance(middle, curve.p[3]);
    }
    return length;
}

/* What the tracer made has no overlaps to remove. */
static Traits measure(const GwGlyph *glyph)
{
    g_autoptr(GwOutline) united = glyph->origin == GW_ORIGIN_GENERATED
                                      ? g_array_ref(glyph->outline)
                                      : gw_outline_unite(glyph->outline);
    g_autoptr(GwPath) path = gw_path_new_from_outline(united);
    Traits traits = {.box = gw_outline_bounds(united)};
    float length = 0;
    for (guint i = 0; i < path->len; i++) {
        float area = gw_loop_area(path->pdata[i]);
        traits.pieces += area > MIN_AREA;
        traits.holes += area < -MIN_AREA;
        traits.ink += area;
        length += measure_length(path->pdata[i]);
    }
    traits.ink = MAX(traits.ink, 1);
    traits.stroke = 2 * traits.ink / MAX(length, 1);
    return traits;
}

GwStandard *gw_standard_new()
{
    GwStandard *standard = g_new0(GwStandard, 1);
    standard->lessons = g_array_new(false, false, sizeof(Lesson));
    return standard;
}

void gw_standard_free(GwStandard *standard)
{
    g_array_unref(standard->lessons);
    g_free(standard);
}

static float compare_weights(const Traits *glyph, const Traits *skeleton)
{
    return logf(glyph->stroke / skeleton->stroke);
}

static void sum_up_weights(GwStandard *standard)
{
    const Lesson *lessons = &g_array_index(standard->lessons, Lesson, 0);
    GArray *weights = gw_samples_new();
    for (guint i = 0; i < standard->lessons->len; i++)
        gw_samples_add(weights, compare_weights(&lessons[i].glyph, &lessons[i].skeleton));
    standard->weight = gw_samples_take_median(weights, 0);
    standard->weight_spread = 0;
    for (guint i = 0; i < standard->lessons->len; i++) {
        float weight = compare_weights(&lessons[i].glyph, &lessons[i].skeleton);
        if (lessons[i].is_designed)
            standard->weight_spread =
                MAX(standard->weight_spread, fabsf(weight - standard->weight));
    }
}

void gw_standard_learn(GwStandard *standard, const GwGlyph *glyph, const GwGlyph *skeleton)
{
    Lesson lesson = {measure(glyph), measure(skeleton), g_unichar_islower(glyph->character),
                     glyph->origin != GW_ORIGIN_GENERATED};
    g_array_append_val(standard->lessons, lesson);
    sum_up_weights(standard);
    if (!lesson.is_designed || gw_character_is_full_width(glyph->character))
        return;
    standard->most_pieces =
        MAX(standard->most_pieces, lesson.glyph.pieces - lesson.skeleton.pieces);
    /* A g has one storey or two, whatever its skeleton has. */
    int leeway = glyph->character == 'g';
    standard->most_holes =
        MAX(standard->most_holes, lesson.glyph.holes - lesson.skeleton.holes - leeway);
    standard->fills_holes |= lesson.glyph.holes < lesson.skeleton.holes - leeway;
}

static float judge_dense_build(const Traits *glyph, const Traits *form)
{
    float leeway = DENSE_LEEWAY + DENSE_SHARE * (float) (form->pieces + form->holes);
    return (float) MAX(glyph->pieces - form->pieces, glyph->holes - form->holes) / leeway;
}

/* A font that is stencilled, inlined or textured may have any number of parts. One part too many
 * or too few is otherwise a doubt. */
static float judge_build(const GwStandard *standard, gunichar character, const Traits *glyph,
                         const Traits *form)
{
    if (gw_character_is_full_width(character))
        return judge_dense_build(glyph, form);
    if (standard->most_pieces > 0 || standard->most_holes > MAX_LOOPS)
        return 0;
    int faults = MAX(glyph->pieces - form->pieces - gw_is_among(character, LOOSE_LETTERS), 0);
    /* The parts of signs, such as # and %, are often joined or filled on purpose. */
    if (g_unichar_isalnum(character) && !standard->fills_holes && standard->most_holes == 0)
        faults += abs(glyph->holes - form->holes) + MAX(form->pieces - glyph->pieces, 0);
    return faults > 0 ? 1 + (float) faults / 2 : 0;
}

static float judge_weight(const GwStandard *standard, gunichar character, const Traits *glyph,
                          const Traits *form)
{
    float allowed = logf(g_unichar_isalnum(character) ? WEIGHT_FACTOR : SIGN_WEIGHT_FACTOR);
    return fabsf(compare_weights(glyph, form) - standard->weight) /
           (allowed + standard->weight_spread);
}

static float get_edge(const Traits *traits, bool is_top)
{
    return is_top ? traits->box.top : traits->box.bottom;
}

/* An edge should lie as it does in the letter whose skeleton has it at the nearest height. */
static float judge_edge(const GwStandard *standard, gunichar character, const Traits *glyph,
                        const Traits *form, bool is_top)
{
    float usual = get_edge(form, is_top), nearest = INFINITY, offset = 0;
    for (guint i = 0; i < standard->lessons->len; i++) {
        const Lesson *lesson = &g_array_index(standard->lessons, Lesson, i);
        float distance = fabsf(get_edge(&lesson->skeleton, is_top) - usual) +
                         (lesson->is_small != g_unichar_islower(character) ? HEIGHT_GAP / 2 : 0);
        if (distance < nearest) {
            nearest = distance;
            offset = get_edge(&lesson->glyph, is_top) - get_edge(&lesson->skeleton, is_top);
        }
    }
    float gap = get_edge(glyph, is_top) - usual;
    return MIN(fabsf(gap - offset), fabsf(gap)) /
           (g_unichar_isdigit(character) ? FIGURE_HEIGHT_GAP : HEIGHT_GAP);
}

GwVerdict gw_standard_judge(const GwStandard *standard, const GwGlyph *glyph,
                            const GPtrArray *forms)
{
    if (glyph->outline->len == 0)
        return (GwVerdict){GW_DOUBT_BLANK, GRAVITY_OF_NOTHING};
    gunichar character = glyph->character;
    Traits own = measure(glyph), skeleton = measure(forms->pdata[0]);
    float lost = logf(skeleton.ink / own.ink) + MIN(standard->weight, 0);
    float faults[GW_N_DOUBTS] = {[GW_DOUBT_BLANK] = lost / logf(MISSING_INK),
                                 [GW_DOUBT_BROKEN] = INFINITY,
                                 [GW_DOUBT_WEIGHT] =
                                     judge_weight(standard, character, &own, &skeleton),
                                 [GW_DOUBT_HEIGHT] = g_unichar_isalnum(character) ? INFINITY : 0};
    for (guint i = 0; i < forms->len; i++) {
        Traits form = i > 0 ? measure(forms->pdata[i]) : skeleton;
        faults[GW_DOUBT_BROKEN] =
            fminf(faults[GW_DOUBT_BROKEN], judge_build(standard, character, &own, &form));
        faults[GW_DOUBT_HEIGHT] = fminf(faults[GW_DOUBT_HEIGHT],
                                        fmaxf(judge_edge(standard, character, &own, &form, true),
                                              judge_edge(standard, character, &own, &form, false)));
    }
    /* The first reason is the one that explains the others. */
    GwVerdict verdict = {GW_DOUBT_NONE};
    for (GwDoubt doubt = GW_N_DOUBTS - 1; doubt > GW_DOUBT_NONE; doubt--) {
        verdict.doubt = faults[doubt] > 1 ? doubt : verdict.doubt;
        verdict.gravity = MAX(verdict.gravity, faults[doubt]);
    }
    return verdict;
}

const char *gw_doubt_describe(GwDoubt doubt)
{
    static const char *const reasons[GW_N_DOUBTS] = {
        [GW_DOUBT_BLANK] = N_("Little or none of it was drawn."),
        [GW_DOUBT_BROKEN] = N_("Its strokes may be broken or run together."),
        [GW_DOUBT_WEIGHT] = N_("It is lighter or heavier than the other glyphs."),
        [GW_DOUBT_HEIGHT] = N_("It is taller or shorter than the other glyphs."),
    };
    return doubt != GW_DOUBT_NONE ? _(reasons[doubt]) : nullptr;
}
