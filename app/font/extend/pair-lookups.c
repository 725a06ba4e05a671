#include "pair-lookups.h"

#include <hb-ot.h>

constexpr int PAIR_LOOKUP = 2;
constexpr int IGNORE_MARKS = 8;
constexpr int MAX_SUBTABLES = 16384;

/* The kern table counts as lookups numbered after any that GPOS can have. */
constexpr int FIRST_LEGACY_LOOKUP = 0x10000;
constexpr int LEGACY_PAIR_SIZE = 6;

/* The fields of a ValueRecord, by their bits in its format. */
enum {
    X_PLACEMENT = 1,
    Y_PLACEMENT = 2,
    X_ADVANCE = 4
};

static const hb_tag_t kerning_features[] = {HB_TAG('k', 'e', 'r', 'n'), HB_TAG('d', 'i', 's', 't'),
                                            HB_TAG_NONE};

static void add_lookup(GwPairLookups *lookups, guint index)
{
    GwTable lookup = gw_lookup_get(gw_table_from_blob(lookups->positions), index);
    for (guint i = 0; i < gw_lookup_count_subtables(lookup); i++) {
        guint type = 0;
        GwTable table = gw_lookup_get_subtable(lookup, i, &type);
        GwPairSubtable subtable = {table, gw_table_u16(table, 0), index,
                                   gw_lookup_get_flags(lookup)};
        bool is_known = subtable.format == GW_PAIRS_LISTED || subtable.format == GW_PAIRS_BY_CLASS;
        if (type != PAIR_LOOKUP || !is_known || lookups->subtables->len == MAX_SUBTABLES) {
            lookups->is_partial = true;
            return;
        }
        g_array_append_val(lookups->subtables, subtable);
    }
}

/* Apple's form of the table has wider fields than Microsoft's, and its flags in another order. */
static void add_legacy(GwPairLookups *lookups)
{
    GwTable table = gw_table_from_blob(lookups->legacy);
    bool is_apple = gw_table_u16(table, 0) == 1;
    guint count = is_apple ? gw_table_u32(table, 4) : gw_table_u16(table, 2);
    table = gw_table_skip(table, is_apple ? 8 : 4);
    for (guint i = 0; i < MIN(count, MAX_SUBTABLES) && table.size > 0; i++) {
        bool is_plain_list =
            is_apple ? gw_table_u16(table, 4) == 0 : (gw_table_u16(table, 4) & 0xff05) == 1;
        GwPairSubtable subtable = {gw_table_skip(table, is_apple ? 8 : 6), GW_PAIRS_LEGACY,
                                   FIRST_LEGACY_LOOKUP + i, IGNORE_MARKS};
        if (is_plain_list)
            g_array_append_val(lookups->subtables, subtable);
        lookups->is_partial |= !is_plain_list;
        gsize length = is_apple ? gw_table_u32(table, 0) : gw_table_u16(table, 2);
        table = gw_table_skip(table, length > 0 ? length : table.size);
    }
}

GwPairLookups *gw_pair_lookups_new(GwFace *face)
{
    GwPairLookups *lookups = g_new(GwPairLookups, 1);
    *lookups = (GwPairLookups){face,
                               hb_face_reference_table(face->hb, HB_OT_TAG_GPOS),
                               hb_face_reference_table(face->hb, HB_TAG('k', 'e', 'r', 'n')),
                               g_array_new(false, false, sizeof(GwPairSubtable)),
                               g_ptr_array_new_with_free_func((GDestroyNotify) hb_set_destroy),
                               g_hash_table_new(nullptr, nullptr)};
    g_autoptr(hb_set_t) indices = hb_set_create();
    hb_ot_layout_collect_lookups(face->hb, HB_OT_TAG_GPOS, nullptr, nullptr, kerning_features,
                                 indices);
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(indices, &index);)
        add_lookup(lookups, index);
    add_legacy(lookups);
    return lookups;
}

void gw_pair_lookups_free(GwPairLookups *lookups)
{
    hb_blob_destroy(lookups->positions);
    hb_blob_destroy(lookups->legacy);
    g_array_unref(lookups->subtables);
    g_ptr_array_unref(lookups->plans);
    g_hash_table_unref(lookups->scripts);
    g_free(lookups);
}

/* Whether the default language of @script has the feature. If so, adds its lookups to @plan. */
static bool plan_feature(hb_face_t *face, guint script, hb_tag_t tag, hb_set_t *plan)
{
    unsigned feature = 0;
    if (!hb_ot_layout_language_find_feature(face, HB_OT_TAG_GPOS, script,
                                            HB_OT_LAYOUT_DEFAULT_LANGUAGE_INDEX, tag, &feature))
        return false;
    for (unsigned i = 0, total = 1; i < total; i++) {
        unsigned count = 1, lookup = 0;
        total = hb_ot_layout_feature_get_lookups(face, HB_OT_TAG_GPOS, feature, i, &count, &lookup);
        if (count > 0)
            hb_set_add(plan, lookup);
    }
    return true;
}

static hb_set_t *make_plan(const GwPairLookups *lookups, GUnicodeScript script)
{
    hb_face_t *face = lookups->face->hb;
    hb_tag_t tags[HB_OT_MAX_TAGS_PER_SCRIPT];
    unsigned n_tags = G_N_ELEMENTS(tags), index = 0;
    hb_ot_tags_from_script_and_language(
        hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(script)), HB_LANGUAGE_INVALID,
        &n_tags, tags, nullptr, nullptr);
    hb_ot_layout_table_select_script(face, HB_OT_TAG_GPOS, n_tags, tags, &index, nullptr);
    hb_set_t *plan = hb_set_create();
    plan_feature(face, index, kerning_features[1], plan);
    if (!plan_feature(face, index, kerning_features[0], plan) &&
        hb_blob_get_length(lookups->legacy) > 0)
        hb_set_add_range(plan, FIRST_LEGACY_LOOKUP, FIRST_LEGACY_LOOKUP + MAX_SUBTABLES);
    return plan;
}

