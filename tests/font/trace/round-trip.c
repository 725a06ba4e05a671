/* Traces the distance fields of real fonts, and prints how well that gives their glyphs back.
 *
 *     round-trip CHARACTERS FONT...
 *
 * "faithful" is the tracer that takes every detail as meant; "styled" has the finish that generated
 * glyphs would get from the font's H, R, a and g. Points are counted as TrueType stores them. */
#include "face.h"
#include "samples.h"
#include "shapes.h"
#include "skeleton.h"

#include <locale.h>

#define REFERENCES "HRag"

typedef struct {
    double overlap;
    GArray *points;
} Tally;

static GwFinish measure_finish(GwFace *face, GwSkeletons *skeletons)
{
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    GwExample examples[sizeof REFERENCES];
    guint count = 0;
    for (const char *c = REFERENCES; *c != '\0'; c++) {
        g_autoptr(GwGlyph) glyph = gw_face_load_glyph(face, (gunichar) *c), plain = nullptr;
        if (glyph == nullptr ||
            !gw_skeletons_load_glyph(skeletons, GW_SKELETON_SANS, (gunichar) *c, &plain, nullptr))
            continue;
        examples[count++] = (GwExample){glyph, plain};
        g_ptr_array_add(glyphs, g_steal_pointer(&glyph));
        g_ptr_array_add(glyphs, g_steal_pointer(&plain));
    }
    return gw_finish_measure(examples, count);
}

static void measure_face(GwFace *face, const char *characters, GwFinish finish, Tally *total)
{
    Tally own = {0, gw_samples_new()};
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        g_autoptr(GwGlyph) glyph = gw_face_load_glyph(face, g_utf8_get_char(c));
        if (glyph == nullptr || glyph->outline->len == 0)
            continue;
        g_autoptr(GwOutline) traced = retrace(glyph, &finish);
        own.overlap += overlap(traced, glyph->outline);
        gw_samples_add(own.points, (float) count_truetype_points(traced));
    }
    total->overlap += own.overlap;
    g_array_append_vals(total->points, own.points->data, own.points->len);
    own.overlap /= own.points->len;
    g_print("%.4f %5.1f  ", own.overlap, gw_samples_take_median(own.points, 0));
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    Tally totals[] = {{0, gw_samples_new()}, {0, gw_samples_new()}};
    g_print("faithful      styled        (mean iou, median points)\n");
    for (int i = 2; i < argc; i++) {
        g_autoptr(GError) error = nullptr;
        g_autoptr(GwFace) face = gw_face_open(argv[i], 0, &error);
        if (face == nullptr) {
            g_printerr("%s: %s\n", argv[i], error->message);
            continue;
        }
        measure_face(face, argv[1], GW_FAITHFUL_FINISH, &totals[0]);
        measure_face(face, argv[1], measure_finish(face, skeletons), &totals[1]);
        g_print("%s\n", argv[i]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(totals); i++) {
        totals[i].overlap /= totals[i].points->len;
        g_print("%.4f %5.1f  ", totals[i].overlap, gw_samples_take_median(totals[i].points, 0));
    }
    g_print("all\n");
    return 0;
}
