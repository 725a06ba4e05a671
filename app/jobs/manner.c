#include "manner.h"

#include "advice.h"
#include "style.h"

static const char *const soft[] = {"rounded", "bubbly", "playful", "childlike", "cute", nullptr};
static const char *const lively[] = {"playful", "quirky", "wacky", nullptr};

static bool has_own_letters(const GwGlyphSet *set)
{
    for (guint i = 0; i < set->glyphs->len; i++)
        if (((GwGlyph *) set->glyphs->pdata[i])->origin != GW_ORIGIN_GENERATED)
            return true;
    return false;
}

bool gw_manner_find(const GwGlyphSet *set, GwManner *manner, GError **error)
{
    *manner = (GwManner){};
    if (set->candidate == nullptr)
        return true;
    bool is_free = !has_own_letters(set);
    g_auto(GStrv) named = gw_list_named_impressions(set->candidate->brief.keywords, error);
    for (char **name = named; name != nullptr && *name != nullptr; name++) {
        if (g_str_equal(*name, "blackletter"))
            manner->skeleton = GW_SPECIAL_BLACKLETTER;
        else if (g_str_equal(*name, "slab serif"))
            manner->skeleton = GW_SPECIAL_SLAB;
        manner->is_soft |= is_free && g_strv_contains(soft, *name);
        manner->bounces |= is_free && g_strv_contains(lively, *name);
    }
    return named != nullptr;
}

GwSpecialSkeleton gw_manner_get_skeleton(const GwManner *manner, gunichar sample)
{
    bool has_script = manner->skeleton == GW_SPECIAL_BLACKLETTER
                          ? gw_style_script(sample) == G_UNICODE_SCRIPT_LATIN
                          : !gw_character_is_full_width(sample);
    return has_script ? manner->skeleton : GW_SPECIAL_NONE;
}
