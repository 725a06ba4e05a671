#include "skeleton.h"

#include "face.h"
#include "font-error.h"

#include <fontconfig/fontconfig.h>
#include <glib/gi18n-lib.h>

/* Of the capitals, so that they end near the skeletons' x-height. */
constexpr float SMALL_CAPITAL_SIZE = 0.78f;

typedef enum {
    SANS,
    SERIF,
    SERIF_ITALIC,
    BLACKLETTER,
    SLAB,
    KAI,
    HEI,
    SONG,
    N_FONTS,
} Font;

static const struct {
    const char *postscript_name, *package;
} fonts[N_FONTS] = {
    [SANS] = {"NotoSans-Regular", "fonts-noto-core"},
    [SERIF] = {"NotoSerif-Regular", "fonts-noto-core"},
    [SERIF_ITALIC] = {"NotoSerif-Italic", "fonts-noto-core"},
    [BLACKLETTER] = {"BlankenburgUNZ1A", "fonts-blankenburg"},
    [SLAB] = {"RobotoSlab-Regular", "fonts-roboto-slab"},
    [KAI] = {"LXGWWenKai-Regular", "fonts-lxgw-wenkai"},
    [HEI] = {"NotoSansCJKsc-Regular", "fonts-noto-cjk"},
    [SONG] = {"NotoSerifCJKsc-Regular", "fonts-noto-cjk"},
};

typedef struct {
    Font proportional, full_width;
} Pair;

static const Pair usual[GW_N_USUAL_SKELETONS] = {
    [GW_SKELETON_SANS] = {SANS, HEI},
    [GW_SKELETON_SERIF] = {SERIF, SONG},
    [GW_SKELETON_HAND] = {KAI, KAI},
    [GW_SKELETON_ITALIC] = {SERIF_ITALIC, KAI},
};

static const Pair specials[] = {
    [GW_SPECIAL_BLACKLETTER] = {BLACKLETTER, SONG},
    [GW_SPECIAL_SLAB] = {SLAB, HEI},
};

struct GwSkeletons {
    GwFace *faces[N_FONTS];
    GwSpecialSkeleton special;
    bool uses_small_capitals;
};

GwSkeletons *gw_skeletons_new()
{
    return g_new0(GwSkeletons, 1);
}

void gw_skeletons_free(GwSkeletons *skeletons)
{
    for (int font = 0; font < N_FONTS; font++)
        g_clear_pointer(&skeletons->faces[font], gw_face_free);
    g_free(skeletons);
}

GwSkeletonStyle gw_skeletons_count_offered(const GwSkeletons *skeletons)
{
    return skeletons->special != GW_SPECIAL_NONE ? GW_N_SKELETONS : GW_N_USUAL_SKELETONS;
}

void gw_skeletons_offer(GwSkeletons *skeletons, GwSpecialSkeleton special)
{
    skeletons->special = special;
}

void gw_skeletons_use_small_capitals(GwSkeletons *skeletons, bool uses)
{
    skeletons->uses_small_capitals = uses;
}

/* Of several versions, one that was installed with Glyphwright is the one the models know. */
static char *find_font(const char *postscript_name, int *index)
{
    FcPattern *pattern =
        FcPatternBuild(nullptr, FC_POSTSCRIPT_NAME, FcTypeString, postscript_name, nullptr);
    FcObjectSet *wanted = FcObjectSetBuild(FC_FILE, FC_INDEX, nullptr);
    FcFontSet *found = FcFontList(nullptr, pattern, wanted);
    g_autofree char *bundled = g_canonicalize_filename("../fonts/glyphwright", GW_DATADIR);
    char *path = nullptr;
    for (int i = 0; found != nullptr && i < found->nfont; i++) {
        FcChar8 *file = nullptr;
        if (FcPatternGetString(found->fonts[i], FC_FILE, 0, &file) == FcResultMatch &&
            (path == nullptr || g_str_has_prefix((const char *) file, bundled)) &&
            FcPatternGetInteger(found->fonts[i], FC_INDEX, 0, index) == FcResultMatch) {
            g_free(path);
            path = g_strdup((const char *) file);
        }
    }
    g_clear_pointer(&found, FcFontSetDestroy);
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return path;
}

static GwFace *open_font(Font font, GError **error)
{
    int index = 0;
    g_autofree char *path = find_font(fonts[font].postscript_name, &index);
    g_autoptr(GwFace) face = path != nullptr ? gw_face_open(path, index, nullptr) : nullptr;
    /* A file cut short still opens, but has lost its outlines. */
    g_autoptr(GwGlyph) probe = face != nullptr ? gw_face_load_glyph(face, 'H') : nullptr;
    if (probe != nullptr)
        return g_steal_pointer(&face);

    if (path == nullptr)
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_SKELETON,
                    _("The skeleton font %s is missing or damaged. Install it (on Debian and "
                      "Ubuntu, the package %s)."),
                    fonts[font].postscript_name, fonts[font].package);
    else
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_SKELETON,
                    _("The skeleton font %s is damaged. Install it again (on Debian and Ubuntu, "
                      "the package %s)."),
                    path, fonts[font].package);
    return nullptr;
}

static GwGlyph *load_small_capital(GwFace *face, gunichar character)
{
    gunichar capital = g_unichar_toupper(character);
    /* The micro sign is no small M. */
    bool is_pair = capital != character && !gw_character_is_full_width(character) &&
                   g_unichar_get_script(capital) == g_unichar_get_script(character);
    GwGlyph *glyph = gw_face_load_glyph(face, is_pair ? capital : character);
    if (glyph != nullptr && is_pair) {
        glyph->character = character;
        glyph->advance *= SMALL_CAPITAL_SIZE;
        gw_outline_place(glyph->outline, (GwPlacement){SMALL_CAPITAL_SIZE});
    }
    return glyph;
}

bool gw_skeletons_load_glyph(GwSkeletons *skeletons, GwSkeletonStyle style, gunichar character,
                             GwGlyph **glyph, GError **error)
{
    bool full_width = gw_character_is_full_width(character);
    Pair pair = style == GW_SKELETON_SPECIAL ? specials[skeletons->special] : usual[style];
    const Font choices[] = {full_width ? pair.full_width : pair.proportional,
                            full_width ? HEI : SANS, HEI, KAI};
    *glyph = nullptr;
    for (gsize i = 0; i < G_N_ELEMENTS(choices) && *glyph == nullptr; i++) {
        GwFace **face = &skeletons->faces[choices[i]];
        if (*face == nullptr)
            *face = open_font(choices[i], error);
        if (*face == nullptr)
            return false;
        *glyph = skeletons->uses_small_capitals ? load_small_capital(*face, character)
                                                : gw_face_load_glyph(*face, character);
    }
    return true;
}
