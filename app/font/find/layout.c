#include "layout.h"

#include "charset.h"
#include "font-error.h"
#include "glyph.h"

#include <glib/gi18n-lib.h>

/* Tilt, width, height, ground, keeping of lines, rows and letters, in GVariant's text format. */
#define FIRST_FIELDS "ddduba(db)a(dddduub)"

/* Then the x-height of each row and the indices of chosen letters, which older projects lack. */
#define STORED_TYPE "(" FIRST_FIELDS "adau)"
#define OLDER_TYPE "(" FIRST_FIELDS ")"

/* A power of two, so that no number passes it by being rounded to a float. */
constexpr int MAX_EXTENT = 1 << 30;

GwLayout *gw_layout_new(float width, float height)
{
    GwLayout *layout = g_new(GwLayout, 1);
    *layout = (GwLayout){.width = width,
                         .height = height,
                         .rows = g_array_new(false, true, sizeof(GwLayoutRow)),
                         .letters = g_array_new(false, true, sizeof(GwLayoutLetter))};
    return layout;
}

void gw_layout_free(GwLayout *layout)
{
    g_array_unref(layout->rows);
    g_array_unref(layout->letters);
    g_free(layout);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const GwLayoutLetter *first = a, *second = b;
    if (first->row != second->row)
        return first->row < second->row ? -1 : 1;
    float lead = gw_box_centre(first->box).x - gw_box_centre(second->box).x;
    return (lead > 0) - (lead < 0);
}

void gw_layout_sort(GwLayout *layout)
{
    g_array_sort(layout->letters, compare_places);
}

char *gw_layout_get_text(const GwLayout *layout)
{
    GString *text = g_string_new(nullptr);
    guint row = 0;
    for (guint i = 0; i < layout->letters->len; i++) {
        const GwLayoutLetter *letter = gw_layout_letter(layout, i);
        if (letter->character == 0)
            continue;
        if (text->len > 0 && letter->row != row)
            g_string_append_c(text, '\n');
        g_string_append_unichar(text, letter->character);
        row = letter->row;
    }
    return g_string_free(text, false);
}

static bool leaves_ink(gunichar character)
{
    return g_unichar_isgraph(character) && gw_character_is_drawable(character);
}

GArray *gw_text_list_letters(const char *text, bool with_breaks)
{
    GArray *letters = g_array_new(false, false, sizeof(gunichar));
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* Composing would turn a lone ohm sign into an omega. */
    g_autofree char *composed = g_utf8_strlen(g_strstrip(valid), -1) == 1
                                    ? g_strdup(valid)
                                    : g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    gunichar blank = 0;
    for (const char *at = composed; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isspace(character)) {
            blank = character == '\n' || blank == '\n' ? '\n' : ' ';
        } else if (leaves_ink(character)) {
            if (with_breaks && blank != 0 && letters->len > 0)
                g_array_append_val(letters, blank);
            g_array_append_val(letters, character);
            blank = 0;
        }
    }
    return letters;
}

int gw_layout_relabel(GwLayout *layout, const char *text)
{
    g_autoptr(GArray) characters = gw_text_list_letters(text, false);
    guint boxes = 0;
    for (guint i = 0; i < layout->letters->len; i++) {
        GwLayoutLetter *letter = gw_layout_letter(layout, i);
        if (letter->character == 0)
            continue;
        if (boxes < characters->len) {
            letter->character = g_array_index(characters, gunichar, boxes);
            letter->is_guess = false;
        }
        boxes++;
    }
    return (int) characters->len - (int) boxes;
}

