#include "kept-metrics.h"

#include "face-private.h"

#include <freetype/tttables.h>

constexpr int USE_TYPO_METRICS = 0x80;
constexpr int MAX_ITALIC_ANGLE = 60;

static void read_os2(const TT_OS2 *os2, GwFontMetrics *metrics)
{
    metrics->typographic =
        (GwLineMetrics){os2->sTypoAscender, os2->sTypoDescender, os2->sTypoLineGap};
    metrics->clip_top = os2->usWinAscent;
    metrics->clip_bottom = -os2->usWinDescent;
    metrics->uses_typographic = (os2->fsSelection & USE_TYPO_METRICS) != 0;
    metrics->weight_class = CLAMP(os2->usWeightClass, 1, 1000);
    metrics->width_class = CLAMP(os2->usWidthClass, 1, 9);
    metrics->embedding = os2->fsType;
    if (os2->version >= 2 && os2->sCapHeight > 0)
        metrics->cap_height = os2->sCapHeight;
    if (os2->version >= 2 && os2->sxHeight > 0)
        metrics->x_height = os2->sxHeight;
}

GwFontMetrics gw_face_read_metrics(GwFace *face)
{
    FT_Face ft = face->ft;
    /* Type 1 fonts have none of the tables, and old Macintosh fonts no OS/2. */
    const TT_HoriHeader *hhea = FT_Get_Sfnt_Table(ft, FT_SFNT_HHEA);
    const TT_Postscript *post = FT_Get_Sfnt_Table(ft, FT_SFNT_POST);
    const TT_OS2 *os2 = FT_Get_Sfnt_Table(ft, FT_SFNT_OS2);
    GwLineMetrics lines = {ft->ascender, ft->descender, ft->height - ft->ascender + ft->descender};
    GwFontMetrics metrics = {.units_per_em = ft->units_per_EM,
                             .cap_height = (int) lrintf(face->cap_height),
                             .x_height = (int) lrintf(gw_face_measure_top(face, "xzvwuхκ")),
                             .horizontal = lines,
                             .typographic = lines,
                             .clip_top = MAX(lines.ascender, 0),
                             .clip_bottom = MIN(lines.descender, 0),
                             .weight_class = ft->style_flags & FT_STYLE_FLAG_BOLD ? 700 : 400,
                             .width_class = 5};
    if (hhea != nullptr)
        metrics.horizontal = (GwLineMetrics){hhea->Ascender, hhea->Descender, hhea->Line_Gap};
    double degrees = post != nullptr ? (double) post->italicAngle / 65536 : 0;
    if (degrees != 0 && fabs(degrees) <= MAX_ITALIC_ANGLE)
        metrics.slant = (float) tan(-degrees * G_PI / 180);
    if (os2 != nullptr)
        read_os2(os2, &metrics);
    return metrics;
}

GwFontStyle gw_face_read_style(GwFace *face)
{
    return (face->ft->style_flags & FT_STYLE_FLAG_BOLD ? GW_FONT_BOLD : 0) |
           (face->ft->style_flags & FT_STYLE_FLAG_ITALIC ? GW_FONT_OBLIQUE : 0);
}

bool gw_face_is_true_italic(GwFace *face)
{
    const char *name = face->ft->style_name;
    return (gw_face_read_style(face) & GW_FONT_OBLIQUE) &&
           (name == nullptr || strstr(name, "Oblique") == nullptr);
}
