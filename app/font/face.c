#include "face-private.h"

#include "font-error.h"

#include <freetype/ftadvanc.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>
#include <glib/gi18n-lib.h>

/* Latin, Cyrillic and Greek capitals whose top is the cap height. */
#define FLAT_CAPITALS "HEFTILZBDPRKНЕТПГΗΕΤΠΓ"

/* Every East Asian font has it. */
constexpr gunichar IDEOGRAPHIC_COMMA = 0x3001;

static GwPoint to_point(const FT_Vector *vector)
{
    /* Decomposing at twice the size keeps the implied points of TrueType curves exact. */
    return (GwPoint){(float) vector->x / 2, (float) vector->y / 2};
}

static int add_move(const FT_Vector *to, void *outline)
{
    gw_outline_add(outline, (GwSegment){GW_MOVE, .end = to_point(to)});
    return 0;
}

static int add_line(const FT_Vector *to, void *data)
{
    GwOutline *outline = data;
    if (gw_point_distance(gw_outline_segment(outline, outline->len - 1)->end, to_point(to)) > 0)
        gw_outline_add(outline, (GwSegment){GW_LINE, .end = to_point(to)});
    return 0;
}

static int add_quad(const FT_Vector *control, const FT_Vector *to, void *outline)
{
    gw_outline_add(outline, (GwSegment){GW_QUAD, {to_point(control)}, to_point(to)});
    return 0;
}

static int add_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                     void *outline)
{
    gw_outline_add(outline,
                   (GwSegment){GW_CUBIC, {to_point(first), to_point(second)}, to_point(to)});
    return 0;
}

/* Some fonts keep anchors as contours of one point. */
static void drop_lone_moves(GwOutline *outline)
{
    guint kept = 0;
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        if (segment->verb != GW_MOVE || (i + 1 < outline->len && segment[1].verb != GW_MOVE))
            *gw_outline_segment(outline, kept++) = *segment;
    }
    g_array_set_size(outline, kept);
}

/* In the face's own units. */
static GwOutline *load_outline(GwFace *face, guint index)
{
    static const FT_Outline_Funcs pen = {add_move, add_line, add_quad, add_cubic, .shift = 1};
    if (FT_Load_Glyph(face->ft, index, FT_LOAD_NO_SCALE) != 0)
        return nullptr;

    g_autoptr(GwOutline) outline = gw_outline_new();
    FT_Outline *source = &face->ft->glyph->outline;
    if (FT_Outline_Decompose(source, &pen, outline) != 0)
        return nullptr;
    drop_lone_moves(outline);
    if (FT_Outline_Get_Orientation(source) == FT_ORIENTATION_TRUETYPE)
        gw_outline_reverse(outline);
    return g_steal_pointer(&outline);
}

float gw_face_measure_top(GwFace *face, const char *characters)
{
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        guint index = FT_Get_Char_Index(face->ft, g_utf8_get_char(c));
        g_autoptr(GwOutline) outline = index != 0 ? load_outline(face, index) : nullptr;
        if (outline != nullptr && gw_outline_bounds(outline).top > 0)
            return gw_outline_bounds(outline).top;
    }
    return 0;
}

static float measure_cap_height(GwFace *face)
{
    float measured = gw_face_measure_top(face, FLAT_CAPITALS), em = face->ft->units_per_EM;
    if (measured > 0)
        return measured;
    /* Fonts with no capitals often declare a meaningless height for them. */
    const TT_OS2 *os2 = FT_Get_Sfnt_Table(face->ft, FT_SFNT_OS2);
    float declared = os2 != nullptr && os2->version >= 2 ? (float) os2->sCapHeight : 0;
    if (declared > 0.55f * em && declared < 0.85f * em)
        return declared;
    measured = gw_face_measure_top(face, "AMNVWXYUOCGS8bdhkl");
    return measured > 0 ? measured : em * GW_CAP_HEIGHT / GW_UNITS_PER_EM;
}

bool gw_character_is_sized_by_em(gunichar character, bool fills_em)
{
    bool is_half_width_form = character >= 0xff61 && character <= 0xffdc;
    bool is_wide_sign = character >= 0x2190 && fills_em;
    return gw_character_is_full_width(character) || is_half_width_form || is_wide_sign;
}

