#include "losses.h"

#include "face-private.h"

#include <freetype/tttables.h>
#include <glib/gi18n-lib.h>
#include <hb-ot.h>

/* Hints show at a small size, in a few dozen glyphs, by more than rounding would. */
constexpr int HINTED_PIXELS = 11;
constexpr int HINTED_GLYPHS = 64;
constexpr int HINTED_SHIFT = 4;

/* Unhinted TrueType fonts often have a program of this many bytes, which turns on smoothing. */
constexpr int UNHINTED_PROGRAM = 7;

/* The tags are separated by spaces. */
typedef struct {
    const char *tags, *name;
} Named;

static const Named features[] = {
    {"liga clig dlig hlig rlig", N_("ligatures")},
    {"calt rclt", N_("contextual alternates")},
    {"smcp c2sc pcap c2pc", N_("small capitals")},
    {"lnum onum pnum tnum zero", N_("other figures")},
    {"frac afrc numr dnom sups subs sinf ordn", N_("fractions and raised or lowered forms")},
    {"locl", N_("local forms")},
    {"ccmp", N_("its own forms for use with marks")},
    {"init medi fina isol med2 fin2 fin3 curs", N_("joining forms")},
    {"akhn rphf rkrf half blwf abvf pstf pref cjct pres abvs blws psts haln nukt vatu",
     N_("conjuncts")},
    {"mkmk", N_("its own stacking of marks")},
    {"vert vrt2 vkna vkrn vpal vhal", N_("vertical forms")},
};

/* Their pairs and anchors are read, and any that are left out are reported apart. */
#define KEPT_FEATURES "kern dist mark abvm blwm"

static const Named tables[] = {
    {"fvar", N_("variation axes (the default instance is used)")},
    {"COLR CBDT sbix SVG ", N_("colour")},
    {"EBDT bdat", N_("bitmaps")},
    {"vmtx", N_("metrics for vertical text")},
    {"BASE", N_("baselines of other scripts")},
    {"MATH", N_("mathematical layout")},
    {"morx mort kerx Silf", N_("Apple or Graphite layout")},
};

constexpr int TAG_STEP = 5;

static bool has_any_table(GwFace *face, const char *tags)
{
    for (gsize i = 0; i < strlen(tags); i += TAG_STEP) {
        FT_ULong size = 0;
        if (FT_Load_Sfnt_Table(face->ft, hb_tag_from_string(tags + i, 4), 0, nullptr, &size) == 0)
            return true;
    }
    return false;
}

static void collect_features(GwFace *face, hb_tag_t table, hb_set_t *tags)
{
    unsigned count = hb_ot_layout_table_get_feature_tags(face->hb, table, 0, nullptr, nullptr);
    g_autofree hb_tag_t *all = g_new(hb_tag_t, count + 1);
    hb_ot_layout_table_get_feature_tags(face->hb, table, 0, &count, all);
    for (unsigned i = 0; i < count; i++)
        hb_set_add(tags, all[i]);
}

/* Removes from @tags those that are @wanted, or all if that is nullptr, and lists them. */
static char *take_tags(hb_set_t *tags, const char *wanted)
{
    GString *list = g_string_new(nullptr);
    for (hb_tag_t tag = HB_SET_VALUE_INVALID; hb_set_next(tags, &tag);) {
        char text[TAG_STEP] = "";
        hb_tag_to_string(tag, text);
        g_strcanon(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " ", '?');
        if (wanted != nullptr && strstr(wanted, text) == nullptr)
            continue;
        g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", text);
        hb_set_del(tags, tag);
    }
    return g_string_free(list, false);
}

static void add_features(hb_set_t *tags, const char *wanted, const char *name, GPtrArray *losses)
{
    g_autofree char *list = take_tags(tags, wanted);
    if (*list != '\0')
        g_ptr_array_add(losses, g_strdup_printf("%s (%s)", name, list));
}

static void list_features(GwFace *face, GPtrArray *losses)
{
    g_autoptr(hb_set_t) tags = hb_set_create();
    collect_features(face, HB_OT_TAG_GPOS, tags);
    g_free(take_tags(tags, KEPT_FEATURES));
    collect_features(face, HB_OT_TAG_GSUB, tags);
    for (gsize i = 0; i < G_N_ELEMENTS(features); i++)
        add_features(tags, features[i].tags, _(features[i].name), losses);
    add_features(tags, nullptr, _("other OpenType features"), losses);
}

static void list_unmapped(GwFace *face, GPtrArray *losses)
{
    g_autoptr(hb_set_t) mapped = hb_set_create();
    hb_set_add(mapped, 0);
    g_autoptr(GArray) characters = gw_face_list_characters(face);
    for (guint i = 0; i < characters->len; i++)
        hb_set_add(mapped, FT_Get_Char_Index(face->ft, g_array_index(characters, gunichar, i)));
    long count = face->ft->num_glyphs - hb_set_get_population(mapped);
    if (count > 0)
        g_ptr_array_add(
            losses, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%ld glyph that has no character",
                                                "%ld glyphs that have no character", count),
                                    count));
}

static bool hints_move(FT_Face ft, guint index)
{
    const FT_Outline *outline = &ft->glyph->outline;
    if (FT_Load_Glyph(ft, index, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) != 0)
        return false;
    int count = outline->n_points;
    g_autofree FT_Vector *plain = g_memdup2(outline->points, count * sizeof(FT_Vector));
    if (FT_Load_Glyph(ft, index, FT_LOAD_NO_BITMAP | FT_LOAD_NO_AUTOHINT) != 0)
        return false;
    for (int i = 0; i < count && outline->n_points == count; i++)
        if (labs(outline->points[i].y - plain[i].y) > HINTED_SHIFT)
            return true;
    return false;
}

/* PostScript hints lie inside the glyphs, and only their effect can be seen through FreeType. */
static bool is_hinted(GwFace *face)
{
    const TT_MaxProfile *maxp = FT_Get_Sfnt_Table(face->ft, FT_SFNT_MAXP);
    if (!gw_face_has_cubics(face))
        return has_any_table(face, "fpgm") ||
               (maxp != nullptr && maxp->maxSizeOfInstructions > UNHINTED_PROGRAM);
    if (FT_Set_Pixel_Sizes(face->ft, 0, HINTED_PIXELS) != 0)
        return false;
    for (guint i = 1; i < MIN(face->ft->num_glyphs, HINTED_GLYPHS); i++)
        if (hints_move(face->ft, i))
            return true;
    return false;
}

bool gw_face_has_cubics(GwFace *face)
{
    return !has_any_table(face, "glyf");
}

void gw_face_list_losses(GwFace *face, GPtrArray *losses)
{
    list_features(face, losses);
    list_unmapped(face, losses);
    if (is_hinted(face))
        g_ptr_array_add(losses, g_strdup(_("hinting")));
    const TT_MaxProfile *maxp = FT_Get_Sfnt_Table(face->ft, FT_SFNT_MAXP);
    if (maxp != nullptr && maxp->maxComponentElements > 0)
        g_ptr_array_add(losses, g_strdup(_("components (they become outlines)")));
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        if (has_any_table(face, tables[i].tags))
            g_ptr_array_add(losses, g_strdup(_(tables[i].name)));
    const FT_UInt32 *selectors = FT_Face_GetVariantSelectors(face->ft);
    if (selectors != nullptr && *selectors != 0)
        g_ptr_array_add(losses, g_strdup(_("variation sequences")));
    if (face->ft->num_faces > 1)
        g_ptr_array_add(losses, g_strdup(_("all but the first face of the collection")));
}
