#include "classes.h"

/* Sides are alike if they differ by less than this in perceived depth, in every band. */
constexpr float SHAPE_TOLERANCE = 0.11f;
constexpr float ACCENT_TOLERANCE = 0.14f;

/* The tolerance widens as the shapes approach this number, which bounds the pairs to be judged. */
constexpr int MAX_SHAPES = 400;

/* Ink that stands out from its base by less than this is no accent. */
constexpr float MIN_PROTRUSION = 5.0f;

/* An accent further in than this is out of any neighbour's reach. */
constexpr float ACCENT_REACH = 220.0f;

typedef struct {
    float depths[GW_N_BANDS];
} Likeness;

/* Groups flanks as they come, each with the first that it is like. */
typedef struct {
    GArray *flanks, *likenesses;
    float tolerance;
} Grouping;

typedef struct {
    GwClasses *classes;
    Grouping shapes, accents;
    GHashTable *kept_classes, *members_by_key;
} Sorter;

/* A glyph that others may be built on. */
typedef struct {
    GwProfile profile;
    guint shapes[GW_N_HANDS];
} Base;

typedef struct {
    const GPtrArray *glyphs;
    const GwRhythm *rhythm;
    bool has_kept;
    GHashTable *bases;
    Sorter sorters[GW_N_HANDS];
} Survey;

static float unlikeness(const Likeness *a, const Likeness *b, float limit)
{
    float worst = 0;
    for (int band = GW_N_BANDS - 1; band >= 0 && worst < limit; band--)
        worst = MAX(worst, fabsf(a->depths[band] - b->depths[band]));
    return worst;
}

/* The group's side grows to hold all its members, so that none can collide where it does not. */
static guint join_group(Grouping *grouping, const GwFlank *flank)
{
    Likeness likeness;
    for (int band = 0; band < GW_N_BANDS; band++)
        likeness.depths[band] = gw_perceived_depth(flank->side.white[band] / 2);
    guint count = grouping->flanks->len, nearest = count;
    float least = grouping->tolerance * MAX_SHAPES / MAX(MAX_SHAPES - (float) count, 1);
    for (guint i = 0; i < count; i++) {
        if (g_array_index(grouping->flanks, GwFlank, i).kind != flank->kind)
            continue;
        float distance =
            unlikeness(&likeness, &g_array_index(grouping->likenesses, Likeness, i), least);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest == count) {
        g_array_append_val(grouping->flanks, *flank);
        g_array_append_val(grouping->likenesses, likeness);
    }
    GwSide *side = &g_array_index(grouping->flanks, GwFlank, nearest).side;
    for (int band = 0; band < GW_N_BANDS; band++)
        side->white[band] = MIN(side->white[band], flank->side.white[band]);
    return nearest;
}

/* Letters, figures and punctuation of the scripts that the regression was fitted to. */
static bool is_kerned(const GwGlyph *glyph)
{
    gunichar character = glyph->character;
    if (glyph->advance <= 0 || glyph->outline->len == 0 || g_unichar_ismark(character) ||
        gw_character_is_full_width(character))
        return false;
    GUnicodeScript script = g_unichar_get_script(character);
    if (script == G_UNICODE_SCRIPT_COMMON)
        return character < 0x2070 && character != '_' &&
               g_unichar_type(character) != G_UNICODE_MODIFIER_SYMBOL &&
               g_unichar_type(character) != G_UNICODE_MATH_SYMBOL;
    return script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_GREEK ||
           script == G_UNICODE_SCRIPT_CYRILLIC;
}

static bool is_cased(gunichar character)
{
    return g_unichar_isupper(character) || g_unichar_islower(character);
}

/* That is the first component, but not for a comma raised to a quote, or for I and J set side by
 * side. A letter that is joined to its cedilla has no components. */
