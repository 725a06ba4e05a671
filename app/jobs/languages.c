#include "languages.h"

#include "charset.h"
#include "font-error.h"

#include <glib/gi18n-lib.h>

bool gw_languages_append(const char *list, GString *characters, GError **error)
{
    g_auto(GStrv) tags = g_regex_split_simple("[\\s,;，、]+", list, 0, 0);
    gsize before = characters->len;
    const char *unknown = nullptr;
    for (char **tag = tags; *tag != nullptr && unknown == nullptr; tag++)
        if (**tag != '\0' && !gw_language_append(*tag, characters))
            unknown = *tag;
    if (unknown == nullptr && characters->len > before)
        return true;
    g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNLABELLED,
                _("“%s” is not a known language. Give a tag such as pl, uk or pt-BR, or the "
                  "letters themselves."),
                unknown != nullptr ? unknown : list);
    return false;
}
