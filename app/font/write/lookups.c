#include "lookups.h"

#include "sfnt.h"

#include <hb-ot.h>

constexpr int EXTENSION_SIZE = 8;

static int compare_glyphs(gconstpointer a, gconstpointer b)
{
    return (int) ((const GwGlyphValue *) a)->id - (int) ((const GwGlyphValue *) b)->id;
}

void gw_glyph_values_sort(GArray *values)
{
    g_array_sort(values, compare_glyphs);
}

GByteArray *gw_coverage_new(const guint *ids, guint count)
{
    GByteArray *table = gw_table_new(1, (int) count);
    for (guint i = 0; i < count; i++)
        gw_put16(table, (int) ids[i]);
    return table;
}

GByteArray *gw_class_table_new(const GArray *classes)
{
    const GwGlyphValue *glyphs = (const GwGlyphValue *) classes->data;
    GByteArray *table = gw_table_new(2, 0);
    guint n_ranges = 0;
    for (guint first = 0, last = 0; first < classes->len; first = ++last) {
        while (last + 1 < classes->len && glyphs[last + 1].id == glyphs[last].id + 1 &&
               glyphs[last + 1].value == glyphs[first].value)
            last++;
        if (glyphs[first].value != 0) {
            gw_put_fields(table, (int) glyphs[first].id, (int) glyphs[last].id,
                          glyphs[first].value);
            n_ranges++;
        }
    }
    gw_set16(table, 2, n_ranges);
    return table;
}

static int compare_tags(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(char *const *) a, *(char *const *) b);
}

static void add_script(GPtrArray *scripts, GUnicodeScript script)
{
    /* The last tag is the oldest, which every shaper knows. */
    hb_tag_t tags[HB_OT_MAX_TAGS_PER_SCRIPT];
    guint count = G_N_ELEMENTS(tags);
    hb_ot_tags_from_script_and_language(
        hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(script)), HB_LANGUAGE_INVALID,
        &count, tags, nullptr, nullptr);
    if (count == 0)
        return;
    char tag[5] = {};
    hb_tag_to_string(tags[count - 1], tag);
    if (!g_ptr_array_find_with_equal_func(scripts, tag, g_str_equal, nullptr))
        g_ptr_array_add(scripts, g_strdup(tag));
}

GStrv gw_font_list_scripts(const GwFont *font)
{
    GPtrArray *scripts = g_ptr_array_new();
    g_ptr_array_add(scripts, g_strdup("DFLT"));
    GUnicodeScript previous = G_UNICODE_SCRIPT_COMMON;
    for (guint i = 0; i < font->glyphs->len; i++) {
        GUnicodeScript script =
            g_unichar_get_script(((const GwGlyph *) font->glyphs->pdata[i])->character);
        if (script != previous && script > G_UNICODE_SCRIPT_INHERITED &&
            script != G_UNICODE_SCRIPT_UNKNOWN)
            add_script(scripts, script);
        previous = script;
    }
    g_ptr_array_sort(scripts, compare_tags);
    g_ptr_array_add(scripts, nullptr);
    return (GStrv) g_ptr_array_free(scripts, false);
}

static void clear_lookup(gpointer lookup)
{
    g_ptr_array_unref(((GwLookup *) lookup)->subtables);
}

GArray *gw_lookups_new()
{
    GArray *lookups = g_array_new(false, false, sizeof(GwLookup));
    g_array_set_clear_func(lookups, clear_lookup);
    return lookups;
}

static GwLookup *lookup_at(const GArray *lookups, guint index)
{
    return &g_array_index(lookups, GwLookup, index);
}

void gw_lookups_add(GArray *lookups, GwLookup lookup, GByteArray *subtable)
{
    const GwLookup *last = lookups->len > 0 ? lookup_at(lookups, lookups->len - 1) : nullptr;
    if (last == nullptr || g_strcmp0(last->feature, lookup.feature) != 0 ||
        last->type != lookup.type || last->flags != lookup.flags) {
        lookup.subtables = g_ptr_array_new_with_free_func((GDestroyNotify) g_byte_array_unref);
        g_array_append_val(lookups, lookup);
    }
    g_ptr_array_add(lookup_at(lookups, lookups->len - 1)->subtables, subtable);
}

