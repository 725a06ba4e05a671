/* A font's subtables each have classes of their own, which overlap. So characters that every
 * subtable treats alike are grouped, the kerning is worked out once for each two groups, and groups
 * that come out the same are joined. */
#include "kept-kerning.h"

#include "pair-lookups.h"

#include <hb-ot.h>

/* Some hundred times what the most thoroughly kerned fonts need. */
constexpr guint64 MAX_STEPS = (guint64) 1 << 30;
constexpr guint64 MAX_CELLS = (guint64) 1 << 25;

/* Characters that are kerned alike on one side, and one of them. */
typedef struct {
    GArray *characters;
    guint glyph;
    hb_ot_layout_glyph_class_t kind;
    const hb_set_t *plan; /* nullptr for those that take the script of their neighbours */
    GArray *rows;         /* GwPairRow, for the first side */
} Group;

/* Groups in the order in which they were met, found by all that sets them apart. */
typedef struct {
    GArray *groups;
    GHashTable *indices;
} Side;

typedef struct {
    GwPairLookups *lookups;
    const hb_set_t *common_plan;
    Side firsts, seconds;
    hb_set_t *listed; /* second glyphs that some row names */
    guint64 n_rows;
} Reader;

static void clear_group(gpointer data)
{
    Group *group = data;
    g_array_unref(group->characters);
    g_clear_pointer(&group->rows, g_array_unref);
}

/* GLib's hash of bytes collides too readily on rows that are mostly zero. */
static guint hash_key(gconstpointer key)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data((GBytes *) key, &size);
    guint32 hash = 2166136261u;
    for (gsize i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 16777619u;
    return hash;
}

static Side side_new()
{
    Side side = {
        g_array_new(false, false, sizeof(Group)),
        g_hash_table_new_full(hash_key, g_bytes_equal, (GDestroyNotify) g_bytes_unref, nullptr)};
    g_array_set_clear_func(side.groups, clear_group);
    return side;
}

static void side_clear(Side *side)
{
    g_array_unref(side->groups);
    g_hash_table_unref(side->indices);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static Group *side_get(const Side *side, guint index)
{
    return &g_array_index(side->groups, Group, index);
}

/* The group with this @key, which starts as a copy of @model with no characters. */
static Group *side_find(Side *side, GArray *key, Group model)
{
    g_autoptr(GBytes) bytes =
        g_bytes_new(key->data, (gsize) key->len * g_array_get_element_size(key));
    gpointer index = nullptr;
    if (g_hash_table_lookup_extended(side->indices, bytes, nullptr, &index))
        return side_get(side, GPOINTER_TO_UINT(index));
    g_hash_table_insert(side->indices, g_steal_pointer(&bytes),
                        GUINT_TO_POINTER(side->groups->len));
    model.characters = g_array_new(false, false, sizeof(gunichar));
    g_array_append_val(side->groups, model);
    return side_get(side, side->groups->len - 1);
}

static Group describe(Reader *reader, gunichar character)
{
    GwFace *face = reader->lookups->face;
    Group group = {.glyph = FT_Get_Char_Index(face->ft, character)};
    if (hb_ot_layout_has_glyph_classes(face->hb))
        group.kind = hb_ot_layout_get_glyph_class(face->hb, group.glyph);
    else if (g_unichar_type(character) == G_UNICODE_NON_SPACING_MARK)
        group.kind = HB_OT_LAYOUT_GLYPH_CLASS_MARK;
    GUnicodeScript script = g_unichar_get_script(character);
    if (script > G_UNICODE_SCRIPT_INHERITED && script != G_UNICODE_SCRIPT_UNKNOWN)
        group.plan = gw_pair_lookups_get_plan(reader->lookups, script);
    return group;
}

static void add_to_key(GArray *key, guintptr value)
{
    g_array_append_val(key, value);
}

static GArray *start_key(Group group)
{
    GArray *key = g_array_new(false, false, sizeof(guintptr));
    add_to_key(key, (guintptr) group.plan);
    add_to_key(key, group.kind);
    return key;
}

/* A lookup's flags have a bit each for passing over bases, ligatures and marks. */
static bool ignores(const GwPairSubtable *subtable, const Group *group)
{
    return group->kind >= HB_OT_LAYOUT_GLYPH_CLASS_BASE_GLYPH &&
           group->kind <= HB_OT_LAYOUT_GLYPH_CLASS_MARK && (subtable->flags >> group->kind & 1);
}

static void add_first(Reader *reader, gunichar character)
{
    Group model = describe(reader, character);
    g_autoptr(GArray) key = start_key(model);
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(GwPairRow));
    for (guint i = 0; i < reader->lookups->subtables->len; i++) {
        const GwPairSubtable *subtable =
            &g_array_index(reader->lookups->subtables, GwPairSubtable, i);
        GwPairRow row;
        if (ignores(subtable, &model) || !gw_pair_subtable_find_row(subtable, model.glyph, &row))
            continue;
        g_array_append_val(rows, row);
        add_to_key(key, i);
        add_to_key(key, (guintptr) row.records.data);
    }
    if (rows->len == 0)
        return;
    Group *group = side_find(&reader->firsts, key, model);
    g_array_append_val(group->characters, character);
    if (group->rows != nullptr)
        return;
    for (guint i = 0; i < rows->len; i++)
        gw_pair_row_collect(&g_array_index(rows, GwPairRow, i), reader->listed);
    reader->n_rows += rows->len;
    group->rows = g_steal_pointer(&rows);
}

