#include "kern.h"

#include "classes.h"

/* Values are multiples of a step, which lets more classes be joined. */
constexpr float STEP = 5.0f;
constexpr float ACCENT_STEP = 10.0f;
constexpr float NEGLIGIBLE = 9.0f;

/* Ink is kept apart by this share of the gap between typical letters, within limits. */
constexpr float CLEARANCE_SHARE = 0.4f;
constexpr float MIN_CLEARANCE = 15.0f;
constexpr float MAX_CLEARANCE = 40.0f;

/* A font's strength shows in the pairs that we would close by this much. */
constexpr float TELLING_VALUE = -30.0f;
constexpr float MAX_STRENGTH = 1.5f;

typedef struct {
    GwRhythm rhythm;
    const GwKerning *kept;
    GwClasses firsts, seconds;
    float *by_shape; /* [first shape, second shape], or NAN until it is needed */
    float strength, clearance;
} Kerner;

static const GwClassKey *key_of(const GwClasses *classes, guint index)
{
    return &g_array_index(classes->keys, GwClassKey, index);
}

static const GwFlank *flank_of(const GArray *flanks, guint index)
{
    return &g_array_index(flanks, GwFlank, index);
}

static float judge_shapes(const Kerner *kerner, guint first, guint second)
{
    float *value = &kerner->by_shape[first * kerner->seconds.shapes->len + second];
    if (!isnan(*value))
        return *value;
    const GwFlank *a = flank_of(kerner->firsts.shapes, first);
    const GwFlank *b = flank_of(kerner->seconds.shapes, second);
    /* Columns of figures must line up. */
    bool is_number = a->kind == GW_KIND_FIGURE && b->kind == GW_KIND_FIGURE;
    *value = is_number ? 0 : gw_pair_choose_kerning(&kerner->rhythm, a, b);
    return *value;
}

static float distance_between(const GwFlank *a, const GwFlank *b)
{
    return gw_sides_distance(&a->side, &b->side, 0, GW_N_BANDS);
}

/* Letters that touch each other already, as in a script, are left so, but the hook of f must not
 * run into a bracket. */
static float kern_shapes(const Kerner *kerner, guint first, guint second)
{
    const GwFlank *a = flank_of(kerner->firsts.shapes, first);
    const GwFlank *b = flank_of(kerner->seconds.shapes, second);
    float distance = distance_between(a, b), least = MIN(kerner->clearance - distance, 0);
    if ((a->kind == GW_KIND_SIGN) != (b->kind == GW_KIND_SIGN) && distance < 0)
        least = MIN_CLEARANCE - distance;
    float value = fmaxf(kerner->strength * judge_shapes(kerner, first, second), least);
    return fabsf(value) < NEGLIGIBLE ? 0 : STEP * rintf(value / STEP);
}

/* How close the accent of @key comes to any ink of @other. */
static float accent_distance(const GwClasses *classes, const GwClassKey *key,
                             const GwClasses *others, const GwClassKey *other)
{
    if (key->accent == GW_NO_CLASS)
        return INFINITY;
    const GwFlank *accent = flank_of(classes->accents, key->accent);
    float distance = distance_between(accent, flank_of(others->shapes, other->shape));
    if (other->accent == GW_NO_CLASS)
        return distance;
    return fminf(distance, distance_between(accent, flank_of(others->accents, other->accent)));
}

static float clear_accents(const Kerner *kerner, const GwClassKey *a, const GwClassKey *b,
                           float value)
{
    float least =
        kerner->clearance - fminf(accent_distance(&kerner->firsts, a, &kerner->seconds, b),
                                  accent_distance(&kerner->seconds, b, &kerner->firsts, a));
    return least < value + NEGLIGIBLE ? value : ACCENT_STEP * ceilf(least / ACCENT_STEP);
}

static float kern_classes(const Kerner *kerner, const GwClassKey *a, const GwClassKey *b,
                          const float *kept_row)
{
    float kept = b->kept != GW_NO_CLASS ? kept_row[b->kept] : 0;
    if ((a->is_kept && b->is_kept) || a->shape == GW_NO_CLASS || b->shape == GW_NO_CLASS ||
        kerner->rhythm.spacing.fixed_advance > 0)
        return kept;
    if (a->follows_kept && b->follows_kept)
        return clear_accents(kerner, a, b, kept);
    float value = kern_shapes(kerner, a->shape, b->shape);
    return clear_accents(kerner, a, b, value - STEP * floorf(a->slack / STEP));
}

