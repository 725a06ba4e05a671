#include "hand-forms.h"

#include "svg-path.h"

#define SMALL_BOWL "M 38 42C 20 58 0 42 0 22C 0 -6 30 -6 38 26"
#define STEM "M 0 70L 0 0"

/* The path of the pen, in tens of font units. */
static const struct {
    char character;
    const char *strokes;
} forms[] = {
    {'!', "M 0 70L 0 20M 0 3L 0 0"},
    {'&', "M 50 0L 14 52C 4 76 42 76 32 52C 26 40 0 32 0 16C 0 -8 40 -4 48 32"},
    {'1', STEM},
    {'1', "M 0 42L 24 70L 24 0"},
    {'1', "M 4 54L 20 70L 20 0M 0 0L 40 0"},
    {'2', "M 4 54C 10 78 46 74 40 46C 34 18 10 -6 2 4C -4 22 26 10 48 0"},
    {'3', "M 2 70L 40 70L 16 42C 56 44 50 -18 0 6"},
    {'4', "M 8 70L 0 28L 46 28M 36 66L 34 0"},
    {'4', "M 2 70C -4 24 30 26 38 48M 38 70L 36 0"},
    {'6', "M 32 70C -6 50 -10 0 18 0C 48 0 48 52 2 26"},
    {'7', "M 0 70L 42 70L 16 0M 10 36L 46 36"},
    {'9', "M 38 62C 10 84 -14 40 10 36Q 30 34 38 62L 34 0"},
    {'A', "M 0 0C 6 94 42 94 48 0M 4 30L 44 30"},
    {'E', "M 42 62C 10 86 -14 42 26 38C -18 32 0 -18 46 8"},
    {'G', "M 46 62C 20 86 0 50 0 28C 0 -8 40 -6 46 32M 24 32L 50 32L 50 0"},
    {'G', "M 44 68C 0 76 -18 0 22 0Q 50 0 50 30L 24 28"},
    {'I', STEM},
    {'I', "M 0 70L 40 70M 20 70L 20 0M 0 0L 40 0"},
    {'J', "M 38 70L 38 22C 38 -8 0 -6 0 20"},
    {'J', "M 6 70L 56 70M 34 70L 34 20C 34 -8 0 -6 0 18"},
    {'K', "M 0 70L 0 0M 42 70L 0 34L 44 0"},
    {'M', "M 0 0L 12 70L 34 24L 56 70L 66 0"},
    {'Q', "M 28 70C -10 70 -10 0 28 0C 66 0 66 70 28 70M 28 24L 60 -8"},
    {'U', "M 0 70C -4 -22 42 -22 44 70L 48 0"},
    {'W', "M 0 70C 0 -20 30 -16 36 44C 42 -16 72 -20 72 70"},
    {'Y', "M 0 70L 24 38M 48 70L 8 0"},
    {'Z', "M 0 70L 46 70L 0 0L 48 0M 8 36L 40 36"},
    {'a', SMALL_BOWL "M 38 50L 38 0"},
    {'a', SMALL_BOWL "M 38 46Q 36 -6 54 2"},
    {'b', "M 2 74L 0 2C 52 -10 52 64 0 32"},
    {'d', SMALL_BOWL "M 40 76Q 34 -4 50 0"},
    {'e', "M 0 20C 54 26 34 62 12 44C -10 22 4 -16 44 8"},
    {'f', "M 40 66C 30 82 16 74 16 52L 16 -20M 0 32L 36 34"},
    {'g', SMALL_BOWL "M 38 50L 38 -4C 38 -32 8 -30 2 -16"},
    {'g', SMALL_BOWL "M 38 48C 42 -50 -24 -34 20 -10L 50 6"},
    {'h', "M 0 74L 0 0C 10 54 38 60 38 0"},
    {'i', "M 0 48L 0 0M 0 70L 0 73"},
    {'j', "M 22 48L 22 -6C 22 -30 2 -28 0 -14M 22 70L 22 73"},
    {'k', "M 0 74L 0 0M 0 26C 30 66 52 26 6 22L 38 0"},
    {'k', "M 0 74L 0 0M 30 46L 0 24L 34 0"},
    {'l', "M 0 74L 0 0"},
    {'l', "M 0 74L 0 14Q 0 -4 18 2"},
    {'l', "M 0 8C 44 50 24 96 12 60C 4 30 6 -14 34 6"},
    {'m', "M 0 50L 0 0C 6 62 32 64 32 0C 38 62 64 64 64 0"},
    {'n', "M 0 50L 0 0C 8 62 40 66 40 0"},
    {'p', "M 0 50L 0 -26M 0 36C 48 76 56 -14 0 6"},
    {'q', SMALL_BOWL "M 38 48L 36 -28L 54 -10"},
    {'r', "M 0 50L 2 0Q 4 54 34 48"},
    {'t', "M 18 70L 18 0M 0 46L 38 46"},
    {'t', "M 14 72L 14 16C 14 -4 30 -2 38 8M 0 44L 34 46"},
    {'u', "M 0 50C -4 -14 32 -14 38 50Q 36 0 48 0"},
    {'w', "M 2 50C -6 -10 26 -14 31 32C 36 -14 68 -10 60 50"},
    {'x', "M 0 44C 30 66 30 -16 0 6M 48 44C 18 66 18 -16 48 6"},
    {'y', "M 0 50C -2 -4 32 -4 38 50L 38 -4C 38 -32 8 -30 2 -16"},
    {'y', "M 0 50C 0 0 32 0 38 50C 42 -50 -24 -34 20 -10L 50 6"},
    {'y', "M 0 50L 22 8M 42 50L 8 -26"},
};

GPtrArray *gw_hand_forms_list()
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GwOutline) strokes = gw_outline_from_path(forms[i].strokes);
        GwOutline *outline = gw_outline_new();
        /* A stroke has an edge on either side: each segment goes there and back. */
        for (guint s = 0; s < strokes->len; s++) {
            if (gw_outline_segment(strokes, s)->verb == GW_MOVE)
                continue;
            GwPoint c[4];
            gw_outline_get_cubic(strokes, s, c);
            gw_outline_add(outline, (GwSegment){GW_MOVE, .end = c[0]});
            gw_outline_add(outline, (GwSegment){GW_CUBIC, {c[1], c[2]}, c[3]});
            gw_outline_add(outline, (GwSegment){GW_CUBIC, {c[2], c[1]}, c[0]});
        }
        gw_outline_place(outline, (GwPlacement){.scale = 10});
        g_ptr_array_add(glyphs, gw_glyph_new(forms[i].character, GW_ORIGIN_GENERATED, outline, 0));
    }
    return glyphs;
}
