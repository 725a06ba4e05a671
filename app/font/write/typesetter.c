#include "typesetter.h"

#include <cairo-ft.h>
#include <hb.h>
#include <pango/pango.h>
#include <string.h>

constexpr int MAX_LINE_CHARACTERS = 300;

struct GwTypesetter {
    cairo_t *cr;
    cairo_font_face_t *face;
    hb_font_t *font;
    hb_buffer_t *buffer;
    double units_per_em;
};

/* Cairo's caches may hold a face for as long as they like. */
typedef struct {
    FT_Library library;
    GBytes *file;
} FaceData;

static void free_face_data(void *data)
{
    FaceData *face_data = data;
    FT_Done_FreeType(face_data->library);
    g_bytes_unref(face_data->file);
    g_free(face_data);
}

static cairo_font_face_t *open_face(GBytes *file)
{
    static const cairo_user_data_key_t key;
    FaceData *data = g_new(FaceData, 1);
    data->file = g_bytes_ref(file);
    FT_Face outlines = nullptr;
    if (FT_Init_FreeType(&data->library) != 0 ||
        FT_New_Memory_Face(data->library, g_bytes_get_data(file, nullptr),
                           (FT_Long) g_bytes_get_size(file), 0, &outlines) != 0)
        g_error("FreeType cannot read the exported font");
    cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(face, &key, data, free_face_data);
    return face;
}

GwTypesetter *gw_typesetter_new(cairo_t *cr, GBytes *file)
{
    hb_blob_t *blob = hb_blob_create(g_bytes_get_data(file, nullptr), g_bytes_get_size(file),
                                     HB_MEMORY_MODE_READONLY, g_bytes_ref(file),
                                     (hb_destroy_func_t) g_bytes_unref);
    hb_face_t *face = hb_face_create(blob, 0);
    GwTypesetter *typesetter = g_new(GwTypesetter, 1);
    *typesetter = (GwTypesetter){cr, open_face(file), hb_font_create(face), hb_buffer_create(),
                                 hb_face_get_upem(face)};
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return typesetter;
}

void gw_typesetter_free(GwTypesetter *typesetter)
{
    cairo_font_face_destroy(typesetter->face);
    hb_font_destroy(typesetter->font);
    hb_buffer_destroy(typesetter->buffer);
    g_free(typesetter);
}

/* Leaves the glyphs in the buffer, and returns their width in ems. */
static double shape(GwTypesetter *typesetter, const char *text, int length)
{
    hb_buffer_t *buffer = typesetter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text, length, 0, length);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(typesetter->font, buffer, nullptr, 0);
    guint count = 0;
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, &count);
    double width = 0;
    for (guint i = 0; i < count; i++)
        width += positions[i].x_advance;
    return width / typesetter->units_per_em;
}

double gw_typesetter_measure(GwTypesetter *typesetter, const char *text)
{
    return shape(typesetter, text, -1);
}

static void show(GwTypesetter *typesetter, const cairo_glyph_t *glyphs, int count, double size)
{
    cairo_t *cr = typesetter->cr;
    cairo_set_font_face(cr, typesetter->face);
    cairo_set_font_size(cr, size);
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_show_glyphs(cr, glyphs, count);
        return;
    }
    /* Shown as text, glyphs would snap to whole pixels and spoil the spacing. */
    cairo_glyph_path(cr, glyphs, count);
    cairo_fill(cr);
}

/* The bytes of @text up to the last break within @width ems. A word that is wider is cut. */
static int fit(GwTypesetter *typesetter, const char *text, double width)
{
    int count = (int) MIN(g_utf8_strlen(text, -1), MAX_LINE_CHARACTERS), whole = 0, cut = 0;
    PangoLogAttr breaks[MAX_LINE_CHARACTERS + 1];
    pango_get_log_attrs(text, (int) (g_utf8_offset_to_pointer(text, count) - text), -1, nullptr,
                        breaks, count + 1);
    const char *end = text;
    for (int i = 1; i <= count; i++) {
        end = g_utf8_next_char(end);
        int length = (int) (end - text);
        if (i > 1 && end[-1] != ' ' && shape(typesetter, text, length) > width)
            break;
        cut = length;
        if (breaks[i].is_line_break || *end == '\0')
            whole = length;
    }
    return whole > 0 ? whole : cut;
}

const char *gw_typesetter_set_line(GwTypesetter *typesetter, const char *text, GwTextLine line)
{
    int length = fit(typesetter, text, line.width / line.size);
    shape(typesetter, text, length);
    guint count = 0;
    const hb_glyph_info_t *ids = hb_buffer_get_glyph_infos(typesetter->buffer, &count);
    const hb_glyph_position_t *positions =
        hb_buffer_get_glyph_positions(typesetter->buffer, nullptr);
    g_autofree cairo_glyph_t *glyphs = g_new(cairo_glyph_t, count);
    double scale = line.size / typesetter->units_per_em;
    for (guint i = 0; i < count; i++) {
        glyphs[i] = (cairo_glyph_t){ids[i].codepoint, line.x + scale * positions[i].x_offset,
                                    line.y - scale * positions[i].y_offset};
        line.x += scale * positions[i].x_advance;
    }
    show(typesetter, glyphs, (int) count, line.size);
    return text + length;
}

void gw_typesetter_set_glyph(GwTypesetter *typesetter, guint id, GwTextLine place)
{
    show(typesetter, &(cairo_glyph_t){id, place.x, place.y}, 1, place.size);
}