static float *read_kept_row(const GwKerning *kept, guint first)
{
    return kept != nullptr ? gw_kerning_read_row(kept, first) : nullptr;
}

/* @alphabet is its first character and its last. */
static bool is_kept_letter(const GwClasses *classes, guint index, const gunichar *alphabet)
{
    gunichar sample = g_array_index((GArray *) classes->members->pdata[index], gunichar, 0);
    const GwClassKey *key = key_of(classes, index);
    return key->is_kept && key->shape != GW_NO_CLASS && g_unichar_isalpha(sample) &&
           sample >= alphabet[0] && sample <= alphabet[1];
}

/* How hard the designer kerned @alphabet, where we would kern by 1; NAN if the font lacks it. */
static float measure_strength_in(const Kerner *kerner, const gunichar *alphabet)
{
    float theirs = 0, ours = 0;
    for (guint first = 0; first < kerner->firsts.keys->len; first++) {
        if (!is_kept_letter(&kerner->firsts, first, alphabet))
            continue;
        const GwClassKey *a = key_of(&kerner->firsts, first);
        g_autofree float *kept_row = read_kept_row(kerner->kept, a->kept);
        for (guint second = 0; second < kerner->seconds.keys->len; second++) {
            if (!is_kept_letter(&kerner->seconds, second, alphabet))
                continue;
            const GwClassKey *b = key_of(&kerner->seconds, second);
            float value = judge_shapes(kerner, a->shape, b->shape);
            if (value < TELLING_VALUE) {
                theirs += kern_classes(kerner, a, b, kept_row);
                ours += value;
            }
        }
    }
    return ours < 0 ? CLAMP(theirs / ours, 0, MAX_STRENGTH) : NAN;
}

/* Even a font that is kerned with care often neglects all but its first alphabet. */
static float measure_strength(const Kerner *kerner)
{
    static const gunichar alphabets[][2] = {{'A', 'z'}, {0x410, 0x44f}, {0x391, 0x3c9}};
    for (gsize i = 0; kerner->kept != nullptr && i < G_N_ELEMENTS(alphabets); i++) {
        float strength = measure_strength_in(kerner, alphabets[i]);
        if (!isnan(strength))
            return strength;
    }
    return 1;
}

static void add_row(const Kerner *kerner, guint first, GArray *pairs)
{
    const GwClassKey *a = key_of(&kerner->firsts, first);
    g_autofree float *kept_row = read_kept_row(kerner->kept, a->kept);
    for (guint second = 0; second < kerner->seconds.keys->len; second++) {
        GwKernPair pair = {first, second,
                           kern_classes(kerner, a, key_of(&kerner->seconds, second), kept_row)};
        if (pair.value != 0)
            g_array_append_val(pairs, pair);
    }
}

GwKerning *gw_kern(const GPtrArray *glyphs, const GwKerning *kept)
{
    GwRhythm rhythm = gw_rhythm_measure(glyphs);
    Kerner kerner = {rhythm, kept};
    gw_classes_sort(glyphs, &rhythm, kept, &kerner.firsts, &kerner.seconds);
    gsize n_shape_pairs = (gsize) kerner.firsts.shapes->len * kerner.seconds.shapes->len;
    g_autofree float *by_shape = kerner.by_shape = g_new(float, n_shape_pairs);
    for (gsize i = 0; i < n_shape_pairs; i++)
        by_shape[i] = NAN;
    kerner.clearance = CLAMP(CLEARANCE_SHARE * rhythm.gap, MIN_CLEARANCE, MAX_CLEARANCE);
    kerner.strength = measure_strength(&kerner);

    GwKerning *kerning = gw_kerning_new();
    for (guint first = 0; first < kerner.firsts.keys->len; first++)
        add_row(&kerner, first, kerning->pairs);
    g_ptr_array_extend_and_steal(kerning->firsts, g_steal_pointer(&kerner.firsts.members));
    g_ptr_array_extend_and_steal(kerning->seconds, g_steal_pointer(&kerner.seconds.members));
    gw_classes_clear(&kerner.firsts);
    gw_classes_clear(&kerner.seconds);
    gw_kerning_compact(kerning);
    return kerning;
}
