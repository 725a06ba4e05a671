#include "assemble.h"

#include "companion.h"
#include "compose.h"
#include "kept-anchors.h"
#include "kept-kerning.h"
#include "kept-metrics.h"
#include "kern.h"
#include "notices.h"

#define BOLD_WEIGHT 700
#define BOLD_WEIGHT_STEP 200
#define MAX_WEIGHT 1000

static gint64 export_time(void)
{
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    return epoch != NULL ? g_ascii_strtoll(epoch, NULL, 10) : g_get_real_time() / G_USEC_PER_SEC;
}

/* Every glyph of the upright font, for the caller alone. @original may be NULL. */
static GPtrArray *gather_glyphs(const GwGlyphSet *set, GwOriginal *original, gboolean is_bold)
{
    GPtrArray *glyphs = gw_glyph_array_new();
    for (guint i = 0; i < set->glyphs->len; i++)
        if (((GwGlyph *) set->glyphs->pdata[i])->origin != GW_ORIGIN_COMPOSED)
            g_ptr_array_add(glyphs, gw_glyph_copy(set->glyphs->pdata[i]));
    gw_glyph_array_sort(glyphs);
    if (original != NULL) {
        gw_original_merge(original, glyphs);
        gw_face_read_anchors(original->face, glyphs);
    }
    if (is_bold)
        gw_glyphs_embolden(glyphs);
    gw_compose(glyphs, set->characters);
    if (original != NULL)
        gw_original_add_blanks(original, glyphs);
    return glyphs;
}

static GwKerning *kern_glyphs(const GPtrArray *glyphs, GwOriginal *original)
{
    gboolean is_partial = FALSE;
    g_autoptr(GwKerning) kept =
        original != NULL ? gw_face_read_kerning(original->face, glyphs, &is_partial) : NULL;
    return gw_kern(glyphs, kept);
}

/* All four styles take their measures from the regular, so that they share its lines. */
static GwFontMetrics choose_metrics(const GwGlyphSet *set, GwOriginal *original,
                                    const GPtrArray *glyphs, GwFontStyle style)
{
    g_autoptr(GPtrArray) regular =
        original == NULL && (style & GW_FONT_BOLD) ? gather_glyphs(set, NULL, FALSE) : NULL;
    GwFontMetrics metrics = original != NULL
                                ? gw_face_read_metrics(original->face)
                                : gw_font_metrics_measure(regular != NULL ? regular : glyphs);
    if (style & GW_FONT_BOLD)
        metrics.weight_class =
            CLAMP(metrics.weight_class + BOLD_WEIGHT_STEP, BOLD_WEIGHT, MAX_WEIGHT);
    if (style & GW_FONT_OBLIQUE)
        metrics.slant += GW_OBLIQUE_SLANT;
    return metrics;
}

/* Once we have changed a font's outlines, they need the same care in rounding as our own. */
static void adopt_outlines(GPtrArray *glyphs)
{
    for (guint i = 0; i < glyphs->len; i++)
        if (((GwGlyph *) glyphs->pdata[i])->origin == GW_ORIGIN_FONT)
            ((GwGlyph *) glyphs->pdata[i])->origin = GW_ORIGIN_PICTURE;
}

/* Where an extended font has nothing but the clipping to give Windows its line height, that must
 * not move: a designer can lower an accent, but cannot mend every document that has reflowed. */
static void cover_new_ink(GwFont *font, const GwOriginal *original)
{
    if (original != NULL && !gw_font_metrics_can_cover(&font->metrics))
        return;
    int clip_height = font->metrics.clip_top - font->metrics.clip_bottom;
    for (guint i = 0; i < font->glyphs->len; i++) {
        const GwGlyph *glyph = font->glyphs->pdata[i];
        if (glyph->origin != GW_ORIGIN_FONT)
            gw_font_metrics_cover(&font->metrics, glyph, 0);
    }
    if (original != NULL && font->metrics.clip_top - font->metrics.clip_bottom > clip_height)
        font->metrics.uses_typographic = TRUE;
}

