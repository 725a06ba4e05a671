#include "recognise.h"

#include "field.h"

struct GwRecogniser {
    GwSkeletons *skeletons;
};

GwRecogniser *gw_recogniser_new(GwSkeletons *skeletons)
{
    return g_memdup2(&(GwRecogniser){skeletons}, sizeof(GwRecogniser));
}

void gw_recogniser_free(GwRecogniser *recogniser)
{
    g_free(recogniser);
}

static GwRaster *draw(const GwOutline *outline)
{
    GwBox box = gw_outline_bounds(outline);
    float scale = 30 / gw_box_longer_side(box);
    GwPoint offset = gw_point_step((GwPoint){16, 16}, gw_box_centre(box), -scale);
    return gw_raster_new_from_outline(outline, (GwPlacement){scale, offset}, 32, 32);
}

gboolean gw_recognise_row(GwRecogniser *recogniser, const GPtrArray *row, GwGuess *guesses,
                          GError **error)
{
    for (guint i = 0; i < row->len; i++) {
        g_autoptr(GwRaster) drawn = draw(row->pdata[i]);
        guesses[i] = (GwGuess){{'A'}};
        for (gunichar character = '!'; character <= '~'; character++) {
            g_autoptr(GwGlyph) glyph = NULL;
            if (!gw_skeletons_load_glyph(recogniser->skeletons, GW_SKELETON_SANS, character, &glyph,
                                         error))
                return FALSE;
            g_autoptr(GwRaster) usual = draw(glyph->outline);
            float likeness = 1 - gw_field_unlikeness(drawn, usual) / 2;
            if (likeness > guesses[i].confidence)
                guesses[i] = (GwGuess){{character}, likeness};
        }
    }
    return TRUE;
}
