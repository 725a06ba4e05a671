#include "import.h"

#include "charset.h"
#include "face.h"
#include "font-error.h"
#include "harvest.h"
#include "survey.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const GwImportObserver *observer;
    GwFinder *finder;
    bool has_numbered_files;
    GHashTable *givers;      /* for each character, the source whose drawing is used */
    GHashTable *font_glyphs; /* for each character, the latest that a font gave */
    GArray *letters;         /* of GwTracedLetter, whose picture is an index among the sources */
} Import;

static void clear_import(Import *import)
{
    gw_finder_free(import->finder);
    g_hash_table_unref(import->givers);
    g_hash_table_unref(import->font_glyphs);
    g_array_unref(import->letters);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, clear_import)

bool gw_source_is_picture(const GwSource *source)
{
    return gw_bytes_are_picture(source->bytes);
}

bool gw_source_needs_text(const GwSource *source)
{
    gunichar character = gw_source_get_character(source);
    return gw_source_is_picture(source) && source->text == nullptr &&
           (character == 0 || g_unichar_isdigit(character));
}

static void tell(const Import *import, const GwSource *source, const char *news)
{
    g_autofree char *message = g_strdup_printf("%s: %s", source->name, news);
    if (import->observer->notice != nullptr)
        import->observer->notice(message, import->observer->data);
}

static void tell_guesses(const Import *import, const GwSource *source, const GwLayout *layout)
{
    g_autofree char *text = g_strdelimit(gw_layout_get_text(layout), "\n", ' ');
    g_autofree char *news =
        g_strdup_printf(_("It seems to show “%s”. If it does not, give its text."), text);
    tell(import, source, news);
}

static bool import_picture(Import *import, const GwSource *source, guint index, GError **error)
{
    g_autoptr(GwPicture) picture = gw_source_open_picture(source, error);
    g_autoptr(GwFinding) finding =
        picture != nullptr
            ? gw_survey_source(import->finder, source, picture, import->has_numbered_files, error)
            : nullptr;
    if (finding == nullptr)
        return false;
    if (finding->has_failed) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNLABELLED, finding->doubt);
        return false;
    }
    guint first = import->letters->len;
    if (!gw_harvest_letters(import->finder, picture, finding->layout, import->letters, error)) {
        g_array_set_size(import->letters, first);
        return false;
    }
    bool is_guess = source->layout == nullptr && gw_layout_letter(finding->layout, 0)->is_guess;
    if (is_guess)
        tell_guesses(import, source, finding->layout);
    if (finding->doubt != nullptr)
        tell(import, source, finding->doubt);
    for (guint i = first; i < import->letters->len; i++) {
        GwTracedLetter *letter = &g_array_index(import->letters, GwTracedLetter, i);
        gpointer character = GUINT_TO_POINTER(letter->character);
        letter->picture = index;
        letter->file = source->bytes;
        /* A guess does not displace a letter that is already there. */
        if (!is_guess || !g_hash_table_contains(import->givers, character))
            g_hash_table_insert(import->givers, character, (gpointer) source);
    }
    return true;
}

static bool import_font(Import *import, const GwSource *source, GError **error)
{
    g_autoptr(GwFace) face = gw_face_new(source->bytes, 0, nullptr);
    if (face == nullptr) {
        /* The reader of pictures knows best what else a file may be. */
        g_autoptr(GwScene) none = gw_scene_new(source->bytes, error);
        g_assert(none == nullptr);
        return false;
    }
    g_autoptr(GArray) characters =
        source->text != nullptr ? gw_characters_parse(source->text) : gw_face_list_characters(face);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    bool has_ink = false;
    for (guint i = 0; i < characters->len; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        GwGlyph *glyph =
            gw_character_is_drawable(character) ? gw_face_load_glyph(face, character) : nullptr;
        if (glyph != nullptr) {
            g_ptr_array_add(glyphs, glyph);
            has_ink |= glyph->outline->len > 0;
        } else if (source->text != nullptr && !g_unichar_isspace(character)) {
            g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                        _("The font has no glyph for U+%04X. Ask for letters that it has."),
                        character);
            return false;
        }
    }
    if (!has_ink) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The font has no outlines for Unicode characters: it is blank, "
                              "damaged or a symbol font. Use another."));
        return false;
    }
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        g_hash_table_insert(import->givers, GUINT_TO_POINTER(glyph->character), (gpointer) source);
        g_hash_table_insert(import->font_glyphs, GUINT_TO_POINTER(glyph->character),
                            gw_glyph_ref(glyph));
    }
    return true;
}

static bool collect_glyphs(const Import *import, GwGlyphSet *set, GError **error)
{
    for (guint i = 0; i < import->letters->len; i++) {
        GwTracedLetter *letter = &g_array_index(import->letters, GwTracedLetter, i);
        gpointer character = GUINT_TO_POINTER(letter->character);
        if (g_hash_table_lookup(import->givers, character) == set->sources->pdata[letter->picture])
            g_hash_table_remove(import->font_glyphs, character);
        else
            letter->is_spare = true;
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, import->font_glyphs);
    for (gpointer glyph = nullptr; g_hash_table_iter_next(&each, nullptr, &glyph);)
        g_ptr_array_add(set->glyphs, gw_glyph_ref(glyph));
    gw_glyph_array_sort(set->glyphs);
    return gw_frame_traced_letters(import->letters, import->finder->skeletons, set->glyphs, error);
}

/* A picture that is named 10.png, but not by a letter's code, shows that 0.png only counts. */
static bool has_numbered_files(const GPtrArray *sources)
{
    for (guint i = 0; i < sources->len; i++) {
        int number = gw_source_get_number(sources->pdata[i]);
        if (number > 9 && number < ' ')
            return true;
    }
    return false;
}

bool gw_import_observed(GwGlyphSet *set, const GwImportObserver *observer,
                        GCancellable *cancellable, GError **error)
{
    g_auto(Import) import = {
        observer,
        gw_finder_new(cancellable),
        has_numbered_files(set->sources),
        g_hash_table_new(nullptr, nullptr),
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify) gw_glyph_unref),
        gw_traced_letters_new()};
    for (guint i = 0; i < set->sources->len;) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return false;
        const GwSource *source = set->sources->pdata[i];
        g_autoptr(GError) cause = nullptr;
        if (gw_source_is_picture(source) ? import_picture(&import, source, i, &cause)
                                         : import_font(&import, source, &cause)) {
            i++;
            continue;
        }
        bool source_is_bad =
            cause->domain == GW_FONT_ERROR && cause->code != GW_FONT_ERROR_SKELETON;
        if (source_is_bad)
            g_prefix_error(&cause, "%s: ", source->name);
        if (!source_is_bad || observer->reject == nullptr) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
        observer->reject(cause, observer->data);
        g_ptr_array_remove_index(set->sources, i);
    }
    return collect_glyphs(&import, set, error);
}

bool gw_import(GwGlyphSet *set, GwRejectFunc reject, gpointer data, GCancellable *cancellable,
               GError **error)
{
    return gw_import_observed(set, &(GwImportObserver){reject, nullptr, data}, cancellable, error);
}