const hb_set_t *gw_pair_lookups_get_plan(GwPairLookups *lookups, GUnicodeScript script)
{
    const hb_set_t *known = g_hash_table_lookup(lookups->scripts, GINT_TO_POINTER(script));
    if (known != nullptr)
        return known;
    g_autoptr(hb_set_t) plan = make_plan(lookups, script);
    guint index = 0;
    if (!g_ptr_array_find_with_equal_func(lookups->plans, plan, (GEqualFunc) hb_set_is_equal,
                                          &index)) {
        index = lookups->plans->len;
        g_ptr_array_add(lookups->plans, g_steal_pointer(&plan));
    }
    g_hash_table_insert(lookups->scripts, GINT_TO_POINTER(script), lookups->plans->pdata[index]);
    return lookups->plans->pdata[index];
}

/* The format of the ValueRecord for the first glyph of a pair (@side 0) or the second (1). */
static guint get_value_format(const GwPairSubtable *subtable, gsize side)
{
    if (subtable->format == GW_PAIRS_LEGACY)
        return side == 0 ? X_ADVANCE : 0;
    return gw_table_u16(subtable->table, 4 + 2 * side);
}

static gsize get_value_size(guint format)
{
    return 2 * (gsize) __builtin_popcount(format);
}

static gsize get_record_size(const GwPairSubtable *subtable)
{
    if (subtable->format == GW_PAIRS_LEGACY)
        return LEGACY_PAIR_SIZE;
    return (subtable->format == GW_PAIRS_LISTED ? 2 : 0) +
           get_value_size(get_value_format(subtable, 0)) +
           get_value_size(get_value_format(subtable, 1));
}

bool gw_pair_subtable_find_row(const GwPairSubtable *subtable, guint glyph, GwPairRow *row)
{
    GwTable table = subtable->table;
    gsize size = get_record_size(subtable);
    if (subtable->format == GW_PAIRS_LEGACY) {
        GwTable pairs = gw_table_skip(table, 8);
        guint first = gw_table_count_below(pairs, gw_table_u16(table, 0), size, glyph);
        guint end = gw_table_count_below(pairs, gw_table_u16(table, 0), size, glyph + 1);
        *row = (GwPairRow){subtable, gw_table_skip(pairs, first * size + 2), end - first};
        return end > first;
    }
    int place = gw_coverage_find(gw_table_follow(table, 2), glyph);
    if (place < 0)
        return false;
    if (subtable->format == GW_PAIRS_LISTED) {
        GwTable set = gw_table_follow(table, 10 + 2 * (gsize) place);
        *row = (GwPairRow){subtable, gw_table_skip(set, 2), gw_table_u16(set, 0)};
        return (guint) place < gw_table_u16(table, 8);
    }
    gsize class = gw_classes_find(gw_table_follow(table, 8), glyph),
          count = gw_table_u16(table, 14);
    *row = (GwPairRow){subtable, gw_table_skip(table, 16 + class * count * size), count};
    return class < gw_table_u16(table, 12);
}

guint gw_pair_subtable_classify(const GwPairSubtable *subtable, guint glyph)
{
    if (subtable->format != GW_PAIRS_BY_CLASS)
        return 0;
    return gw_classes_find(gw_table_follow(subtable->table, 10), glyph);
}

void gw_pair_row_collect(const GwPairRow *row, hb_set_t *glyphs)
{
    gsize size = get_record_size(row->subtable);
    for (gsize i = 0; row->subtable->format != GW_PAIRS_BY_CLASS && i < row->count; i++)
        hb_set_add(glyphs, gw_table_u16(row->records, i * size));
}

static int read_field(GwTable value, guint format, guint field)
{
    return format & field ? gw_table_i16(value, get_value_size(format & (field - 1))) : 0;
}

/* Moving the second glyph along with its advance is kerning by another name. The same done to the
 * first is kerning from right to left, which a plain advance would put on the wrong side. */
static int read_kerning(const GwPairSubtable *subtable, GwTable first, bool *is_partial)
{
    guint first_format = get_value_format(subtable, 0),
          second_format = get_value_format(subtable, 1);
    GwTable second = gw_table_skip(first, get_value_size(first_format));
    int shift = read_field(second, second_format, X_PLACEMENT);
    bool moves_first = read_field(first, first_format, X_PLACEMENT) != 0;
    *is_partial |= moves_first || shift != read_field(second, second_format, X_ADVANCE) ||
                   read_field(first, first_format, Y_PLACEMENT) != 0 ||
                   read_field(second, second_format, Y_PLACEMENT) != 0;
    return read_field(first, first_format, X_ADVANCE) -
           read_field(first, first_format, X_PLACEMENT) + shift;
}

bool gw_pair_row_apply(const GwPairRow *row, guint glyph, int *sum, bool *is_partial)
{
    gsize size = get_record_size(row->subtable);
    bool is_listed = row->subtable->format != GW_PAIRS_BY_CLASS;
    guint place = is_listed ? gw_table_count_below(row->records, row->count, size, glyph)
                            : gw_pair_subtable_classify(row->subtable, glyph);
    GwTable record = gw_table_skip(row->records, place * size);
    if (place >= row->count || (is_listed && gw_table_u16(record, 0) != glyph))
        return false;
    *sum += read_kerning(row->subtable, gw_table_skip(record, is_listed ? 2 : 0), is_partial);
    return true;
}