char *gw_layout_to_string(const GwLayout *layout)
{
    GVariantBuilder rows = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(db)"));
    GVariantBuilder x_heights = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("ad"));
    for (guint i = 0; i < layout->rows->len; i++) {
        const GwLayoutRow *row = gw_layout_row(layout, i);
        g_variant_builder_add(&rows, "(db)", (double) row->baseline, row->is_placed);
        g_variant_builder_add(&x_heights, "d", (double) row->x_height);
    }
    GVariantBuilder letters = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(dddduub)"));
    GVariantBuilder chosen = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("au"));
    for (guint i = 0; i < layout->letters->len; i++) {
        const GwLayoutLetter *letter = gw_layout_letter(layout, i);
        GwBox box = letter->box;
        g_variant_builder_add(&letters, "(dddduub)", (double) box.left, (double) box.bottom,
                              (double) box.right, (double) box.top, letter->row, letter->character,
                              letter->is_guess);
        if (letter->is_chosen)
            g_variant_builder_add(&chosen, "u", i);
    }
    g_autoptr(GVariant) stored = g_variant_ref_sink(g_variant_new(
        STORED_TYPE, (double) layout->tilt, (double) layout->width, (double) layout->height,
        layout->ground, layout->keeps_lines, &rows, &letters, &x_heights, &chosen));
    return g_variant_print(stored, false);
}

/* Clears @is_sound for a number that no picture could have. */
static float measure(double value, bool *is_sound)
{
    *is_sound &= fabs(value) <= MAX_EXTENT;
    return *is_sound ? (float) value : 0;
}

static bool unpack_choices(GVariantIter *x_heights, GVariantIter *chosen, GwLayout *layout)
{
    bool is_sound = g_variant_iter_n_children(x_heights) == layout->rows->len;
    double x_height = 0;
    for (guint i = 0; is_sound && g_variant_iter_next(x_heights, "d", &x_height); i++)
        gw_layout_row(layout, i)->x_height = measure(MAX(x_height, 0), &is_sound);
    for (guint index = 0; g_variant_iter_next(chosen, "u", &index);) {
        if (index >= layout->letters->len)
            return false;
        gw_layout_letter(layout, index)->is_chosen = true;
    }
    return is_sound;
}

static bool unpack(GVariant *stored, GwLayout *layout)
{
    g_autoptr(GVariantIter) rows = nullptr, letters = nullptr, x_heights = nullptr,
                            chosen = nullptr;
    double tilt = 0, width = 0, height = 0, baseline = 0, left = 0, bottom = 0, right = 0, top = 0;
    gboolean keeps_lines = false, is_placed = false, is_guess = false; /* as GVariant writes them */
    g_variant_get(stored, g_variant_get_type_string(stored), &tilt, &width, &height,
                  &layout->ground, &keeps_lines, &rows, &letters, &x_heights, &chosen);
    layout->keeps_lines = keeps_lines;
    bool is_sound = g_variant_iter_n_children(letters) <= GW_MAX_GLYPHS;
    layout->tilt = measure(tilt, &is_sound);
    is_sound &= fabsf(layout->tilt) <= 2 * G_PI;
    layout->width = measure(width, &is_sound);
    layout->height = measure(height, &is_sound);
    GwLayoutRow row = {};
    while (g_variant_iter_next(rows, "(db)", &baseline, &is_placed)) {
        row.is_placed = is_placed;
        row.baseline = measure(baseline, &is_sound);
        g_array_append_val(layout->rows, row);
    }
    GwLayoutLetter letter = {};
    while (g_variant_iter_next(letters, "(dddduub)", &left, &bottom, &right, &top, &letter.row,
                               &letter.character, &is_guess)) {
        letter.is_guess = is_guess;
        letter.box = gw_box_between((GwPoint){measure(left, &is_sound), measure(bottom, &is_sound)},
                                    (GwPoint){measure(right, &is_sound), measure(top, &is_sound)});
        is_sound &= letter.row < layout->rows->len &&
                    (letter.character == 0 || leaves_ink(letter.character));
        g_array_append_val(layout->letters, letter);
    }
    return is_sound && (chosen == nullptr || unpack_choices(x_heights, chosen, layout));
}

GwLayout *gw_layout_parse(const char *string, GError **error)
{
    g_autoptr(GVariant) stored =
        g_variant_parse(G_VARIANT_TYPE(STORED_TYPE), string, nullptr, nullptr, nullptr);
    if (stored == nullptr)
        stored = g_variant_parse(G_VARIANT_TYPE(OLDER_TYPE), string, nullptr, nullptr, nullptr);
    g_autoptr(GwLayout) layout = gw_layout_new(0, 0);
    if (stored != nullptr && unpack(stored, layout))
        return g_steal_pointer(&layout);
    g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                        _("The record of where its letters lie is damaged. Add the picture "
                          "again."));
    return nullptr;
}
