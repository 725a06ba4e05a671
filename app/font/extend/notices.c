#include "notices.h"

#include "credits.h"
#include "kept-anchors.h"
#include "kept-kerning.h"
#include "kept-metrics.h"
#include "losses.h"
#include "scene.h"

#include <glib/gi18n-lib.h>

/* Some fonts hold the whole text of their licence. */
constexpr int MAX_QUOTED = 300;
constexpr int MAX_NAMED = 12;

/* Bits of fsType. */
constexpr int NO_EMBEDDING = 0x2;
constexpr int EDITABLE_OR_PRINTABLE = 0xc;
constexpr int ANY_RESTRICTION = 0x30e;

/* A font's own words must not break the line or steer the terminal. */
static char *make_one_line(const char *text)
{
    g_autoptr(GRegex) gaps = g_regex_new("[\\s\\p{Cc}\\p{Z}]+", 0, 0, nullptr);
    return g_regex_replace_literal(gaps, text, -1, 0, " ", 0, nullptr);
}

[[gnu::format(printf, 3, 4)]]
static void tell(GPtrArray *notices, const GwSource *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *named = g_strdup_printf("%s: %s", source->name, message);
    g_autofree char *valid = g_utf8_make_valid(named, -1);
    g_ptr_array_add(notices, make_one_line(valid));
}

static char *shorten(const char *text)
{
    if (text == nullptr || g_utf8_strlen(text, -1) <= MAX_QUOTED)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, MAX_QUOTED);
    return g_strconcat(start, "…", nullptr);
}

static void tell_licence(const GwSource *source, const GwCredits *credits, GPtrArray *notices)
{
    g_autofree char *copyright = shorten(credits->copyright), *licence = shorten(credits->licence),
                    *url = shorten(credits->licence_url);
    if (copyright != nullptr)
        tell(notices, source, _("Copyright notice: %s"), copyright);
    if (licence != nullptr && url != nullptr && strstr(licence, url) == nullptr)
        tell(notices, source, _("Licence: %s (%s)"), licence, url);
    else if (licence != nullptr || url != nullptr)
        tell(notices, source, _("Licence: %s"), licence != nullptr ? licence : url);
    else
        tell(notices, source, "%s",
             _("The font has no licence field. Make sure that you may change and share it."));
}

void gw_source_tell_terms(const GwSource *source, const char *family, GPtrArray *notices)
{
    g_autoptr(GwFace) face =
        gw_bytes_are_picture(source->bytes) ? nullptr : gw_face_new(source->bytes, 0, nullptr);
    if (face == nullptr)
        return;
    g_autoptr(GwCredits) credits = gw_face_read_credits(face);
    tell_licence(source, credits, notices);
    if (g_regex_match_simple("\\.ufo$", source->name, G_REGEX_CASELESS, 0))
        tell(notices, source, "%s",
             _("Only the UFO’s default layer is read. Its feature file, open contours and glyphs "
               "with no character are left out, and components become outlines."));
    g_autofree char *reserved = gw_credits_find_reserved_name(credits, family);
    if (reserved != nullptr)
        tell(notices, source,
             _("“%s” is a Reserved Font Name, which a changed font may not use. Choose another "
               "family name."),
             reserved);
    int embedding = gw_face_read_metrics(face).embedding;
    if ((embedding & (NO_EMBEDDING | EDITABLE_OR_PRINTABLE)) == NO_EMBEDDING)
        tell(notices, source, "%s",
             _("Its embedding rights (fsType) forbid changing, embedding or passing it on without "
               "its owner’s permission."));
    else if (embedding & ANY_RESTRICTION)
        tell(notices, source, "%s",
             _("Its embedding rights (fsType) restrict its use in documents."));
}

static void tell_losses(GwOriginal *original, GPtrArray *glyphs, GPtrArray *notices)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new_null_terminated(0, g_free, true);
    bool is_partial = false;
    gw_kerning_free(gw_face_read_kerning(original->face, glyphs, &is_partial));
    if (is_partial)
        g_ptr_array_add(
            losses, g_strdup(_("kerning that is contextual, right-to-left or not by plain pairs")));
    /* Anchors that composing has added would pass for conflicts. */
    for (guint i = 0; i < glyphs->len; i++)
        memset(((GwGlyph *) glyphs->pdata[i])->anchors, 0, sizeof(GwAnchor[GW_N_ANCHORS]));
    if (!gw_face_read_anchors(original->face, glyphs))
        g_ptr_array_add(losses, g_strdup(_("the exact places of some combining marks")));
    gw_face_list_losses(original->face, losses);
    if (losses->len == 0)
        return;
    g_autofree char *list = g_strjoinv("; ", (char **) losses->pdata);
    tell(notices, original->source, _("Not carried over: %s."), list);
}

static void name_character(GString *list, guint *count, gunichar character)
{
    if (++*count <= MAX_NAMED)
        g_string_append_printf(list, " U+%04X", character);
    else if (*count == MAX_NAMED + 1)
        g_string_append(list, " …");
}

static void tell_damage(GwOriginal *original, const GPtrArray *glyphs, GPtrArray *notices)
{
    g_autoptr(GArray) characters = gw_face_list_characters(original->face);
    g_autoptr(GString) list = g_string_new(nullptr);
    guint count = 0;
    for (guint i = 0; i < characters->len; i++)
        if (gw_glyph_array_search(glyphs, g_array_index(characters, gunichar, i)) == nullptr)
            name_character(list, &count, g_array_index(characters, gunichar, i));
    if (count > 0)
        tell(notices, original->source, _("These are damaged and left out:%s"), list->str);
}

static void tell_clipping(GwOriginal *original, const GPtrArray *glyphs, GPtrArray *notices)
{
    GwFontMetrics metrics = gw_face_read_metrics(original->face);
    g_autoptr(GString) list = g_string_new(nullptr);
    guint count = 0;
    for (guint i = 0; i < glyphs->len && !gw_font_metrics_can_cover(&metrics); i++) {
        const GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->origin == GW_ORIGIN_FONT || glyph->outline->len == 0)
            continue;
        GwBox box = gw_outline_bounds(glyph->outline);
        if (rintf(box.top * original->scale) > (float) metrics.clip_top ||
            rintf(box.bottom * original->scale) < (float) metrics.clip_bottom)
            name_character(list, &count, glyph->character);
    }
    if (count > 0)
        tell(notices, original->source,
             _("Its line height is kept, so some Windows programs may cut off the top or bottom of "
               "these new glyphs:%s"),
             list->str);
}

void gw_original_tell_changes(GwOriginal *original, GPtrArray *glyphs, GPtrArray *notices)
{
    tell(notices, original->source, "%s",
         gw_face_has_cubics(original->face)
             ? _("The font is extended, and keeps its outlines, widths, line height and kerning. "
                 "Its curves are cubic, so OTF keeps them exactly and TTF converts them.")
             : _("The font is extended, and keeps its outlines, widths, line height and kerning. "
                 "Its curves are quadratic, so TTF keeps them exactly and OTF converts them."));
    tell_losses(original, glyphs, notices);
    tell_damage(original, glyphs, notices);
    tell_clipping(original, glyphs, notices);
}