static void keep_notdef(GwFont *font, GwOriginal *original)
{
    GwGlyph *notdef = gw_original_load_notdef(original);
    if (notdef == NULL)
        return;
    gw_glyph_unref(font->notdef);
    font->notdef = notdef;
}

static GwCredits *read_credits(GwOriginal *original)
{
    return original != NULL ? gw_face_read_credits(original->face) : gw_credits_new_open();
}

static char *choose_text(char *own, char *by_default)
{
    return own == NULL ? by_default : *own != '\0' ? own : NULL;
}

/* Borrows its strings from @set and @credits, and has no family or style yet. */
static GwFontInfo describe(const GwGlyphSet *set, const GwCredits *credits)
{
    gboolean keeps_licence = set->licence == NULL || g_strcmp0(set->licence, credits->licence) == 0;
    return (GwFontInfo){.designer = choose_text(set->designer, credits->designer),
                        .copyright = choose_text(set->copyright, credits->copyright),
                        .licence = choose_text(set->licence, credits->licence),
                        .licence_url = keeps_licence ? credits->licence_url : NULL,
                        .revision = set->revision,
                        .unix_time = export_time()};
}

GwFont *gw_assemble(const GwGlyphSet *set, GwFontStyle style, GError **error)
{
    g_autoptr(GwOriginal) original = gw_original_find(set->sources);
    GPtrArray *glyphs = gather_glyphs(set, original, (style & GW_FONT_BOLD) != 0);
    GwKerning *kerning = kern_glyphs(glyphs, original);
    GwFontMetrics metrics = choose_metrics(set, original, glyphs, style);
    if (style & GW_FONT_OBLIQUE)
        gw_glyphs_slant(glyphs);
    if (style != GW_FONT_REGULAR)
        adopt_outlines(glyphs);

    /* A family has one bold and one italic, so a second of either starts another family. */
    GwFontStyle own_style = original != NULL ? gw_face_read_style(original->face) : GW_FONT_REGULAR;
    g_autofree char *family =
        g_strconcat(set->family, own_style & style & GW_FONT_BOLD ? " Heavy" : "",
                    own_style & style & GW_FONT_OBLIQUE ? " Slanted" : "", NULL);
    g_autoptr(GwCredits) credits = read_credits(original);
    GwFontInfo info = describe(set, credits);
    info.family = family;
    info.style = own_style | style;
    info.is_italic = original != NULL && gw_face_is_true_italic(original->face);

    g_autoptr(GwFont) font =
        gw_font_new(&info, &metrics, original != NULL ? original->scale : 1, glyphs, kerning);
    if (original != NULL)
        keep_notdef(font, original);
    cover_new_ink(font, original);
    return gw_font_check(font, error) ? g_steal_pointer(&font) : NULL;
}

GwCredits *gw_default_credits(const GwGlyphSet *set)
{
    g_autoptr(GwOriginal) original = gw_original_find(set->sources);
    return read_credits(original);
}

GStrv gw_list_notices(const GwGlyphSet *set)
{
    GPtrArray *notices = g_ptr_array_new();
    g_autoptr(GHashTable) told = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    for (guint i = 0; i < set->sources->len; i++) {
        const GwSource *source = set->sources->pdata[i];
        if (g_hash_table_add(told, source->bytes))
            gw_source_tell_terms(source, set->family, notices);
    }
    g_autoptr(GwOriginal) original = gw_original_find(set->sources);
    if (original != NULL) {
        g_autoptr(GPtrArray) glyphs = gather_glyphs(set, original, FALSE);
        gw_original_tell_changes(original, glyphs, notices);
    }
    g_ptr_array_add(notices, NULL);
    return (GStrv) g_ptr_array_free(notices, FALSE);
}
