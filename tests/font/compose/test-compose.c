/* Real fonts stand in for the designer and for the model, and their accented letters are the
 * answers. */
#include "accent.h"
#include "charset.h"
#include "compose.h"
#include "face.h"
#include "pieces.h"
#include "shape.h"
#include "svg-path.h"

#include <fontconfig/fontconfig.h>

#define LETTERS " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define VIETNAMESE "ấầẩẫậắặơớỡợưữỉỵẤẶƠ"

static GwFace *open_face(const char *postscript_name)
{
    FcPattern *pattern =
        FcPatternBuild(nullptr, FC_POSTSCRIPT_NAME, FcTypeString, postscript_name, nullptr);
    FcFontSet *found = FcFontList(nullptr, pattern, nullptr);
    FcChar8 *path = nullptr;
    g_assert_cmpint(found->nfont, >, 0);
    FcPatternGetString(found->fonts[0], FC_FILE, 0, &path);
    GwFace *face = gw_face_open((const char *) path, 0, nullptr);
    FcFontSetDestroy(found);
    FcPatternDestroy(pattern);
    return face;
}

static GPtrArray *load(GwFace *face, const char *characters)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c))
        g_ptr_array_add(glyphs, gw_face_load_glyph(face, g_utf8_get_char(c)));
    return glyphs;
}

static GPtrArray *complete(GwFace *face, const GPtrArray *own, const char *characters)
{
    guint count = 0;
    g_autoptr(GArray) needs = gw_compose_list_needs(own, characters, &count);
    g_autoptr(GPtrArray) stored = gw_glyph_array_new();
    gw_glyph_array_extend(stored, own);
    for (guint i = 0; i < needs->len; i++) {
        gunichar character = g_array_index(needs, gunichar, i);
        GwGlyph *glyph = gw_face_load_glyph(face, character);
        glyph->origin = GW_ORIGIN_GENERATED;
        g_ptr_array_add(stored, glyph);
    }
    GPtrArray *all = gw_compose_copy(stored, characters);
    g_assert_cmpuint(all->len, ==, count);
    return all;
}

static GPtrArray *complete_letters(GwFace *face, const char *characters)
{
    g_autoptr(GPtrArray) own = load(face, LETTERS);
    return complete(face, own, characters);
}

static GwGlyph *find(const GPtrArray *glyphs, const char *character)
{
    GwGlyph *glyph = gw_glyph_array_search(glyphs, g_utf8_get_char(character));
    g_assert_nonnull(glyph);
    return glyph;
}

static guint count_contours(const GwGlyph *glyph)
{
    guint count = 0;
    for (guint i = 0; i < glyph->outline->len; i++)
        count += gw_outline_segment(glyph->outline, i)->verb == GW_MOVE;
    return count;
}

static GwOutline *place_component(const GPtrArray *glyphs, const GwGlyph *glyph, guint index)
{
    GwComponent component = glyph->components[index];
    const GwGlyph *part = gw_glyph_array_search(glyphs, component.character);
    g_assert_cmpuint(part->n_components, ==, 0);
    GwOutline *outline = gw_outline_new();
    gw_add_piece(outline, part->outline, component.offset);
    return outline;
}

static GwBox bound_component(const GPtrArray *glyphs, const char *character, guint index)
{
    g_autoptr(GwOutline) outline = place_component(glyphs, find(glyphs, character), index);
    return gw_outline_bounds(outline);
}

static void assert_parts(const GPtrArray *glyphs, const char *character, const char *parts)
{
    const GwGlyph *glyph = find(glyphs, character);
    g_autoptr(GString) found = g_string_new(nullptr);
    for (guint i = 0; i < glyph->n_components; i++)
        g_string_append_unichar(found, glyph->components[i].character);
    g_assert_cmpstr(found->str, ==, parts);
}

static void assert_needs(const GPtrArray *glyphs, const char *characters, const char *expected)
{
    g_autoptr(GArray) needs = gw_compose_list_needs(glyphs, characters, nullptr);
    g_autoptr(GString) found = g_string_new(nullptr);
    for (guint i = 0; i < needs->len; i++)
        g_string_append_unichar(found, g_array_index(needs, gunichar, i));
    g_assert_cmpstr(found->str, ==, expected);
}

