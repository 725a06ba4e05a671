#include "excerpt.h"

#include "assemble.h"
#include "ttf.h"

GwExcerpter *gw_excerpter_new(void)
{
    return g_malloc(1);
}

void gw_excerpter_free(GwExcerpter *excerpter)
{
    g_free(excerpter);
}

GwExcerpt *gw_excerpt_new(GwExcerpter *excerpter, const GwGlyphSet *set, const char *text,
                          GError **error)
{
    GwFont *font = gw_assemble(set, GW_FONT_REGULAR, error);
    GBytes *bytes = font != NULL ? gw_ttf_new(font, error) : NULL;
    return bytes != NULL ? g_memdup2(&(GwExcerpt){bytes, font, 1}, sizeof(GwExcerpt)) : NULL;
}

void gw_excerpt_free(GwExcerpt *excerpt)
{
    g_bytes_unref(excerpt->bytes);
    gw_font_free(excerpt->font);
    g_free(excerpt);
}
