#include "picture.h"

#include "field.h"
#include "font-error.h"
#include "ink.h"
#include "trace.h"

#include <glib/gi18n-lib.h>

#define MAX_GRAINS 220.0f
#define MAX_CONTOURS 2000

/* Dark ink is so much the commoner that light ink must look more like the letter by this much. */
#define REVERSAL_EVIDENCE 0.25f
#define ODD_PIECE_MISFIT 0.3f

/* As shares of the largest piece: specks are dropped anywhere, and strays away from the rest. */
#define SPECK_SHARE 0.001f
#define STRAY_SHARE 0.05f
#define STRAY_DISTANCE 0.15f

/* The letter's contours, in the coordinates of a crop. */
typedef struct {
    GwRaster *raster;
    GwPlacement placement;
    GPtrArray *contours;
    GwBox box;
} Marks;

static void clear_marks(Marks *marks)
{
    g_clear_pointer(&marks->raster, gw_raster_free);
    g_clear_pointer(&marks->contours, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, clear_marks)

static int count_pieces(const GPtrArray *contours)
{
    int pieces = 0;
    for (guint i = 0; i < contours->len; i++)
        pieces += gw_contour_area(contours->pdata[i]) > 0;
    return pieces;
}

/* Keeps the letter's @usual_pieces, largest first, and whatever else is large or close to them. */
static void drop_strays(Marks *marks, int usual_pieces)
{
    g_autoptr(GPtrArray) all = marks->contours;
    gw_contours_sort_by_size(all);
    marks->contours = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
    marks->box = GW_EMPTY_BOX;
    float largest = all->len > 0 ? gw_contour_area(all->pdata[0]) : 0;
    for (guint c = 0; c < all->len; c++) {
        GArray *contour = all->pdata[c];
        float area = gw_contour_area(contour);
        GwBox grown = marks->box;
        for (guint i = 0; i < contour->len; i++)
            gw_box_include(&grown, g_array_index(contour, GwPoint, i));
        float growth = gw_box_width(grown) - gw_box_width(marks->box) + gw_box_height(grown) -
                       gw_box_height(marks->box);
        gboolean is_usual = area > 0 && usual_pieces-- > 0;
        gboolean is_stray = !is_usual && fabsf(area) < STRAY_SHARE * largest &&
                            growth > STRAY_DISTANCE * gw_box_longer_side(marks->box);
        if (fabsf(area) >= SPECK_SHARE * largest && !is_stray) {
            g_ptr_array_add(marks->contours, g_array_ref(contour));
            marks->box = grown;
        }
    }
}

/* Looks twice, as dust in the corners of a page would make the first crop coarse. */
static gboolean find_marks(const GwBitmap *bitmap, GwTones tones, int usual_pieces, Marks *marks)
{
    GwBox region = {0, 0, (float) bitmap->width, (float) bitmap->height};
    for (int look = 0; look < 2; look++) {
        clear_marks(marks);
        marks->raster = gw_crop_to_ink(bitmap, tones, region, &marks->placement);
        if (marks->raster == NULL)
            return FALSE;
        marks->contours = gw_raster_find_contours(marks->raster, 0);
        drop_strays(marks, usual_pieces);
        if (marks->contours->len == 0)
            return FALSE;
        float scale = marks->placement.scale;
        GwPoint offset = marks->placement.offset;
        region = (GwBox){
            (marks->box.left - 2) * scale + offset.x, (marks->box.bottom - 2) * scale + offset.y,
            (marks->box.right + 2) * scale + offset.x, (marks->box.top + 2) * scale + offset.y};
    }
    return TRUE;
}

static float misfit(const Marks *marks, const GwRaster *usual, int usual_pieces)
{
    int odd_pieces = ABS(count_pieces(marks->contours) - usual_pieces);
    return gw_field_unlikeness(marks->raster, usual) +
           ODD_PIECE_MISFIT * (float) MIN(odd_pieces, 2);
}

/* Leaves @marks empty where the picture is blank. */
static void find_letter(const GwBitmap *bitmap, const GwRaster *usual, int usual_pieces,
                        Marks *marks)
{
    GwTones tones;
    if (!gw_find_tones(bitmap, &tones) || !find_marks(bitmap, tones, usual_pieces, marks)) {
        clear_marks(marks);
        return;
    }
    g_auto(Marks) reversed = {0};
    if (tones.may_be_reversed &&
        find_marks(bitmap, (GwTones){FALSE, tones.ink, tones.paper}, usual_pieces, &reversed) &&
        misfit(&reversed, usual, usual_pieces) + REVERSAL_EVIDENCE <
            misfit(marks, usual, usual_pieces)) {
        Marks dark = *marks;
        *marks = reversed;
        reversed = dark;
    }
}

/* Stencilled and dotted letters have many pieces too, but are neither as long as a word nor as
 * finely drawn as a page. */
static gboolean is_many_letters(const Marks *marks, GwBox usual, int usual_pieces)
{
    int pieces = count_pieces(marks->contours);
    float usual_aspect = MAX(1, gw_box_width(usual) / gw_box_height(usual));
    gboolean is_word = gw_box_width(marks->box) > 2.6f * usual_aspect * gw_box_height(marks->box);
    gboolean is_page =
        60 * gw_contours_stroke_width(marks->contours) < gw_box_longer_side(marks->box);
    return marks->contours->len > MAX_CONTOURS || (is_word && pieces > usual_pieces + 1) ||
           (is_page && pieces > usual_pieces + 16);
}

/* With no grey edge pixels, outlines are staircases that a coarser grain must smooth. */
static gboolean is_bilevel(const GwRaster *raster)
{
    for (int i = 0; i < raster->width * raster->height; i++)
        if (fabsf(raster->values[i]) < 0.4f)
            return FALSE;
    return TRUE;
}

GwPicture *gw_picture_new_from_png(GBytes *png, const GwGlyph *skeleton, GError **error)
{
    GwBitmap bitmap;
    if (!gw_png_decode(png, &bitmap, error))
        return NULL;
    g_autoptr(GwRaster) usual = gw_field_new(skeleton, 1);
    g_autoptr(GPtrArray) usual_contours = gw_raster_find_contours(usual, 0);
    g_auto(Marks) marks = {0};
    find_letter(&bitmap, usual, count_pieces(usual_contours), &marks);
    g_free(bitmap.pixels);

    if (marks.raster == NULL) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The picture is blank. Draw the letter so that it stands out, with "
                              "some background around it."));
        return NULL;
    }
    if (is_many_letters(&marks, gw_outline_bounds(skeleton->outline),
                        count_pieces(usual_contours))) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            _("The picture shows more than one letter. Crop it to one, on a plain "
                              "background."));
        return NULL;
    }

    float grain = MAX(is_bilevel(marks.raster) ? 2 : 1, gw_box_longer_side(marks.box) / MAX_GRAINS);
    GwPicture *picture = g_new(GwPicture, 1);
    *picture = (GwPicture){gw_trace_contours(marks.contours, grain), bitmap.height,
                           gw_contours_stroke_width(marks.contours) * marks.placement.scale};
    gw_outline_place(picture->outline, marks.placement);
    return picture;
}

void gw_picture_free(GwPicture *picture)
{
    g_array_unref(picture->outline);
    g_free(picture);
}
