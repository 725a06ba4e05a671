/* Which letters the diffusion holds and draws, and which of them DA-Font then sees. */
#include "references.h"
#include "slots.h"

static void add_glyphs(GPtrArray *glyphs, const char *text, GwOrigin origin)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        GwGlyph *glyph = nullptr;
        g_assert_true(gw_skeletons_load_glyph(skeletons, GW_SKELETON_SERIF, g_utf8_get_char(c),
                                              &glyph, nullptr));
        glyph->origin = origin;
        g_ptr_array_add(glyphs, glyph);
    }
}

static GwGlyphSet *set_new(const char *own, const char *asked)
{
    GwGlyphSet *set = gw_glyph_set_new("", asked, 0);
    add_glyphs(set->glyphs, own, GW_ORIGIN_FONT);
    return set;
}

/* Counts the slots with that flag, whose characters must be among @allowed. */
static int count_slots(const GwSlots *slots, const bool *flags, const char *allowed)
{
    g_assert_cmpuint(slots->skeletons->len, ==, GW_SLOTS);
    int count = 0;
    for (int slot = 0; slot < GW_SLOTS; slot++) {
        gunichar character = ((GwGlyph *) slots->skeletons->pdata[slot])->character;
        g_assert_true(!flags[slot] || g_utf8_strchr(allowed, -1, character) != nullptr);
        count += flags[slot];
    }
    return count;
}

#define ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

static void test_key_letters()
{
    static const struct {
        const char *own, *asked, *may_hold, *may_draw;
        int held, drawn;
    } cases[] = {
        {"", "永", "", ALPHABET, 0, 8},
        {"Hz", "", "Hz", "ABCDEFGIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy", 2, 6},
        {"HRagnesOx,", "", "HRagne", "ABCDEFGIJKLMNPQSTUVWXYZbcdfhijklmopqrtuvwyz", 4, 4},
        {"永国", "", "永国", ALPHABET, 2, 6},
        {ALPHABET, "A!Жλ", ALPHABET, "Жλ", 4, 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GwGlyphSet) set = set_new(cases[i].own, cases[i].asked);
        g_autoptr(GwSlots) slots = gw_slots_new_for_key_letters(set, 0, nullptr);
        g_assert_cmpint(count_slots(slots, slots->is_held, cases[i].may_hold), ==, cases[i].held);
        g_assert_cmpint(count_slots(slots, slots->is_wanted, cases[i].may_draw), ==,
                        cases[i].drawn);
    }
}

static void test_blank_letters_are_dropped()
{
    g_autoptr(GwGlyphSet) set = set_new("", "");
    g_autoptr(GwSlots) slots = gw_slots_new_for_key_letters(set, 0, nullptr);
    g_autofree float *fields = g_memdup2(slots->skeleton_fields, sizeof slots->skeleton_fields);
    /* The first letter is blank, the second a lone speck and the third all ink. */
    for (gsize i = 0; i < 3 * GW_FIELD_SIZE; i++)
        fields[i] = i < 2 * GW_FIELD_SIZE ? -1 : 1;
    for (gsize i = 0; i < 25; i++)
        fields[GW_FIELD_SIZE + (60 + i / 5) * GW_FIELD_SIDE + 60 + i % 5] = 1;
    g_autoptr(GPtrArray) letters = gw_slots_trace(slots, fields, gw_proportions_for_seed(0));
    g_assert_cmpuint(letters->len, ==, GW_SLOTS - 3);
    for (int slot = 0; slot < 3; slot++)
        g_assert_null(
            gw_glyph_array_find(letters, ((GwGlyph *) slots->skeletons->pdata[slot])->character));
}

static void test_style_has_key_letters_and_references()
{
    g_autoptr(GwGlyphSet) set = set_new("HRagnSey", "");
    set->candidate = gw_candidate_new(&(GwBrief){"", ""}, 0);
    add_glyphs(set->candidate->letters, "bdkt", GW_ORIGIN_GENERATED);
    guint favourites = 0;
    g_autoptr(GPtrArray) references = gw_list_references(set, &favourites);
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GwStyle) style = gw_style_new(references, favourites, 'A', 0, skeletons, nullptr);
    g_assert_cmpint(style->count, ==, 8);
    for (int i = 0; i < style->count; i++)
        g_assert_nonnull(g_utf8_strchr(i < 4 ? "bdkt" : "HRagnSey", -1, style->characters[i]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/slots/key-letters", test_key_letters);
    g_test_add_func("/slots/blank-letters", test_blank_letters_are_dropped);
    g_test_add_func("/slots/style", test_style_has_key_letters_and_references);
    return g_test_run();
}