static void assert_parts_apart(const GPtrArray *glyphs, const GwGlyph *glyph)
{
    for (guint a = 0; a < glyph->n_components; a++) {
        g_autoptr(GwOutline) first = place_component(glyphs, glyph, a);
        for (guint b = 0; b < a; b++) {
            g_autoptr(GwOutline) second = place_component(glyphs, glyph, b);
            g_autoptr(GwShape) one = gw_shape_new(first, 0), other = gw_shape_new(second, 0);
            g_assert_false(gw_shapes_cross(one, other));
        }
    }
}

static void assert_on_anchor(const GPtrArray *glyphs, const GwGlyph *glyph)
{
    GwAccenting accenting;
    if (glyph->n_components == 0 || !gw_accenting_find(glyph->character, &accenting) ||
        accenting.seat != GW_SEAT_ANCHOR)
        return;
    GwAnchorKind kind = gw_mark_anchor_kind(accenting.mark);
    GwPoint seat = gw_glyph_array_search(glyphs, accenting.base)->anchors[kind].at;
    GwPoint foot = gw_glyph_array_search(glyphs, accenting.mark)->anchors[kind].at;
    GwPoint offset = glyph->components[glyph->n_components - 1].offset;
    g_assert_cmpfloat(gw_point_distance(gw_point_add(foot, offset), seat), ==, 0);
}

static void test_everything_is_sound(gconstpointer font)
{
    g_autoptr(GwFace) face = open_face(font);
    g_autoptr(GString) text = g_string_new(VIETNAMESE);
    gw_charset_append("latin", text);
    gw_charset_append("greek", text);
    gw_charset_append("cyrillic", text);
    g_autoptr(GPtrArray) glyphs = complete_letters(face, text->str);
    for (guint i = 0; i < glyphs->len; i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        g_assert_true(glyph->outline->len > 0 || g_unichar_isspace(glyph->character));
        assert_parts_apart(glyphs, glyph);
        assert_on_anchor(glyphs, glyph);
        int anchors = 0;
        for (int kind = 0; kind < GW_N_ANCHORS; kind++)
            anchors += glyph->anchors[kind].is_set;
        if (gw_character_takes_marks(glyph->character))
            g_assert_cmpint(anchors, >=, 2);
        if (gw_mark_anchor_kind(glyph->character) != GW_N_ANCHORS)
            g_assert_true(anchors == 1 && glyph->advance == 0);
    }
    for (const char *c = "ÀÂÃÄÅĂČŐŻЙЁ"; *c != '\0'; c = g_utf8_next_char(c))
        g_assert_cmpfloat(gw_outline_bounds(find(glyphs, c)->outline).top, <=, 960);
}

static void test_marks_sit_as_designed(gconstpointer font)
{
    static const char letters[] = "âêîôûñřšžĵÂÊÎÔÛŘĴĹéàķņșŗ";
    g_autoptr(GwFace) face = open_face(font);
    g_autoptr(GPtrArray) glyphs = complete_letters(face, letters);
    for (const char *c = letters; *c != '\0'; c = g_utf8_next_char(c)) {
        g_autoptr(GwGlyph) real = gw_face_load_glyph(face, g_utf8_get_char(c));
        g_autoptr(GwOutline) mark =
            gw_lift_mark(real->outline, find(glyphs, c)->components[1].character);
        g_test_message("U+%04X", real->character);
        g_assert_cmpfloat(gw_point_distance(gw_box_centre(gw_outline_bounds(mark)),
                                            gw_box_centre(bound_component(glyphs, c, 1))),
                          <, 70);
    }
}

static void test_tails_are_joined(gconstpointer font)
{
    static const char letters[] = "çşţÇŞŢąęįųǫĄĘĮŲơưƠƯ", bases[] = "cstCSTaeiuoAEIUouOU";
    g_autoptr(GwFace) face = open_face(font);
    g_autoptr(GPtrArray) glyphs = complete_letters(face, letters);
    const char *base = bases;
    for (const char *c = letters; *c != '\0'; c = g_utf8_next_char(c), base++) {
        g_assert_cmpuint(find(glyphs, c)->n_components, ==, 0);
        g_assert_cmpuint(count_contours(find(glyphs, c)), ==, count_contours(find(glyphs, base)));
    }
}