static void add_second(Reader *reader, gunichar character)
{
    Group model = describe(reader, character);
    g_autoptr(GArray) key = start_key(model);
    add_to_key(key, hb_set_has(reader->listed, model.glyph) ? model.glyph : 0);
    for (guint i = 0; i < reader->lookups->subtables->len; i++) {
        const GwPairSubtable *subtable =
            &g_array_index(reader->lookups->subtables, GwPairSubtable, i);
        guint class = gw_pair_subtable_classify(subtable, model.glyph);
        if (class != 0)
            add_to_key(key, (guintptr) i << 16 | class);
    }
    g_array_append_val(side_find(&reader->seconds, key, model)->characters, character);
}

static gint16 kern_groups(Reader *reader, const Group *first, const Group *second)
{
    const hb_set_t *plan = first->plan != nullptr    ? first->plan
                           : second->plan != nullptr ? second->plan
                                                     : reader->common_plan;
    int sum = 0;
    guint decided = G_MAXUINT;
    for (guint i = 0; i < first->rows->len; i++) {
        const GwPairRow *row = &g_array_index(first->rows, GwPairRow, i);
        guint lookup = row->subtable->lookup;
        if (lookup != decided && hb_set_has(plan, lookup) && !ignores(row->subtable, second) &&
            gw_pair_row_apply(row, second->glyph, &sum, &reader->lookups->is_partial))
            decided = lookup;
        sum = CLAMP(sum, G_MININT16, G_MAXINT16);
    }
    return (gint16) sum;
}

static int compare_characters(gconstpointer a, gconstpointer b)
{
    return (int) *(const gunichar *) a - (int) *(const gunichar *) b;
}

/* Joins the groups of @side whose lines of @cells are equal, and drops those with no kerning. A
 * line has @length cells, @step apart, and the lines start @stride apart. Appends the classes to
 * @classes, and returns a line for each. */
static GArray *join_groups(const Side *side, const gint16 *cells, gsize stride, gsize step,
                           guint length, GPtrArray *classes)
{
    g_auto(Side) joined = side_new();
    GArray *lines = g_array_new(false, false, sizeof(guint));
    g_autoptr(GArray) key = g_array_new(false, false, sizeof(gint32[2]));
    for (guint line = 0; line < side->groups->len; line++) {
        g_array_set_size(key, 0);
        for (guint i = 0; i < length; i++)
            if (cells[line * stride + i * step] != 0)
                g_array_append_vals(key, (gint32[]){(gint32) i, cells[line * stride + i * step]},
                                    1);
        if (key->len == 0)
            continue;
        GArray *class = side_find(&joined, key, (Group){})->characters;
        if (class->len == 0) {
            g_ptr_array_add(classes, g_array_ref(class));
            g_array_append_val(lines, line);
        }
        const GArray *characters = side_get(side, line)->characters;
        g_array_append_vals(class, characters->data, characters->len);
    }
    for (guint i = 0; i < classes->len; i++)
        g_array_sort(classes->pdata[i], compare_characters);
    return lines;
}

static void tabulate(Reader *reader, GwKerning *kerning)
{
    gsize height = reader->firsts.groups->len, width = reader->seconds.groups->len;
    if ((guint64) height * width > MAX_CELLS || reader->n_rows * width > MAX_STEPS) {
        reader->lookups->is_partial = true;
        return;
    }
    g_autofree gint16 *cells = g_new(gint16, height * width + 1);
    for (gsize y = 0; y < height; y++)
        for (gsize x = 0; x < width; x++)
            cells[y * width + x] =
                kern_groups(reader, side_get(&reader->firsts, y), side_get(&reader->seconds, x));

    g_autoptr(GArray) ys = join_groups(&reader->firsts, cells, width, 1, width, kerning->firsts);
    g_autoptr(GArray) xs = join_groups(&reader->seconds, cells, 1, width, height, kerning->seconds);
    float scale = GW_CAP_HEIGHT / reader->lookups->face->cap_height;
    for (guint first = 0; first < ys->len; first++) {
        for (guint second = 0; second < xs->len; second++) {
            gint16 cell =
                cells[g_array_index(ys, guint, first) * width + g_array_index(xs, guint, second)];
            if (cell != 0)
                g_array_append_vals(kerning->pairs,
                                    &(GwKernPair){first, second, (float) cell * scale}, 1);
        }
    }
}

static void add_characters(Reader *reader, const GPtrArray *glyphs, void (*add)(Reader *, gunichar))
{
    for (guint i = 0; i < glyphs->len; i++)
        if (((GwGlyph *) glyphs->pdata[i])->origin == GW_ORIGIN_FONT)
            add(reader, ((GwGlyph *) glyphs->pdata[i])->character);
}

GwKerning *gw_face_read_kerning(GwFace *face, const GPtrArray *glyphs, bool *is_partial)
{
    g_autoptr(GwPairLookups) lookups = gw_pair_lookups_new(face);
    g_autoptr(hb_set_t) listed = hb_set_create();
    Reader reader = {lookups, gw_pair_lookups_get_plan(lookups, G_UNICODE_SCRIPT_COMMON),
                     side_new(), side_new(), listed};
    /* Many fonts kern their figures and punctuation only amid Latin text. */
    if (hb_set_is_empty(reader.common_plan))
        reader.common_plan = gw_pair_lookups_get_plan(lookups, G_UNICODE_SCRIPT_LATIN);

    GwKerning *kerning = gw_kerning_new();
    if ((guint64) glyphs->len * lookups->subtables->len > MAX_CELLS) {
        lookups->is_partial = true;
    } else if (lookups->subtables->len > 0) {
        add_characters(&reader, glyphs, add_first);
        add_characters(&reader, glyphs, add_second);
        tabulate(&reader, kerning);
    }
    *is_partial = lookups->is_partial;
    side_clear(&reader.firsts);
    side_clear(&reader.seconds);
    return kerning;
}
