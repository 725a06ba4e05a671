#include "framing.h"

#include "samples.h"
#include "spacing.h"

gboolean gw_frame_traced_letters(const GArray *letters, GwSkeletons *skeletons, GPtrArray *glyphs,
                                 GError **error)
{
    g_autoptr(GPtrArray) usual = gw_glyph_array_new();
    g_autofree GwPicture *pictures = g_new(GwPicture, letters->len);
    g_autoptr(GArray) proportional = g_array_new(FALSE, FALSE, sizeof(GwLooseLetter));
    g_autoptr(GArray) full_width = g_array_new(FALSE, FALSE, sizeof(GwLooseLetter));
    for (guint i = 0; i < letters->len; i++) {
        const GwTracedLetter *letter = &g_array_index(letters, GwTracedLetter, i);
        GwGlyph *skeleton = NULL;
        if (!gw_skeletons_load_glyph(skeletons, GW_SKELETON_SANS, letter->character, &skeleton,
                                     error))
            return FALSE;
        if (skeleton == NULL)
            continue;
        g_ptr_array_add(usual, skeleton);
        pictures[i] = (GwPicture){(GwOutline *) letter->outline, (int) letter->canvas_height, 1};
        GwLooseLetter loose = {&pictures[i], skeleton};
        if (!letter->is_spare)
            g_array_append_val(
                gw_character_is_full_width(letter->character) ? full_width : proportional, loose);
    }
    gw_frame_letters(proportional, glyphs);
    gw_frame_letters(full_width, glyphs);
    gw_glyph_array_sort(glyphs);

    GwSpacing spacing = gw_spacing_measure(glyphs);
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->origin == GW_ORIGIN_PICTURE && !gw_character_is_full_width(glyph->character))
            gw_spacing_apply(&spacing, glyph);
    }
    return TRUE;
}

float gw_frame_find_baseline(const GwLabelledBox *row, guint count)
{
    GArray *bottoms = gw_samples_new();
    for (guint i = 0; i < count; i++)
        gw_samples_add(bottoms, row[i].box.bottom);
    return gw_samples_take_median(bottoms, 0);
}