static void test_bars(gconstpointer font)
{
    g_autoptr(GwFace) face = open_face(font);
    g_autoptr(GPtrArray) glyphs = complete_letters(face, "łŁ−");
    for (const char *c = "łlŁL"; *c != '\0'; c += strlen("łl")) {
        const GwGlyph *slashed = find(glyphs, c), *plain = find(glyphs, g_utf8_next_char(c));
        g_assert_cmpuint(count_contours(slashed), ==, 1);
        g_autoptr(GwShape) with = gw_shape_new(slashed->outline, 0),
                           without = gw_shape_new(plain->outline, 0);
        GwSpan slash = gw_shape_span(with, 200, 560), stem = gw_shape_span(without, 200, 560);
        g_assert_cmpfloat(slash.end - slash.start, >, stem.end - stem.start + 75);
        g_assert_cmpfloat(slash.start, >, 0);
        g_assert_cmpfloat_with_epsilon(with->box.top, without->box.top, 1);
    }
    GwBox minus = gw_outline_bounds(find(glyphs, "−")->outline);
    GwBox plus = gw_outline_bounds(find(glyphs, "+")->outline);
    g_assert_cmpuint(count_contours(find(glyphs, "−")), ==, 1);
    g_assert_cmpfloat_with_epsilon(gw_box_centre(minus).y, gw_box_centre(plus).y, 1);
    g_assert_cmpfloat(find(glyphs, "−")->advance, ==, find(glyphs, "=")->advance);
}

static void test_customs()
{
    g_autoptr(GwFace) face = open_face("NotoSerif-Bold");
    g_autoptr(GPtrArray) glyphs = complete_letters(face, "ĥḱíĵїďĽģķŀĿΈЁ\u2126");
    assert_parts(glyphs, "í", "ı\u0301");
    assert_parts(glyphs, "ĵ", "ȷ\u0302");
    assert_parts(glyphs, "ї", "ı\u0308");
    assert_parts(glyphs, "ģ", "g\u0312");
    assert_parts(glyphs, "ķ", "k\u0326");
    assert_parts(glyphs, "Ё", "E\u0308");
    assert_parts(glyphs, "\u2126", "Ω");
    g_assert_cmpuint(count_contours(find(glyphs, "ı")), ==, 1);
    g_assert_cmpfloat(find(glyphs, "ı")->advance, ==, find(glyphs, "i")->advance);

    /* Designers differ over these; ours stand on the stem. */
    for (const char *c = "ĥḱ"; *c != '\0'; c = g_utf8_next_char(c))
        g_assert_cmpfloat(gw_box_centre(bound_component(glyphs, c, 1)).x, <,
                          gw_box_centre(bound_component(glyphs, c, 0)).x - 80);

    GwBox d = bound_component(glyphs, "ď", 0), caron = bound_component(glyphs, "ď", 1);
    g_assert_cmpfloat_with_epsilon(caron.top, d.top, 1);
    g_assert_cmpfloat(caron.left, >, gw_box_centre(d).x);
    g_autoptr(GwShape) stem = gw_shape_new(find(glyphs, "d")->outline, 0);
    g_assert_cmpfloat(caron.left, >, gw_shape_span(stem, caron.bottom, caron.top).end + 48);
    g_assert_cmpfloat(bound_component(glyphs, "Έ", 1).right, <,
                      bound_component(glyphs, "Έ", 0).left);
    g_assert_cmpfloat(bound_component(glyphs, "Έ", 1).left, >, -25);
    g_assert_cmpfloat(find(glyphs, "ŀ")->advance, >, find(glyphs, "l")->advance);
    g_assert_cmpfloat(find(glyphs, "Ŀ")->advance, ==, find(glyphs, "L")->advance);
    g_assert_cmpfloat(find(glyphs, "Ľ")->advance, ==, find(glyphs, "L")->advance);
}

