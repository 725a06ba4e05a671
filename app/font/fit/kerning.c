#include "kerning.h"

GwKerning *gw_kerning_new()
{
    GwKerning *kerning = g_new(GwKerning, 1);
    *kerning = (GwKerning){g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref),
                           g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref),
                           g_array_new(false, false, sizeof(GwKernPair))};
    return kerning;
}

void gw_kerning_free(GwKerning *kerning)
{
    g_ptr_array_unref(kerning->firsts);
    g_ptr_array_unref(kerning->seconds);
    g_array_unref(kerning->pairs);
    g_free(kerning);
}

static int compare_characters(gconstpointer a, gconstpointer b)
{
    return (int) *(const gunichar *) a - (int) *(const gunichar *) b;
}

static int compare_pairs(gconstpointer first, gconstpointer second)
{
    const GwKernPair *a = first, *b = second;
    return a->first != b->first ? (int) a->first - (int) b->first
                                : (int) a->second - (int) b->second;
}

/* One past the last class if none has @character. */
static guint find_class(const GPtrArray *classes, gunichar character)
{
    guint index = 0;
    while (index < classes->len &&
           !g_array_binary_search(classes->pdata[index], &character, compare_characters, nullptr))
        index++;
    return index;
}

float gw_kerning_look_up_classes(const GwKerning *kerning, guint first, guint second)
{
    GwKernPair key = {first, second};
    guint index = 0;
    return g_array_binary_search(kerning->pairs, &key, compare_pairs, &index)
               ? g_array_index(kerning->pairs, GwKernPair, index).value
               : 0;
}

float gw_kerning_look_up(const GwKerning *kerning, gunichar first, gunichar second)
{
    return gw_kerning_look_up_classes(kerning, find_class(kerning->firsts, first),
                                      find_class(kerning->seconds, second));
}

float *gw_kerning_read_row(const GwKerning *kerning, guint first)
{
    float *row = g_new0(float, kerning->seconds->len);
    const GwKernPair *pairs = (const GwKernPair *) kerning->pairs->data;
    guint low = 0;
    for (guint high = kerning->pairs->len; low < high;) {
        guint middle = (low + high) / 2;
        if (pairs[middle].first < first)
            low = middle + 1;
        else
            high = middle;
    }
    for (guint i = low; i < kerning->pairs->len && pairs[i].first == first; i++)
        row[pairs[i].second] = pairs[i].value;
    return row;
}

/* Takes the pairs of one first class from @next on, and blanks that class so that rows compare. */
static GBytes *take_row(GArray *pairs, guint *next)
{
    GwKernPair *row = &g_array_index(pairs, GwKernPair, *next);
    guint first = row->first, count = 0;
    for (; *next < pairs->len && row[count].first == first; ++*next)
        row[count++].first = 0;
    return g_bytes_new_static(row, count * sizeof *row);
}

static void join_firsts(GwKerning *kerning)
{
    g_autoptr(GwKerning) joined = gw_kerning_new();
    g_autoptr(GHashTable) classes_by_row =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, nullptr);
    for (guint next = 0; next < kerning->pairs->len;) {
        guint start = next;
        GArray *members =
            kerning->firsts->pdata[g_array_index(kerning->pairs, GwKernPair, start).first];
        g_autoptr(GBytes) row = take_row(kerning->pairs, &next);
        GArray *twin = g_hash_table_lookup(classes_by_row, row);
        if (twin != nullptr) {
            g_array_append_vals(twin, members->data, members->len);
            continue;
        }
        for (guint i = start; i < next; i++) {
            GwKernPair pair = g_array_index(kerning->pairs, GwKernPair, i);
            pair.first = joined->firsts->len;
            g_array_append_val(joined->pairs, pair);
        }
        g_ptr_array_add(joined->firsts, g_array_ref(members));
        g_hash_table_insert(classes_by_row, g_steal_pointer(&row), members);
    }
    for (guint i = 0; i < joined->firsts->len; i++)
        g_array_sort(joined->firsts->pdata[i], compare_characters);

    GwKerning old = *kerning;
    *kerning = (GwKerning){joined->firsts, old.seconds, joined->pairs};
    *joined = (GwKerning){old.firsts, joined->seconds, old.pairs};
}

/* Swaps the two sides, by a counting sort. */
static void transpose(GwKerning *kerning)
{
    g_autoptr(GArray) pairs = kerning->pairs;
    g_autofree guint *starts = g_new0(guint, kerning->seconds->len + 1);
    for (guint i = 0; i < pairs->len; i++)
        starts[g_array_index(pairs, GwKernPair, i).second + 1]++;
    for (guint i = 0; i < kerning->seconds->len; i++)
        starts[i + 1] += starts[i];

    *kerning = (GwKerning){kerning->seconds, kerning->firsts, g_array_copy(pairs)};
    for (guint i = 0; i < pairs->len; i++) {
        GwKernPair pair = g_array_index(pairs, GwKernPair, i);
        g_array_index(kerning->pairs, GwKernPair, starts[pair.second]++) =
            (GwKernPair){pair.second, pair.first, pair.value};
    }
}

void gw_kerning_compact(GwKerning *kerning)
{
    for (int side = 0; side < 2; side++) {
        join_firsts(kerning);
        transpose(kerning);
    }
}
