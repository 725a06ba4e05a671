/* Each character that an edit reaches leaves its class for one of its own. */
#include "rekern.h"

constexpr guint NO_CLASS = G_MAXUINT;

/* As in ǘ, ü, u. */
constexpr int MAX_LINEAGE = 5;

typedef struct {
    guint source; /* its class in the old kerning, or NO_CLASS */
    /* Of a class of one: its character, then those that it is built on, as far as edits name them.
     */
    gunichar named[MAX_LINEAGE];
    guint n_named;
} Heir;

typedef struct {
    GHashTable *sources; /* for each character, its old class plus one */
    GHashTable *named;   /* the characters that edits name on this side */
    GArray *heirs;       /* for each new class */
} Side;

typedef struct {
    const GwKerning *kerning;
    const GwEdits *edits;
    float scale;
    Side firsts, seconds;
} Rekerning;

static guint find_source(const Side *side, gunichar character)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(side->sources, GUINT_TO_POINTER(character))) - 1;
}

static Side new_side(const GPtrArray *classes)
{
    Side side = {g_hash_table_new(nullptr, nullptr), g_hash_table_new(nullptr, nullptr),
                 g_array_new(false, false, sizeof(Heir))};
    for (guint index = 0; index < classes->len; index++) {
        const GArray *members = classes->pdata[index];
        for (guint i = 0; i < members->len; i++)
            g_hash_table_insert(side.sources, GUINT_TO_POINTER(g_array_index(members, gunichar, i)),
                                GUINT_TO_POINTER(index + 1));
    }
    return side;
}

static void clear_side(Side *side)
{
    g_hash_table_unref(side->sources);
    g_hash_table_unref(side->named);
    g_array_unref(side->heirs);
}

/* An accented letter has its base even if it was drawn whole. Zero for all others. */
static gunichar find_base(const GPtrArray *glyphs, gunichar character)
{
    const GwGlyph *glyph = gw_glyph_array_search(glyphs, character);
    if (glyph != nullptr && glyph->base != 0)
        return glyph->base;
    gunichar base = 0, mark = 0;
    return g_unichar_decompose(character, &base, &mark) && g_unichar_ismark(mark) ? base : 0;
}

static Heir describe(const Side *side, const GPtrArray *glyphs, gunichar character)
{
    Heir heir = {find_source(side, character)};
    for (int depth = 0; character != 0 && depth < MAX_LINEAGE && g_hash_table_size(side->named) > 0;
         depth++, character = find_base(glyphs, character))
        if (g_hash_table_contains(side->named, GUINT_TO_POINTER(character)))
            heir.named[heir.n_named++] = character;
    return heir;
}

static void sort_into(Side *side, guint n_sources, const GPtrArray *glyphs, const GPtrArray *chosen,
                      GPtrArray *classes)
{
    g_autofree GArray **by_source = g_new0(GArray *, n_sources + 1);
    for (guint i = 0; i < chosen->len; i++) {
        gunichar character = ((GwGlyph *) chosen->pdata[i])->character;
        Heir heir = describe(side, glyphs, character);
        if (heir.n_named == 0 && heir.source == NO_CLASS)
            continue;
        GArray *own = nullptr, **members = heir.n_named > 0 ? &own : &by_source[heir.source];
        if (*members == nullptr) {
            *members = g_array_new(false, false, sizeof(gunichar));
            g_ptr_array_add(classes, *members);
            g_array_append_val(side->heirs, heir);
        }
        g_array_append_val(*members, character);
    }
}

static float find_automatic(const Rekerning *work, guint first, guint second)
{
    return work->scale * gw_kerning_look_up_classes(work->kerning, first, second);
}

/* An accent that needed more room than its base letter keeps that room. */
static float apply_edits(const Rekerning *work, const Heir *a, const Heir *b, float automatic)
{
    for (guint i = 0; i < a->n_named; i++) {
        for (guint j = 0; j < b->n_named; j++) {
            const GwPairEdit *edit = gw_edits_find_pair(work->edits, a->named[i], b->named[j]);
            if (edit == nullptr)
                continue;
            float of_bases = find_automatic(work, find_source(&work->firsts, edit->first),
                                            find_source(&work->seconds, edit->second));
            return automatic > of_bases ? MAX(edit->value, automatic) : edit->value;
        }
    }
    return automatic;
}

static void add_row(const Rekerning *work, guint first, GArray *pairs)
{
    const Heir *a = &g_array_index(work->firsts.heirs, Heir, first);
    g_autofree float *row = gw_kerning_read_row(work->kerning, a->source);
    for (guint second = 0; second < work->seconds.heirs->len; second++) {
        const Heir *b = &g_array_index(work->seconds.heirs, Heir, second);
        float automatic = b->source != NO_CLASS ? work->scale * row[b->source] : 0;
        GwKernPair pair = {first, second, apply_edits(work, a, b, automatic)};
        if (pair.value != 0)
            g_array_append_val(pairs, pair);
    }
}

GwKerning *gw_rekern(const GwKerning *kerning, const GPtrArray *glyphs, const GPtrArray *chosen,
                     const GwEdits *edits, float scale)
{
    Rekerning work = {kerning, edits, scale, new_side(kerning->firsts), new_side(kerning->seconds)};
    for (guint i = 0; i < edits->pairs->len; i++) {
        const GwPairEdit *edit = &g_array_index(edits->pairs, GwPairEdit, i);
        g_hash_table_add(work.firsts.named, GUINT_TO_POINTER(edit->first));
        g_hash_table_add(work.seconds.named, GUINT_TO_POINTER(edit->second));
    }
    GwKerning *edited = gw_kerning_new();
    sort_into(&work.firsts, kerning->firsts->len, glyphs, chosen, edited->firsts);
    sort_into(&work.seconds, kerning->seconds->len, glyphs, chosen, edited->seconds);
    for (guint first = 0; first < edited->firsts->len; first++)
        add_row(&work, first, edited->pairs);
    clear_side(&work.firsts);
    clear_side(&work.seconds);
    gw_kerning_compact(edited);
    return edited;
}