static GByteArray *script_list(GStrv scripts, guint n_features)
{
    guint count = g_strv_length(scripts);
    GByteArray *list = gw_table_new((int) count);
    for (guint i = 0; i < count; i++) {
        gw_put_tag(list, scripts[i]);
        gw_put16(list, (int) (2 + 6 * count));
    }
    /* All share one script table, which has only its default language. */
    gw_put_fields(list, 4, 0, 0, 0xffff /* no required feature */, (int) n_features);
    for (guint i = 0; i < n_features; i++)
        gw_put16(list, (int) i);
    return list;
}

static bool opens_feature(const GArray *lookups, guint index)
{
    const char *feature = lookup_at(lookups, index)->feature;
    return feature != nullptr &&
           (index == 0 || g_strcmp0(feature, lookup_at(lookups, index - 1)->feature) != 0);
}

static GByteArray *feature_table(const GArray *lookups, guint first)
{
    GByteArray *table = gw_table_new(0, 0);
    const char *feature = lookup_at(lookups, first)->feature;
    for (guint i = first; i < lookups->len && !g_strcmp0(lookup_at(lookups, i)->feature, feature);
         i++)
        gw_put16(table, (int) i);
    gw_set16(table, 2, table->len / 2 - 2);
    return table;
}

static GByteArray *feature_list(const GArray *lookups, guint n_features)
{
    GByteArray *list = gw_table_new((int) n_features);
    for (guint i = 0; i < lookups->len; i++) {
        if (opens_feature(lookups, i)) {
            gw_put_tag(list, lookup_at(lookups, i)->feature);
            gw_put16(list, 0);
        }
    }
    for (guint i = 0, feature = 0; i < lookups->len; i++)
        if (opens_feature(lookups, i))
            gw_put_linked(list, 6 + 6 * feature++, feature_table(lookups, i));
    return list;
}

/* With an @extension_type, its subtables are only records that point to the real ones. Those are
 * appended to @distant, which will lie @distance bytes after the start of this table. */
static GByteArray *lookup_table(const GwLookup *lookup, int extension_type, GByteArray *distant,
                                guint distance)
{
    guint count = lookup->subtables->len;
    GByteArray *table = gw_table_new(extension_type != 0 ? extension_type : lookup->type,
                                     lookup->flags, (int) count);
    gw_put_zeros(table, count);
    for (guint i = 0; i < count; i++) {
        const GByteArray *subtable = lookup->subtables->pdata[i];
        gw_set16(table, 6 + 2 * i, table->len);
        if (extension_type != 0) {
            guint offset = distance - table->len + distant->len;
            gw_put_fields(table, 1, lookup->type);
            gw_put32(table, offset);
        }
        g_byte_array_append(extension_type != 0 ? distant : table, subtable->data, subtable->len);
    }
    return table;
}

static GByteArray *lookup_list(const GArray *lookups, int extension_type)
{
    gsize near_size = 2, distant_size = 0;
    for (guint i = 0; i < lookups->len; i++) {
        const GPtrArray *subtables = lookup_at(lookups, i)->subtables;
        near_size += 8 + (2 + EXTENSION_SIZE) * (gsize) subtables->len;
        for (guint s = 0; s < subtables->len; s++)
            distant_size += ((const GByteArray *) subtables->pdata[s])->len;
    }
    if (near_size + distant_size <= G_MAXUINT16)
        extension_type = 0;

    GByteArray *list = gw_table_new((int) lookups->len), *distant = g_byte_array_new();
    gw_put_zeros(list, lookups->len);
    for (guint i = 0; i < lookups->len; i++)
        gw_put_linked(
            list, 2 + 2 * i,
            lookup_table(lookup_at(lookups, i), extension_type, distant, near_size - list->len));
    gw_put_part(list, distant);
    return list;
}

GByteArray *gw_lookups_to_table(const GArray *lookups, GStrv scripts, int extension_type)
{
    if (lookups->len == 0)
        return nullptr;
    guint n_features = 0;
    for (guint i = 0; i < lookups->len; i++)
        n_features += opens_feature(lookups, i);
    GByteArray *table = gw_table_new(1, 0, 0, 0, 0);
    gw_put_linked(table, 4, script_list(scripts, n_features));
    gw_put_linked(table, 6, feature_list(lookups, n_features));
    gw_put_linked(table, 8, lookup_list(lookups, extension_type));
    return table;
}