static void test_monospaced()
{
    g_autoptr(GwFace) face = open_face("NotoSans-Regular");
    g_autoptr(GPtrArray) own = load(face, LETTERS);
    for (guint i = 0; i < own->len; i++)
        ((GwGlyph *) own->pdata[i])->advance = 600;
    g_autoptr(GPtrArray) glyphs = complete(face, own, "ďľŀΈơ´í");
    for (const char *c = "ďľŀΈơ´í"; *c != '\0'; c = g_utf8_next_char(c))
        g_assert_cmpfloat(find(glyphs, c)->advance, ==, find(glyphs, "m")->advance);
}

static void test_capitals_as_small_letters()
{
    g_autoptr(GwFace) face = open_face("NotoSans-Bold");
    g_autoptr(GPtrArray) own = load(face, "ADEGITY");
    for (guint i = 0; i < own->len; i++)
        ((GwGlyph *) own->pdata[i])->character += 'a' - 'A';
    assert_needs(own, "аеу", "у");
    g_autoptr(GPtrArray) glyphs = complete(face, own, "íďťģ");
    assert_parts(glyphs, "ď", "d\u030c");
    assert_parts(glyphs, "ť", "t\u030c");
    assert_parts(glyphs, "ģ", "g\u0326");
    g_assert_cmpfloat_with_epsilon(bound_component(glyphs, "í", 0).top, GW_CAP_HEIGHT, 1);
    g_assert_cmpfloat(bound_component(glyphs, "í", 1).bottom, >, GW_CAP_HEIGHT + 25);
    g_assert_cmpfloat(bound_component(glyphs, "í", 1).top, <=, 960);
}

static void test_own_marks()
{
    g_autoptr(GwFace) face = open_face("NotoSerif-BoldItalic");
    g_autoptr(GPtrArray) own = load(face, LETTERS "éêš˛");
    assert_needs(own, "ćěążüő", "\u030b");
    g_autoptr(GPtrArray) glyphs = complete(face, own, "éě");
    g_autoptr(GwOutline) caron = gw_lift_mark(find(glyphs, "š")->outline, GW_CARON);
    g_autoptr(GwOutline) circumflex = gw_lift_mark(find(glyphs, "ê")->outline, GW_CIRCUMFLEX);
    GwBox placed = bound_component(glyphs, "ě", 1);
    g_assert_cmpfloat_with_epsilon(placed.bottom, gw_outline_bounds(caron).bottom, 1);
    g_assert_cmpfloat_with_epsilon(placed.top, gw_outline_bounds(caron).top, 1);
    g_assert_cmpfloat_with_epsilon(gw_box_centre(placed).x,
                                   gw_box_centre(gw_outline_bounds(circumflex)).x, 40);
    for (guint i = 0; i < own->len; i++) {
        const GwGlyph *before = own->pdata[i];
        const GwGlyph *after = gw_glyph_array_search(glyphs, before->character);
        g_assert_false(before->anchors[GW_ANCHOR_TOP].is_set);
        g_assert_cmpmem(before->outline->data, before->outline->len * sizeof(GwSegment),
                        after->outline->data, after->outline->len * sizeof(GwSegment));
    }
}

static void test_own_anchors()
{
    g_autoptr(GwFace) face = open_face("NotoSans-Bold");
    g_autoptr(GPtrArray) own = load(face, "nou");
    ((GwGlyph *) own->pdata[0])->anchors[GW_ANCHOR_TOP] = (GwAnchor){true, {123, 650}};
    g_autoptr(GPtrArray) glyphs = complete(face, own, "ńó");
    g_assert_cmpfloat(find(glyphs, "n")->anchors[GW_ANCHOR_TOP].at.x, ==, 123);
    g_assert_cmpfloat(bound_component(glyphs, "ń", 1).bottom, ==,
                      bound_component(glyphs, "ó", 1).bottom);
    g_assert_cmpfloat(bound_component(glyphs, "ó", 1).bottom, <, 650);
}

static GPtrArray *draw_one(gunichar character, const char *path)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    g_ptr_array_add(glyphs,
                    gw_glyph_new(character, GW_ORIGIN_FONT, gw_outline_from_path(path), 400));
    return glyphs;
}

