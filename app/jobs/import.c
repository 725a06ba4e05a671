#include "import.h"

#include "charset.h"
#include "face.h"
#include "font-error.h"
#include "framing.h"
#include "png-decode.h"
#include "skeleton.h"
#include "spacing.h"

#include <glib/gi18n-lib.h>

/* What the latest source gave for a character: a finished glyph, or a picture still to frame. */
typedef struct {
    GwGlyph *glyph;
    GwPicture *picture;
    GwGlyph *skeleton;
} Entry;

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_clear_pointer(&entry->glyph, gw_glyph_unref);
    g_clear_pointer(&entry->picture, gw_picture_free);
    g_clear_pointer(&entry->skeleton, gw_glyph_unref);
    g_free(entry);
}

static void add_entry(GTree *entries, gunichar character, Entry entry)
{
    g_tree_insert(entries, GUINT_TO_POINTER(character), g_memdup2(&entry, sizeof entry));
}

gboolean gw_source_needs_text(const GwSource *source)
{
    gunichar character = gw_source_get_character(source, NULL);
    return gw_bytes_are_png(source->bytes) && source->text == NULL &&
           (character == 0 || g_unichar_isdigit(character));
}

gboolean gw_source_is_picture(const GwSource *source)
{
    return gw_bytes_are_png(source->bytes);
}

GwReview *gw_review_source(const GwSource *source, int preview_side, GCancellable *cancellable,
                           GError **error)
{
    GwLayout *layout =
        source->layout != NULL ? gw_layout_parse(source->layout, error) : gw_layout_new(1, 1);
    if (layout == NULL)
        return NULL;
    if (source->layout == NULL) {
        GwLayoutLetter whole = {{0, 0, 1, 1}, 0, gw_source_get_character(source, NULL)};
        g_array_set_size(layout->rows, 1);
        g_array_append_val(layout->letters, whole);
    }
    GwReview *review = g_new0(GwReview, 1);
    review->layout = layout;
    review->preview = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, preview_side, preview_side);
    return review;
}

void gw_review_free(GwReview *review)
{
    g_clear_pointer(&review->layout, gw_layout_free);
    g_clear_pointer(&review->preview, cairo_surface_destroy);
    g_free(review->doubt);
    g_free(review);
}

static gboolean import_picture(GTree *entries, const GwSource *source, GwSkeletons *skeletons,
                               GError **error)
{
    gunichar character = gw_source_get_character(source, error);
    g_autoptr(GwGlyph) skeleton = NULL;
    if (character == 0 ||
        !gw_skeletons_load_glyph(skeletons, GW_SKELETON_SANS, character, &skeleton, error))
        return FALSE;
    if (skeleton == NULL) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNLABELLED,
                    _("Glyphwright does not know the character U+%04X. Use another letter."),
                    character);
        return FALSE;
    }
    GwPicture *picture = gw_picture_new_from_png(source->bytes, skeleton, error);
    if (picture != NULL)
        add_entry(entries, character, (Entry){NULL, picture, g_steal_pointer(&skeleton)});
    return picture != NULL;
}

static const char *explain_unreadable(const GwSource *source)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(source->bytes, &size);
    g_autofree char *type = g_content_type_guess(NULL, data, size, NULL);
    if (g_str_has_prefix(type, "image/") || g_str_equal(type, "application/pdf"))
        return _("Pictures can be read only as PNG. Save it as PNG.");
    return _("The file is neither a PNG picture nor a font, or it is damaged. Save it as PNG, TTF, "
             "OTF or WOFF2.");
}

static gboolean import_font(GTree *entries, const GwSource *source, GError **error)
{
    g_autoptr(GwFace) face = gw_face_new(source->bytes, 0, NULL);
    if (face == NULL) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                            explain_unreadable(source));
        return FALSE;
    }
    g_autoptr(GArray) characters =
        source->text != NULL ? gw_characters_parse(source->text) : gw_face_list_characters(face);
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    gboolean has_ink = FALSE;
    for (guint i = 0; i < characters->len; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        GwGlyph *glyph =
            gw_character_is_drawable(character) ? gw_face_load_glyph(face, character) : NULL;
        if (glyph != NULL) {
            g_ptr_array_add(glyphs, glyph);
            has_ink |= glyph->outline->len > 0;
        } else if (source->text != NULL && !g_unichar_isspace(character)) {
            g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                        _("The font has no glyph for U+%04X. Ask for letters that it has."),
                        character);
            return FALSE;
        }
    }
    if (!has_ink) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_BLANK,
                            _("The font has no outlines for Unicode characters: it is blank, "
                              "damaged or a symbol font. Use another."));
        return FALSE;
    }
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        add_entry(entries, glyph->character, (Entry){gw_glyph_ref(glyph)});
    }
    return TRUE;
}

static void collect_glyphs(GTree *entries, GPtrArray *glyphs)
{
    g_autoptr(GArray) proportional = g_array_new(FALSE, FALSE, sizeof(GwLooseLetter));
    g_autoptr(GArray) full_width = g_array_new(FALSE, FALSE, sizeof(GwLooseLetter));
    for (GTreeNode *node = g_tree_node_first(entries); node != NULL;
         node = g_tree_node_next(node)) {
        const Entry *entry = g_tree_node_value(node);
        GwLooseLetter letter = {entry->picture, entry->skeleton};
        if (entry->glyph != NULL)
            g_ptr_array_add(glyphs, gw_glyph_ref(entry->glyph));
        else if (gw_character_is_full_width(entry->skeleton->character))
            g_array_append_val(full_width, letter);
        else
            g_array_append_val(proportional, letter);
    }
    gw_frame_letters(proportional, glyphs);
    gw_frame_letters(full_width, glyphs);
    gw_glyph_array_sort(glyphs);

    GwSpacing spacing = gw_spacing_measure(glyphs);
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->origin == GW_ORIGIN_PICTURE && !gw_character_is_full_width(glyph->character))
            gw_spacing_apply(&spacing, glyph);
    }
}

static int compare_characters(gconstpointer a, gconstpointer b, gpointer unused)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

gboolean gw_import(GwGlyphSet *set, GwRejectFunc reject, gpointer data, GCancellable *cancellable,
                   GError **error)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GTree) entries = g_tree_new_full(compare_characters, NULL, NULL, free_entry);
    for (guint i = 0; i < set->sources->len;) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        const GwSource *source = set->sources->pdata[i];
        g_autoptr(GError) cause = NULL;
        if (gw_bytes_are_png(source->bytes) ? import_picture(entries, source, skeletons, &cause)
                                            : import_font(entries, source, &cause)) {
            i++;
            continue;
        }
        gboolean source_is_bad = cause->code != GW_FONT_ERROR_SKELETON;
        if (source_is_bad)
            g_prefix_error(&cause, "%s: ", source->name);
        if (!source_is_bad || reject == NULL) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
        reject(cause, data);
        g_ptr_array_remove_index(set->sources, i);
    }
    collect_glyphs(entries, set->glyphs);
    return TRUE;
}