static gunichar name_base(const GwGlyph *glyph)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = {glyph->character};
    if (glyph->n_components == 0) {
        if (glyph->origin == GW_ORIGIN_COMPOSED && is_cased(glyph->character))
            g_unichar_fully_decompose(glyph->character, false, parts, G_N_ELEMENTS(parts));
        return parts[0];
    }
    const GwComponent *first = &glyph->components[0];
    bool inherits = glyph->origin != GW_ORIGIN_FONT && first->offset.y == 0 &&
                    (glyph->n_components == 1 || is_cased(first->character));
    for (guint i = 1; i < glyph->n_components; i++)
        inherits = inherits && !is_cased(glyph->components[i].character);
    return inherits ? first->character : glyph->character;
}

/* The glyph whose kerning @glyph takes, which may be itself. */
static const GwGlyph *find_base(const GPtrArray *glyphs, const GwGlyph *glyph)
{
    const GwGlyph *base = gw_glyph_array_search(glyphs, name_base(glyph));
    return base != nullptr && base->advance > 0 ? base : glyph;
}

/* The caron of ď widens it, but only a tall neighbour needs that room. */
static float measure_slack(const GwGlyph *glyph, const GwGlyph *base)
{
    float shift = glyph->n_components > 0 ? glyph->components[0].offset.x : 0;
    float slack = rintf(glyph->advance - base->advance - shift);
    return slack > 0 ? slack : 0;
}

static GwProfile measure(const Survey *survey, const GwGlyph *glyph)
{
    const GwSpacing *spacing = &survey->rhythm->spacing;
    return gw_profile_measure(glyph, spacing->slant, spacing->x_height);
}

static const Base *group_base(Survey *survey, const GwGlyph *glyph)
{
    Base *base = g_hash_table_lookup(survey->bases, glyph);
    if (base != nullptr)
        return base;
    base = g_new(Base, 1);
    base->profile = measure(survey, glyph);
    for (GwHand hand = 0; hand < GW_N_HANDS; hand++) {
        GwFlank flank = gw_flank_new(survey->rhythm, glyph->character, &base->profile.sides[hand]);
        base->shapes[hand] = join_group(&survey->sorters[hand].shapes, &flank);
    }
    g_hash_table_insert(survey->bases, (gpointer) glyph, base);
    return base;
}

static guint group_accent(Sorter *sorter, const GwSide *side, const GwSide *base)
{
    GwFlank accent = {};
    bool has_ink = false;
    for (int band = 0; band < GW_N_BANDS; band++) {
        float white = side->white[band];
        bool stands_out = white < MIN(base->white[band] - MIN_PROTRUSION, ACCENT_REACH);
        accent.side.white[band] = stands_out ? white : INFINITY;
        has_ink = has_ink || stands_out;
    }
    /* Ink just above an accent, such as the arm of T, is as bad as ink beside it. */
    for (int band = GW_BAND_ACCENT; band > GW_BAND_ASCENDER; band--)
        accent.side.white[band] = MIN(accent.side.white[band], accent.side.white[band - 1]);
    return has_ink ? join_group(&sorter->accents, &accent) : GW_NO_CLASS;
}

static void add_member(Sorter *sorter, GwClassKey key, gunichar character)
{
    g_autoptr(GBytes) bytes = g_bytes_new(&key, sizeof key);
    GArray *members = g_hash_table_lookup(sorter->members_by_key, bytes);
    if (members == nullptr) {
        members = g_array_new(false, false, sizeof(gunichar));
        g_array_append_val(sorter->classes->keys, key);
        g_ptr_array_add(sorter->classes->members, members);
        g_hash_table_insert(sorter->members_by_key, g_steal_pointer(&bytes), members);
    }
    g_array_append_val(members, character);
}

static guint find_kept_class(const Sorter *sorter, gunichar character)
{
    gpointer index = nullptr;
    return g_hash_table_lookup_extended(sorter->kept_classes, GUINT_TO_POINTER(character), nullptr,
                                        &index)
               ? GPOINTER_TO_UINT(index)
               : GW_NO_CLASS;
}

