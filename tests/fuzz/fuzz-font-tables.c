/* What we read from a font to extend it: GPOS, kern, names and features. */
#include "fuzz.h"
#include "kept-anchors.h"
#include "kept-kerning.h"
#include "kept-metrics.h"
#include "losses.h"
#include "notices.h"

constexpr int MAX_GLYPHS = 64;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GwFace) face = gw_face_new(bytes, 0, nullptr);
    if (face == nullptr)
        return 0;
    g_autoptr(GArray) characters = gw_face_list_characters(face);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    for (guint i = 0; i < MIN(characters->len, MAX_GLYPHS); i++) {
        GwGlyph *glyph = gw_face_load_glyph(face, g_array_index(characters, gunichar, i));
        if (glyph != nullptr)
            g_ptr_array_add(glyphs, glyph);
    }
    gw_kerning_free(gw_face_read_kerning(face, glyphs, &(bool){false}));
    gw_face_read_anchors(face, glyphs);
    gw_face_read_metrics(face);
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    gw_face_list_losses(face, losses);
    gw_source_tell_terms(&(GwSource){.name = "a.ttf", .bytes = bytes}, "Harbour", losses);
    return 0;
}
