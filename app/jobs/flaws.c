#include "flaws.h"

#include "charset.h"
#include "edited.h"

#include <glib/gi18n-lib.h>

constexpr int MAX_NAMED = 24;

/* @format takes the number of @characters, which follow it. */
[[gnu::format(printf, 4, 5)]]
static void tell(const GArray *characters, GwWarnFunc warn, gpointer data, const char *format, ...)
{
    if (characters->len == 0)
        return;
    g_autoptr(GString) message = g_string_new(nullptr);
    va_list values;
    va_start(values, format);
    g_string_vprintf(message, format, values);
    va_end(values);
    for (guint i = 0; i < MIN(characters->len, MAX_NAMED); i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        g_string_append(message, g_unichar_ismark(character) ? " ◌" : " ");
        g_string_append_unichar(message, character);
        /* No installed font may be able to show it. */
        if (character >= 0x80)
            g_string_append_printf(message, " (U+%04X)", character);
    }
    if (characters->len > MAX_NAMED)
        g_string_append(message, " …");
    warn(message->str, data);
}

void gw_tell_left_out(const GArray *characters, GwWarnFunc warn, gpointer data)
{
    tell(characters, warn, data,
         g_dngettext(GETTEXT_PACKAGE, "%u character could not be drawn and is left out:",
                     "%u characters could not be drawn and are left out:", characters->len),
         characters->len);
}

static GArray *list_where(const GPtrArray *glyphs, bool (*holds)(const GwGlyph *glyph))
{
    GArray *characters = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0; i < glyphs->len; i++)
        if (holds(glyphs->pdata[i]))
            g_array_append_val(characters, ((GwGlyph *) glyphs->pdata[i])->character);
    return characters;
}

/* What a reference font leaves blank is its own affair. */
static bool is_empty(const GwGlyph *glyph)
{
    return gw_glyph_lacks_ink(glyph) && !gw_glyph_has_failed(glyph) &&
           (glyph->origin != GW_ORIGIN_FONT || (glyph->marks & GW_MARK_REPLACED));
}

void gw_tell_blanks(const GwGlyphSet *set, GwWarnFunc warn, gpointer data)
{
    g_autoptr(GPtrArray) glyphs = gw_list_edited(set, nullptr);
    g_autoptr(GArray) failed = list_where(glyphs, gw_glyph_has_failed);
    g_autoptr(GArray) empty = list_where(glyphs, is_empty);
    tell(failed, warn, data,
         g_dngettext(GETTEXT_PACKAGE, "%u glyph came out blank and is not in the font:",
                     "%u glyphs came out blank and are not in the font:", failed->len),
         failed->len);
    tell(empty, warn, data,
         g_dngettext(GETTEXT_PACKAGE, "%u glyph of the font has no ink:",
                     "%u glyphs of the font have no ink:", empty->len),
         empty->len);
}

static bool is_doubtful(const GwGlyph *glyph)
{
    return glyph->doubt != GW_DOUBT_NONE && glyph->outline->len > 0;
}

void gw_tell_doubts(const GwGlyphSet *set, GwWarnFunc warn, gpointer data)
{
    g_autoptr(GPtrArray) glyphs = gw_list_edited(set, nullptr);
    g_autoptr(GArray) doubtful = list_where(glyphs, is_doubtful);
    tell(doubtful, warn, data,
         g_dngettext(GETTEXT_PACKAGE, "%u glyph is doubtful and needs a look:",
                     "%u glyphs are doubtful and need a look:", doubtful->len),
         doubtful->len);
}