static void sort_glyph(Survey *survey, const GwGlyph *glyph)
{
    const GwGlyph *base_glyph = find_base(survey->glyphs, glyph);
    const Base *base = is_kerned(glyph) ? group_base(survey, base_glyph) : nullptr;
    bool is_accented = base != nullptr && base_glyph != glyph;
    GwProfile profile = is_accented ? measure(survey, glyph) : (GwProfile){};
    for (GwHand hand = 0; hand < GW_N_HANDS; hand++) {
        Sorter *sorter = &survey->sorters[hand];
        GwClassKey key = {base != nullptr ? base->shapes[hand] : GW_NO_CLASS, GW_NO_CLASS,
                          GW_NO_CLASS, survey->has_kept && glyph->origin == GW_ORIGIN_FONT,
                          survey->has_kept && base_glyph->origin == GW_ORIGIN_FONT};
        if (is_accented)
            key.accent = group_accent(sorter, &profile.sides[hand], &base->profile.sides[hand]);
        if (is_accented && hand == GW_RIGHT)
            key.slack = measure_slack(glyph, base_glyph);
        if (key.follows_kept)
            key.kept = find_kept_class(sorter, base_glyph->character);
        if (key.shape != GW_NO_CLASS || key.kept != GW_NO_CLASS)
            add_member(sorter, key, glyph->character);
    }
}

static Grouping new_grouping(float tolerance)
{
    return (Grouping){g_array_new(false, false, sizeof(GwFlank)),
                      g_array_new(false, false, sizeof(Likeness)), tolerance};
}

static Sorter new_sorter(GwClasses *classes, const GPtrArray *kept_classes)
{
    Sorter sorter = {classes, new_grouping(SHAPE_TOLERANCE), new_grouping(ACCENT_TOLERANCE),
                     g_hash_table_new(nullptr, nullptr),
                     g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                           (GDestroyNotify) g_bytes_unref, nullptr)};
    *classes = (GwClasses){g_array_new(false, false, sizeof(GwClassKey)),
                           g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref),
                           sorter.shapes.flanks, sorter.accents.flanks};
    for (guint index = 0; kept_classes != nullptr && index < kept_classes->len; index++) {
        const GArray *members = kept_classes->pdata[index];
        for (guint i = 0; i < members->len; i++)
            g_hash_table_insert(sorter.kept_classes,
                                GUINT_TO_POINTER(g_array_index(members, gunichar, i)),
                                GUINT_TO_POINTER(index));
    }
    return sorter;
}

static void clear_sorter(Sorter *sorter)
{
    g_array_unref(sorter->shapes.likenesses);
    g_array_unref(sorter->accents.likenesses);
    g_hash_table_unref(sorter->kept_classes);
    g_hash_table_unref(sorter->members_by_key);
}

void gw_classes_sort(const GPtrArray *glyphs, const GwRhythm *rhythm, const GwKerning *kept,
                     GwClasses *firsts, GwClasses *seconds)
{
    g_autoptr(GHashTable) bases = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    Survey survey = {glyphs, rhythm, kept != nullptr, bases};
    survey.sorters[GW_RIGHT] = new_sorter(firsts, kept != nullptr ? kept->firsts : nullptr);
    survey.sorters[GW_LEFT] = new_sorter(seconds, kept != nullptr ? kept->seconds : nullptr);
    for (guint i = 0; i < glyphs->len; i++)
        sort_glyph(&survey, glyphs->pdata[i]);
    clear_sorter(&survey.sorters[GW_RIGHT]);
    clear_sorter(&survey.sorters[GW_LEFT]);
}

void gw_classes_clear(GwClasses *classes)
{
    g_array_unref(classes->keys);
    g_clear_pointer(&classes->members, g_ptr_array_unref);
    g_array_unref(classes->shapes);
    g_array_unref(classes->accents);
}
