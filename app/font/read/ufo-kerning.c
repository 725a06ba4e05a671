/* A UFO kerns groups, and makes exceptions for single glyphs in them. So each glyph that a pair
 * names becomes a class of its own, and the rest of each group another. */
#include "ufo-kerning.h"

#include "glif.h"

constexpr int MAX_PAIRS = 1 << 23;

typedef struct {
    GHashTable *glifs, *groups;
    GPtrArray *classes;
    GHashTable *meanings; /* for each name in a pair, a GArray of the indices of its classes */
    GHashTable *grouped;  /* the names of glyphs that a group has claimed */
} Side;

typedef struct {
    GwKernPair pair;
    int generality; /* the least holds */
} Claim;

static Side side_new(GHashTable *glifs, GHashTable *groups, GPtrArray *classes)
{
    return (Side){
        glifs, groups, classes,
        g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, (GDestroyNotify) g_array_unref),
        g_hash_table_new(g_str_hash, g_str_equal)};
}

static void side_clear(Side *side)
{
    g_hash_table_unref(side->meanings);
    g_hash_table_unref(side->grouped);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static void add_characters(const Side *side, const char *name, GArray *class)
{
    const GwGlif *glif = g_hash_table_lookup(side->glifs, name);
    if (glif != nullptr)
        g_array_append_vals(class, glif->characters->data, glif->characters->len);
}

/* A member that has a class of its own goes to @meaning, and any other to the @rest. */
static void add_members(Side *side, const GwElement *group, GArray *meaning, GArray *rest)
{
    for (const GwElement *member = group->children; member != nullptr; member = member->next) {
        if (member->text == nullptr || g_hash_table_contains(side->groups, member->text) ||
            !g_hash_table_add(side->grouped, member->text))
            continue;
        const GArray *own = g_hash_table_lookup(side->meanings, member->text);
        if (own != nullptr)
            g_array_append_vals(meaning, own->data, own->len);
        else
            add_characters(side, member->text, rest);
    }
}

static void define(Side *side, const char *name, bool as_group)
{
    const GwElement *group = g_hash_table_lookup(side->groups, name);
    if ((group != nullptr) != as_group || g_hash_table_contains(side->meanings, name))
        return;
    GArray *meaning = g_array_new(false, false, sizeof(guint));
    g_autoptr(GArray) class = g_array_new(false, false, sizeof(gunichar));
    if (as_group)
        add_members(side, group, meaning, class);
    else
        add_characters(side, name, class);
    if (class->len > 0) {
        g_array_append_val(meaning, side->classes->len);
        g_ptr_array_add(side->classes, g_array_ref(class));
    }
    g_hash_table_insert(side->meanings, (char *) name, meaning);
}

static bool add_claims(GArray *claims, const Side *firsts, const char *first, const Side *seconds,
                       const char *second, float value)
{
    const GArray *rows = g_hash_table_lookup(firsts->meanings, first);
    const GArray *columns = g_hash_table_lookup(seconds->meanings, second);
    if (claims->len + (guint64) rows->len * columns->len > MAX_PAIRS)
        return false;
    int generality = 2 * g_hash_table_contains(firsts->groups, first) +
                     g_hash_table_contains(seconds->groups, second);
    for (guint column = 0; column < columns->len; column++)
        for (guint row = 0; row < rows->len; row++) {
            Claim claim = {
                {g_array_index(rows, guint, row), g_array_index(columns, guint, column), value},
                generality};
            g_array_append_val(claims, claim);
        }
    return true;
}

static int compare_claims(gconstpointer first, gconstpointer second)
{
    const Claim *a = first, *b = second;
    return a->pair.first != b->pair.first     ? (int) a->pair.first - (int) b->pair.first
           : a->pair.second != b->pair.second ? (int) a->pair.second - (int) b->pair.second
                                              : a->generality - b->generality;
}

static void settle(GArray *claims, GArray *pairs)
{
    g_array_sort(claims, compare_claims);
    for (guint i = 0; i < claims->len; i++) {
        const Claim *claim = &g_array_index(claims, Claim, i);
        bool is_overruled = i > 0 && claim[-1].pair.first == claim->pair.first &&
                            claim[-1].pair.second == claim->pair.second;
        if (!is_overruled && fabsf(claim->pair.value) > 0.5f)
            g_array_append_val(pairs, claim->pair);
    }
}

GwKerning *gw_ufo_read_kerning(const GwElement *pairs, const GwElement *groups, GHashTable *glifs)
{
    /* UFO 2 marks its groups with no prefix, so any name that is no glyph's may be one. */
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (GwEntries group = gw_entries_of(groups); gw_entries_next(&group);)
        if (!g_hash_table_contains(glifs, group.key))
            g_hash_table_insert(by_name, (char *) group.key, (GwElement *) group.value);

    g_autoptr(GwKerning) kerning = gw_kerning_new();
    g_auto(Side) firsts = side_new(glifs, by_name, kerning->firsts);
    g_auto(Side) seconds = side_new(glifs, by_name, kerning->seconds);
    for (int as_group = false; as_group <= true; as_group++)
        for (GwEntries row = gw_entries_of(pairs); gw_entries_next(&row);) {
            define(&firsts, row.key, as_group);
            for (GwEntries cell = gw_entries_of(row.value); gw_entries_next(&cell);)
                define(&seconds, cell.key, as_group);
        }

    g_autoptr(GArray) claims = g_array_new(false, false, sizeof(Claim));
    for (GwEntries row = gw_entries_of(pairs); gw_entries_next(&row);)
        for (GwEntries cell = gw_entries_of(row.value); gw_entries_next(&cell);)
            if (!add_claims(claims, &firsts, row.key, &seconds, cell.key,
                            gw_parse_number(cell.value->text, 0)))
                return nullptr;
    settle(claims, kerning->pairs);
    gw_kerning_compact(kerning); /* which also sorts each class */
    return g_steal_pointer(&kerning);
}
