#include "ufo-compile.h"

#include "flatten.h"
#include "otf.h"
#include "refusal.h"
#include "ttf.h"
#include "ufo-fontinfo.h"
#include "ufo-kerning.h"

#include <glib/gi18n-lib.h>

/* The default layer is always here. */
#define GLYPH_FOLDER "glyphs/"
#define CONTENTS GLYPH_FOLDER "contents.plist"

/* Of copies. About as many as the largest UFO that may be read could spell out. */
constexpr int MAX_COPIED_SEGMENTS = 5000000;

typedef struct {
    GwUfoLoadFunc *load;
    gpointer data;
    GwElement *contents, *fontinfo, *groups, *kerning; /* property lists; any may be nullptr */
    GHashTable *glifs;                                 /* GwGlif, by name */
} Ufo;

static void ufo_clear(Ufo *ufo)
{
    g_hash_table_unref(ufo->glifs);
    gw_element_free(ufo->contents);
    gw_element_free(ufo->fontinfo);
    gw_element_free(ufo->groups);
    gw_element_free(ufo->kerning);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ufo, ufo_clear)

static bool blame(const char *part, const GError *cause, GError **error)
{
    if (cause->domain == GW_FONT_ERROR ||
        g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_propagate_error(error, g_error_copy(cause));
        return false;
    }
    g_autofree char *detail = g_strdup_printf("%s: %s", part, cause->message);
    return gw_refuse_damaged("UFO", detail, error);
}

static const GwElement *top_of(const GwElement *plist)
{
    return plist != nullptr ? plist->children : nullptr;
}

static bool read_plist(const Ufo *ufo, const char *path, GwElement **plist, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    g_autoptr(GBytes) xml = ufo->load(path, ufo->data, &cause);
    if (xml != nullptr)
        *plist = gw_markup_parse(xml, "plist", &cause);
    bool is_optional = !g_str_equal(path, CONTENTS);
    return cause == nullptr ||
           (is_optional && g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) ||
           blame(path, cause, error);
}

static bool read_glifs(Ufo *ufo, GError **error)
{
    guint count = 0;
    for (GwEntries entry = gw_entries_of(top_of(ufo->contents)); gw_entries_next(&entry);)
        count++;
    if (!gw_check_glyph_count(count, error))
        return false;
    for (GwEntries entry = gw_entries_of(top_of(ufo->contents)); gw_entries_next(&entry);) {
        g_autofree char *path = g_strconcat(GLYPH_FOLDER, entry.value->text, nullptr);
        g_autoptr(GError) cause = nullptr;
        g_autoptr(GBytes) xml = ufo->load(path, ufo->data, &cause);
        GwGlif *glif = xml != nullptr ? gw_glif_parse(xml, &cause) : nullptr;
        if (glif == nullptr)
            return blame(path, cause, error);
        g_hash_table_insert(ufo->glifs, (char *) entry.key, glif);
    }
    return true;
}

static GwGlyph *make_glyph(const GwGlif *glif, gunichar character)
{
    GwGlyph *glyph =
        gw_glyph_new(character, GW_ORIGIN_FONT, g_array_copy(glif->outline), MAX(glif->advance, 0));
    memcpy(glyph->anchors, g_unichar_ismark(character) ? glif->attachments : glif->seats,
           sizeof glyph->anchors);
    return glyph;
}

/* Leaves @glif only the characters that no glyph has @taken and that a font can map. */
static void claim_characters(GwGlif *glif, GHashTable *taken)
{
    guint kept = 0;
    for (guint i = 0; i < glif->characters->len; i++) {
        gunichar character = g_array_index(glif->characters, gunichar, i);
        if (character != 0 && character != 0xffff && g_unichar_validate(character) &&
            g_hash_table_add(taken, GUINT_TO_POINTER(character)))
            g_array_index(glif->characters, gunichar, kept++) = character;
    }
    g_array_set_size(glif->characters, kept);
}

static GPtrArray *make_glyphs(const Ufo *ufo, GError **error)
{
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    g_autoptr(GHashTable) taken = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) met = g_hash_table_new(nullptr, nullptr);
    gssize allowance = MAX_COPIED_SEGMENTS;
    for (GwEntries entry = gw_entries_of(top_of(ufo->contents)); gw_entries_next(&entry);) {
        GwGlif *glif = g_hash_table_lookup(ufo->glifs, entry.key);
        if (!g_hash_table_add(met, glif))
            continue;
        claim_characters(glif, taken);
        if (glif->characters->len == 0)
            continue;
        g_autoptr(GError) cause = nullptr;
        if (!gw_glif_flatten(glif, ufo->glifs, &allowance, &cause)) {
            blame(entry.key, cause, error);
            return nullptr;
        }
        allowance -= (gssize) (glif->characters->len - 1) * glif->outline->len;
        if (allowance < 0) {
            gw_refuse_damaged("UFO", _("one glyph stands for too many characters"), error);
            return nullptr;
        }
        for (guint i = 0; i < glif->characters->len; i++)
            g_ptr_array_add(glyphs, make_glyph(glif, g_array_index(glif->characters, gunichar, i)));
    }
    gw_glyph_array_sort(glyphs);
    return g_steal_pointer(&glyphs);
}

static bool has_verb(const GPtrArray *glyphs, GwVerb verb)
{
    for (guint i = 0; i < glyphs->len; i++) {
        const GwOutline *outline = ((GwGlyph *) glyphs->pdata[i])->outline;
        for (guint segment = 0; segment < outline->len; segment++)
            if (gw_outline_segment(outline, segment)->verb == verb)
                return true;
    }
    return false;
}

static GwFont *make_font(const Ufo *ufo, GError **error)
{
    g_autoptr(GPtrArray) glyphs = make_glyphs(ufo, error);
    if (glyphs == nullptr)
        return nullptr;
    if (!has_verb(glyphs, GW_MOVE)) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("No glyph in the UFO's default layer has both a character and a "
                              "closed contour. Close the contours, and give the glyphs Unicode "
                              "values."));
        return nullptr;
    }
    GwKerning *kerning = gw_ufo_read_kerning(top_of(ufo->kerning), top_of(ufo->groups), ufo->glifs);
    if (kerning == nullptr) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_TOO_LARGE,
                            _("The UFO has more kerning than a font can hold. Remove some."));
        return nullptr;
    }
    GwFontInfo info = gw_ufo_read_info(top_of(ufo->fontinfo));
    GwFontMetrics metrics = gw_ufo_read_metrics(top_of(ufo->fontinfo), glyphs);
    return gw_font_new(&info, &metrics, 1, g_steal_pointer(&glyphs), kerning);
}

GBytes *gw_ufo_compile(GwUfoLoadFunc *load, gpointer data, GError **error)
{
    g_auto(Ufo) ufo = {load, data,
                       .glifs = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr,
                                                      (GDestroyNotify) gw_glif_free)};
    if (!read_plist(&ufo, CONTENTS, &ufo.contents, error) || !read_glifs(&ufo, error) ||
        !read_plist(&ufo, "fontinfo.plist", &ufo.fontinfo, error) ||
        !read_plist(&ufo, "groups.plist", &ufo.groups, error) ||
        !read_plist(&ufo, "kerning.plist", &ufo.kerning, error))
        return nullptr;
    g_autoptr(GwFont) font = make_font(&ufo, error);
    if (font == nullptr || !gw_font_check(font, error))
        return nullptr;
    bool is_quadratic = has_verb(font->glyphs, GW_QUAD) && !has_verb(font->glyphs, GW_CUBIC);
    return is_quadratic ? gw_ttf_new(font, error) : gw_otf_new(font, error);
}