/* FreeType has unpacked the tables of a WOFF file, which HarfBuzz could not. */
static hb_blob_t *copy_table(hb_face_t *, hb_tag_t tag, void *ft)
{
    FT_ULong size = 0;
    if (tag == HB_TAG_NONE || FT_Load_Sfnt_Table(ft, tag, 0, nullptr, &size) != 0)
        return nullptr;
    g_autofree FT_Byte *data = g_try_malloc(size);
    if (data == nullptr || FT_Load_Sfnt_Table(ft, tag, 0, data, &size) != 0)
        return nullptr;
    char *table = (char *) g_steal_pointer(&data);
    return hb_blob_create(table, size, HB_MEMORY_MODE_WRITABLE, table, g_free);
}

GwFace *gw_face_new(GBytes *bytes, int index, GError **error)
{
    g_autoptr(GwFace) face = g_new0(GwFace, 1);
    face->bytes = g_bytes_ref(bytes);
    gsize size = 0;
    const FT_Byte *data = g_bytes_get_data(bytes, &size);
    if (FT_Init_FreeType(&face->library) != 0 ||
        FT_New_Memory_Face(face->library, data, (FT_Long) size, index, &face->ft) != 0 ||
        !FT_IS_SCALABLE(face->ft)) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("The file is not a font with outlines, or it is damaged."));
        return nullptr;
    }
    face->hb = hb_face_create_for_tables(copy_table, face->ft, nullptr);
    face->cap_height = measure_cap_height(face);
    return g_steal_pointer(&face);
}

GwFace *gw_face_open(const char *path, int index, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, error);
    if (file == nullptr)
        return nullptr;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    return gw_face_new(bytes, index, error);
}

void gw_face_free(GwFace *face)
{
    hb_face_destroy(face->hb);
    FT_Done_FreeType(face->library);
    g_bytes_unref(face->bytes);
    g_free(face);
}

GArray *gw_face_list_characters(GwFace *face)
{
    GArray *characters = g_array_new(false, false, sizeof(gunichar));
    FT_UInt index = 0;
    for (gunichar c = FT_Get_First_Char(face->ft, &index); index != 0;
         c = FT_Get_Next_Char(face->ft, c, &index))
        g_array_append_val(characters, c);
    return characters;
}

GwGlyph *gw_face_load_unscaled(GwFace *face, guint index, gunichar character)
{
    /* Shapers go by the table of widths, while a loaded composite may have a component's. */
    FT_Fixed advance = 0;
    if (FT_Get_Advance(face->ft, index, FT_LOAD_NO_SCALE, &advance) != 0)
        return nullptr;
    GwOutline *outline = load_outline(face, index);
    return outline != nullptr ? gw_glyph_new(character, GW_ORIGIN_FONT, outline, (float) advance)
                              : nullptr;
}

void gw_glyph_scale(GwGlyph *glyph, float scale)
{
    gw_outline_place(glyph->outline, (GwPlacement){.scale = scale});
    glyph->advance *= scale;
}

GwGlyph *gw_face_load_glyph(GwFace *face, gunichar character)
{
    guint index = FT_Get_Char_Index(face->ft, character);
    g_autoptr(GwGlyph) glyph = index != 0 ? gw_face_load_unscaled(face, index, character) : nullptr;
    if (glyph == nullptr || (glyph->outline->len == 0 && !g_unichar_isspace(character)))
        return nullptr;

    float em = face->ft->units_per_EM;
    bool fills_em = glyph->advance == em && FT_Get_Char_Index(face->ft, IDEOGRAPHIC_COMMA) != 0;
    gw_glyph_scale(glyph, gw_character_is_sized_by_em(character, fills_em)
                              ? GW_UNITS_PER_EM / em
                              : GW_CAP_HEIGHT / face->cap_height);
    GwBox box = gw_outline_bounds(glyph->outline);
    /* Control points lie further out than the curves, so this leaves them room. */
    if (MAX(MAX(-box.left, box.right), MAX(-box.bottom, box.top)) > GW_MAX_COORDINATE / 4.0f ||
        glyph->advance < 0 || glyph->advance > GW_MAX_COORDINATE)
        return nullptr;
    return g_steal_pointer(&glyph);
}