static void test_twins()
{
    g_autoptr(GwFace) face = open_face("NotoSerif-Italic");
    g_autoptr(GPtrArray) own = load(face, "НTumk");
    assert_needs(own, "HΗТиткAΑА", "Aикт");
    g_autoptr(GPtrArray) glyphs = complete(face, own, "HΗĤ");
    assert_parts(glyphs, "H", "Н");
    assert_parts(glyphs, "Η", "Н");
    assert_parts(glyphs, "Ĥ", "Н\u0302");
    g_autoptr(GPtrArray) hooked =
        draw_one('I', "M 0 0L 380 0L 380 700L 300 700L 300 80L 0 80L 0 0");
    assert_needs(hooked, "Ι", "Ι");
}

static void test_joined_dot()
{
    g_autoptr(GPtrArray) glyphs =
        draw_one('i', "M 50 0L 250 0C 250 300 280 750 150 750C 20 750 50 300 50 0");
    gw_compose(glyphs, "ı");
    GwBox stem = gw_outline_bounds(find(glyphs, "ı")->outline);
    g_assert_cmpuint(count_contours(find(glyphs, "ı")), ==, 1);
    g_assert_true(stem.bottom == 0 && stem.top > 450 && stem.top < 560);
}

/* As when the designer's é has been made bold. */
static void test_joined_mark()
{
    g_autoptr(GPtrArray) glyphs =
        draw_one(0xe9, "M 0 0L 400 0L 400 500L 250 500L 350 750L 250 750L 150 500L 0 500L 0 0");
    gw_compose(glyphs, "\u0301");
    GwBox mark = gw_outline_bounds(find(glyphs, "\u0301")->outline);
    g_assert_true(gw_box_width(mark) < 200 && gw_box_height(mark) > 200);
}

static void test_realigned()
{
    g_autoptr(GwFace) face = open_face("NotoSans-Bold");
    g_autoptr(GPtrArray) glyphs = complete_letters(face, "éķ");
    find(glyphs, "e")->anchors[GW_ANCHOR_TOP].at.x++;
    find(glyphs, "\u0326")->anchors[GW_ANCHOR_BOTTOM].at.y--;
    gw_realign_marks(glyphs);
    assert_on_anchor(glyphs, find(glyphs, "é"));
    assert_on_anchor(glyphs, find(glyphs, "ķ"));
}

static void test_missing_part()
{
    g_autoptr(GwFace) face = open_face("NotoSans-Bold");
    g_autoptr(GPtrArray) own = load(face, "e\u0300");
    assert_needs(own, "èéàがé", "aが\u0301");
    g_autoptr(GPtrArray) glyphs = gw_compose_copy(own, "èéà");
    assert_parts(glyphs, "è", "e\u0300");
    g_assert_cmpuint(glyphs->len, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    const char *fonts[] = {"NotoSans-Regular", "NotoSerif-Bold", "NotoSerif-Italic"};
    for (gsize i = 0; i < G_N_ELEMENTS(fonts); i++) {
        g_autofree char *sound = g_strconcat("/compose/sound/", fonts[i], nullptr);
        g_autofree char *placed = g_strconcat("/compose/placed/", fonts[i], nullptr);
        g_autofree char *joined = g_strconcat("/compose/joined/", fonts[i], nullptr);
        g_autofree char *bars = g_strconcat("/compose/bars/", fonts[i], nullptr);
        g_test_add_data_func(bars, fonts[i], test_bars);
        g_test_add_data_func(sound, fonts[i], test_everything_is_sound);
        g_test_add_data_func(placed, fonts[i], test_marks_sit_as_designed);
        g_test_add_data_func(joined, fonts[i], test_tails_are_joined);
    }
    g_test_add_func("/compose/customs", test_customs);
    g_test_add_func("/compose/monospaced", test_monospaced);
    g_test_add_func("/compose/capitals-as-small-letters", test_capitals_as_small_letters);
    g_test_add_func("/compose/own-marks", test_own_marks);
    g_test_add_func("/compose/own-anchors", test_own_anchors);
    g_test_add_func("/compose/twins", test_twins);
    g_test_add_func("/compose/joined-dot", test_joined_dot);
    g_test_add_func("/compose/joined-mark", test_joined_mark);
    g_test_add_func("/compose/realigned", test_realigned);
    g_test_add_func("/compose/missing-part", test_missing_part);
    return g_test_run();
}
