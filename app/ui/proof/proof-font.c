#include "proof-font.h"

#include "charset.h"
#include "glyph-order.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

struct GwProofFont {
    GwExcerpt *excerpt;
    char *path; /* Pango and Cairo take fonts only from files, which they open when they please */
    PangoFontMap *map;
    GArray *characters;  /* gunichar, of the ordered text */
    GHashTable *lacking; /* from an ordered character that has no glyph to its GwLetterState */
};

static void clear_font(gpointer data)
{
    GwProofFont *font = data;
    g_clear_object(&font->map);
    if (font->path != nullptr)
        g_unlink(font->path);
    g_free(font->path);
    g_clear_pointer(&font->excerpt, gw_excerpt_free);
    g_array_unref(font->characters);
    g_hash_table_unref(font->lacking);
}

GwProofFont *gw_proof_font_ref(GwProofFont *font)
{
    return g_atomic_rc_box_acquire(font);
}

void gw_proof_font_unref(GwProofFont *font)
{
    g_atomic_rc_box_release_full(font, clear_font);
}

static bool write_file(GwProofFont *font, GError **error)
{
    int descriptor = g_file_open_tmp("glyphwright-proof-XXXXXX.ttf", &font->path, error);
    gsize size = 0;
    const char *data = g_bytes_get_data(font->excerpt->bytes, &size);
    if (descriptor >= 0 && g_close(descriptor, error) &&
        g_file_set_contents_full(font->path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600,
                                 error))
        return true;
    g_prefix_error(error, "%s ", _("The proof needs a little room in the temporary folder."));
    return false;
}

static bool load_file(GwProofFont *font, GError **error)
{
    FcConfig *config = FcConfigCreate();
    if (FcConfigAppFontAddFile(config, (const FcChar8 *) font->path)) {
        font->map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(font->map), config);
    } else {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                            _("The font cannot be loaded for its proof. Undo the last change."));
    }
    FcConfigDestroy(config);
    return font->map != nullptr;
}

static void note_lacking(GwProofFont *font, const char *text, const char *awaited)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        gpointer key = GUINT_TO_POINTER(character);
        if (gw_proof_font_has(font, character) || g_hash_table_contains(font->lacking, key))
            continue;
        bool is_awaited = g_utf8_strchr(awaited, -1, character) != nullptr;
        g_hash_table_insert(font->lacking, key,
                            GINT_TO_POINTER(is_awaited ? GW_LETTER_AWAITED : GW_LETTER_MISSING));
    }
}

GwProofFont *gw_proof_font_new(GwExcerpter *excerpter, const GwProofOrder *order, GError **error)
{
    /* The shaper puts a letter and its accent together if the font has them as one. */
    g_autofree char *composed = g_utf8_normalize(order->text, -1, G_NORMALIZE_NFC);
    g_autofree char *text = g_strconcat(order->text, composed, order->spare, nullptr);
    GwProofFont *font = g_atomic_rc_box_new0(GwProofFont);
    font->characters = gw_characters_parse(order->text);
    font->lacking = g_hash_table_new(nullptr, nullptr);
    font->excerpt = gw_excerpt_new(excerpter, order->set, order->style, text, error);
    if (font->excerpt == nullptr || !write_file(font, error) || !load_file(font, error)) {
        gw_proof_font_unref(font);
        return nullptr;
    }
    note_lacking(font, text, order->is_drawing ? order->set->characters : "");
    return font;
}

void gw_proof_font_install(GwProofFont *font, PangoContext *context)
{
    /* Hinting and whole-pixel advances would hide the spacing that is being judged. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_font_map(context, font->map);
}

bool gw_proof_font_has(const GwProofFont *font, gunichar character)
{
    return gw_font_find_id(font->excerpt->font, character) != 0;
}

static GwLetterState get_character_state(const GwProofFont *font, gunichar character)
{
    if (!gw_character_is_drawable(character) || gw_proof_font_has(font, character))
        return GW_LETTER_PRESENT;
    gpointer state = g_hash_table_lookup(font->lacking, GUINT_TO_POINTER(character));
    return state != nullptr ? GPOINTER_TO_INT(state) : GW_LETTER_NOT_ORDERED;
}

static GwLetterState get_worst_state(const GwProofFont *font, const char *text)
{
    GwLetterState worst = GW_LETTER_PRESENT;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        GwLetterState state = get_character_state(font, g_utf8_get_char(text));
        worst = MAX(worst, state);
    }
    return worst;
}

GwLetterState gw_proof_font_get_state(const GwProofFont *font, const char *letter)
{
    if (get_worst_state(font, letter) == GW_LETTER_PRESENT)
        return GW_LETTER_PRESENT;
    g_autofree char *composed = g_utf8_normalize(letter, -1, G_NORMALIZE_NFC);
    return get_worst_state(font, composed);
}

GArray *gw_proof_font_list(const GwProofFont *font, GwLetterState state)
{
    GArray *list = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0; i < font->characters->len; i++) {
        gunichar character = g_array_index(font->characters, gunichar, i);
        if (get_character_state(font, character) == state)
            g_array_append_val(list, character);
    }
    return list;
}

int gw_proof_font_get_kerning(const GwProofFont *font, gunichar first, gunichar second)
{
    return (int) lroundf(gw_kerning_look_up(font->excerpt->font->kerning, first, second));
}

int gw_proof_font_get_units_per_em(const GwProofFont *font)
{
    return font->excerpt->font->metrics.units_per_em;
}

float gw_proof_font_get_scale(const GwProofFont *font)
{
    return font->excerpt->scale;
}
