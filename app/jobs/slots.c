#include "slots.h"

#include "charset.h"
#include "trace.h"

#define KEY_LETTERS "HRagnesO"

/* For a designer who has the key letters already; the more telling come first. */
#define SPARE_LETTERS "SEdykBGtMbAfNpKhoPuDcQmCrFwTxUzVvWqXjYZJLilI"

constexpr int MAX_HELD_REFERENCES = 4;

/* As a share of its skeleton's longer side. */
constexpr float MIN_SIZE = 0.3f;

static GwSlots *slots_new()
{
    GwSlots *slots = g_new0(GwSlots, 1);
    slots->zoom = 1;
    slots->skeletons = gw_glyph_array_new();
    return slots;
}

void gw_slots_free(GwSlots *slots)
{
    g_ptr_array_unref(slots->skeletons);
    g_free(slots);
}

/* Passes over a character that has a slot already, or no skeleton to draw. */
static bool add_slot(GwSlots *slots, GwSkeletons *skeletons, gunichar character, bool is_wanted,
                     GError **error)
{
    guint slot = slots->skeletons->len;
    if (slot == GW_SLOTS || gw_glyph_array_find(slots->skeletons, character) != nullptr)
        return true;
    g_autoptr(GwGlyph) skeleton = nullptr;
    if (!gw_skeletons_load_glyph(skeletons, GW_SKELETON_SANS, character, &skeleton, error))
        return false;
    if (skeleton != nullptr && skeleton->outline->len > 0) {
        gw_draw_field(skeleton, 1, slots->skeleton_fields[slot]);
        slots->is_wanted[slot] = is_wanted;
        g_ptr_array_add(slots->skeletons, g_steal_pointer(&skeleton));
    }
    return true;
}

static bool hold(GwSlots *slots, GwSkeletons *skeletons, const GwStyle *style, GError **error)
{
    slots->zoom = style->zoom;
    for (int i = 0; i < MIN(style->count, MAX_HELD_REFERENCES); i++) {
        guint slot = slots->skeletons->len;
        if (!add_slot(slots, skeletons, style->characters[i], false, error))
            return false;
        if (slots->skeletons->len == slot)
            continue;
        slots->is_held[slot] = true;
        memcpy(slots->given[slot], &style->references[i * GW_FIELD_SIZE],
               sizeof slots->given[slot]);
    }
    return true;
}

static bool make_up_the_number(GwSlots *slots, GwSkeletons *skeletons, GError **error)
{
    for (const char *letter = KEY_LETTERS SPARE_LETTERS; *letter != '\0'; letter++)
        if (!add_slot(slots, skeletons, *letter, false, error))
            return false;
    return true;
}

static bool want_missing(GwSlots *slots, GwSkeletons *skeletons, const GwGlyphSet *set,
                         GError **error)
{
    g_autoptr(GArray) asked = gw_characters_parse(set->characters);
    g_autoptr(GString) order = g_string_new(KEY_LETTERS SPARE_LETTERS);
    for (guint i = 0; i < asked->len; i++)
        g_string_append_unichar(order, g_array_index(asked, gunichar, i));
    for (const char *c = order->str; *c != '\0' && slots->skeletons->len < GW_SLOTS;
         c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (g_unichar_isalnum(character) &&
            gw_glyph_array_find(set->glyphs, character) == nullptr &&
            !add_slot(slots, skeletons, character, true, error))
            return false;
    }
    return true;
}

GwSlots *gw_slots_new_for_key_letters(const GwGlyphSet *set, guint32 seed, GError **error)
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GwSlots) slots = slots_new();
    if (set->glyphs->len > 0) {
        g_autoptr(GwStyle) style = gw_style_new(set->glyphs, 0, 'H', seed, skeletons, error);
        if (style == nullptr || !hold(slots, skeletons, style, error))
            return nullptr;
    }
    if (!want_missing(slots, skeletons, set, error) || !make_up_the_number(slots, skeletons, error))
        return nullptr;
    return g_steal_pointer(&slots);
}

void gw_slots_start_from(GwSlots *slots, const GPtrArray *letters)
{
    for (int slot = 0; slot < GW_SLOTS; slot++) {
        const GwGlyph *skeleton = slots->skeletons->pdata[slot];
        const GwGlyph *letter = gw_glyph_array_find(letters, skeleton->character);
        if (!slots->is_held[slot])
            gw_draw_field(letter != nullptr ? letter : skeleton, slots->zoom, slots->given[slot]);
    }
}

/* A lone speck is no letter, nor is ink that fills the frame. */
static bool is_letter(const GwOutline *outline, const GwRaster *skeleton)
{
    GwBox box = gw_outline_bounds(outline);
    return outline->len > 0 &&
           gw_box_longer_side(box) >=
               MIN_SIZE * gw_box_longer_side(gw_raster_ink_bounds(skeleton)) &&
           MIN(gw_box_width(box), gw_box_height(box)) < GW_FIELD_SIDE - 2;
}

GPtrArray *gw_slots_trace(GwSlots *slots, const float *fields, GwProportions proportions)
{
    GPtrArray *letters = gw_glyph_array_new();
    for (int slot = 0; slot < GW_SLOTS; slot++) {
        if (!slots->is_wanted[slot])
            continue;
        const GwGlyph *skeleton = slots->skeletons->pdata[slot];
        g_autofree float *values =
            g_memdup2(&fields[slot * GW_FIELD_SIZE], GW_FIELD_SIZE * sizeof(float));
        GwRaster field = {GW_FIELD_SIDE, GW_FIELD_SIDE, values};
        gw_field_reweigh(&field, proportions);
        GwRaster plain = {GW_FIELD_SIDE, GW_FIELD_SIDE, slots->skeleton_fields[slot]};
        g_autoptr(GwOutline) outline = gw_trace_sample(&field, &plain);
        if (!is_letter(outline, &plain))
            continue;
        gw_outline_place(outline, gw_placement_invert(gw_field_placement(skeleton, slots->zoom)));
        g_ptr_array_add(letters, gw_glyph_new(skeleton->character, GW_ORIGIN_GENERATED,
                                              g_steal_pointer(&outline), skeleton->advance));
        gw_glyph_reproportion(letters->pdata[letters->len - 1], proportions);
    }
    return letters;
}
