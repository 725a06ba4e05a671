#include "tracking.h"

#include "samples.h"

/* In font units. Gaps that are wider than ours by more than this part words, or the entries of a
 * sheet, and those that are so much narrower are of letters that interlock. */
constexpr float MAX_LOOSENING = 130.0f;
constexpr float MAX_TIGHTENING = 110.0f;

constexpr int MIN_PAIRS = 3;

/* The letters of an alphabet were not set to be read. */
static bool is_listed(const GwLetter *first, const GwLetter *second)
{
    gunichar a = g_unichar_tolower(first->character), b = g_unichar_tolower(second->character);
    return b == a + 1 || (b == a && first->character != second->character);
}

static float find_white_between(const GwGlyph *first, const GwGlyph *second)
{
    return first->advance - gw_outline_bounds(first->outline).right +
           gw_outline_bounds(second->outline).left;
}

float gw_measure_tracking(GwRun all, const GPtrArray *glyphs)
{
    g_autoptr(GArray) extras = gw_samples_new();
    guint pairs = 0;
    GwRun row;
    for (GwRun rest = all; gw_run_take_row(&rest, &row);) {
        for (GwLetter *letter = row.letters + 1; letter < row.letters + row.count; letter++) {
            const GwLetter *before = letter - 1;
            const GwGlyph *first = gw_glyph_array_search(glyphs, before->character);
            const GwGlyph *second = gw_glyph_array_search(glyphs, letter->character);
            if (letter->traced == nullptr || first == nullptr || second == nullptr ||
                !before->is_aligned || !letter->is_aligned || before->kind == GW_KIND_SIGN ||
                letter->kind == GW_KIND_SIGN || is_listed(before, letter))
                continue;
            float extra = (letter->drawn.left - before->drawn.right) * letter->scale -
                          find_white_between(first, second);
            pairs++;
            if (extra > -MAX_TIGHTENING && extra < MAX_LOOSENING)
                gw_samples_add(extras, extra);
        }
    }
    if (extras->len < MIN_PAIRS || 2 * extras->len <= pairs)
        return 0;
    return gw_samples_take_median(g_steal_pointer(&extras), 0);
}
