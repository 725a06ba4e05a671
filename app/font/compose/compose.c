#include "compose.h"

#include "accent.h"
#include "anchors.h"
#include "bars.h"
#include "charset.h"
#include "pieces.h"
#include "recipe.h"

/* The dots of a diaeresis beside the dot of i: their size, and the white between them. */
constexpr float PAIRED_DOT_SCALE = 0.92f;
constexpr float PAIRED_DOT_GAP = 85.0f;

typedef struct {
    GPtrArray *glyphs;
    GwStock *stock;
    GwHabits habits;
} Workshop;

static GwOutline *lift(const Workshop *shop, const GwGlyph *host, gunichar mark)
{
    GwOutline *lifted = gw_lift_mark(host->outline, mark);
    float height = g_unichar_isupper(host->character) ? GW_CAP_HEIGHT : shop->habits.x_height;
    return lifted != nullptr ? lifted : gw_cut_off_mark(host->outline, mark, height);
}

static GwOutline *pair_dots(const Workshop *shop, const GwGlyph *i)
{
    g_autoptr(GwOutline) dot = lift(shop, i, GW_DOT_ABOVE);
    if (dot == nullptr)
        return nullptr;
    GwBox box = gw_outline_bounds(dot);
    gw_outline_place(dot, (GwPlacement){PAIRED_DOT_SCALE,
                                        gw_point_scale(gw_box_centre(box), 1 - PAIRED_DOT_SCALE)});
    GwOutline *pair = g_array_copy(dot);
    gw_add_piece(pair, dot, (GwPoint){PAIRED_DOT_SCALE * gw_box_width(box) + PAIRED_DOT_GAP, 0});
    return pair;
}

/* For the methods that give a glyph contours of its own. nullptr if @source has nothing to give. */
static GwOutline *derive_outline(const Workshop *shop, gunichar character, GwMethod method,
                                 const GwGlyph *source)
{
    if (method == GW_METHOD_UNDOT)
        return gw_remove_dot(source->outline, shop->habits.x_height);
    if (method == GW_METHOD_LIFT)
        return lift(shop, source, character);
    if (method == GW_METHOD_PAIR_DOTS)
        return pair_dots(shop, source);
    GwOutline *outline = g_array_copy(source->outline);
    if (method == GW_METHOD_TURN)
        gw_outline_place(outline, (GwPlacement){-1});
    return outline;
}

static bool wants_anchors(const GwGlyph *glyph)
{
    return glyph->outline->len > 0 &&
           (gw_character_is_accent(glyph->character) || gw_character_takes_marks(glyph->character));
}

static void set_anchors(const Workshop *shop, GwGlyph *glyph)
{
    if (gw_character_is_accent(glyph->character))
        gw_anchor_mark(&shop->habits, glyph);
    else
        gw_anchor_letter(&shop->habits, shop->stock, glyph);
}

static const GwGlyph *obtain(Workshop *shop, gunichar character);

/* For the methods that have a second part. */
static GwGlyph *combine(Workshop *shop, gunichar character, GwRecipe recipe, const GwGlyph *source)
{
    const GwGlyph *mark = obtain(shop, recipe.mark);
    if (mark == nullptr || mark->outline->len == 0)
        return nullptr;
    if (recipe.method == GW_METHOD_ACCENT)
        return gw_accent_letter(&shop->habits, character, source, mark, recipe.seat);
    if (recipe.method == GW_METHOD_MINUS)
        return gw_make_minus(&shop->habits, character, source, mark);
    GwGlyph *letter = gw_slash_letter(&shop->habits, character, source, mark);
    set_anchors(shop, letter);
    return letter;
}

static GwGlyph *make(Workshop *shop, gunichar character, GwRecipe recipe)
{
    const GwGlyph *source = recipe.method != GW_METHOD_DRAW ? obtain(shop, recipe.source) : nullptr;
    if (source == nullptr)
        return nullptr;
    if (recipe.method == GW_METHOD_SHARE)
        return gw_share_glyph(character, source);
    if (source->outline->len == 0)
        return nullptr;
    if (recipe.method == GW_METHOD_SET_APART)
        return gw_set_mark_apart(&shop->habits, character, source);
    if (recipe.mark != 0)
        return combine(shop, character, recipe, source);
    GwOutline *outline = derive_outline(shop, character, recipe.method, source);
    if (outline == nullptr)
        return nullptr;
    GwGlyph *glyph = gw_glyph_new(character, GW_ORIGIN_COMPOSED, outline, source->advance);
    set_anchors(shop, glyph);
    return glyph;
}

static bool stands_on_source(GwMethod method)
{
    return method == GW_METHOD_SHARE || method == GW_METHOD_ACCENT || method == GW_METHOD_UNDOT ||
           method == GW_METHOD_SLASH;
}

/* nullptr if it can be neither found nor made. */
static const GwGlyph *obtain(Workshop *shop, gunichar character)
{
    GwGlyph *glyph = gw_stock_find(shop->stock, character);
    if (glyph != nullptr)
        return glyph;
    GwRecipe recipe = gw_recipe_choose(shop->stock, character, true);
    glyph = make(shop, character, recipe);
    if (glyph != nullptr) {
        glyph->base = stands_on_source(recipe.method) ? recipe.source : 0;
        gw_stock_add(shop->stock, gw_glyph_ref(glyph));
        g_ptr_array_add(shop->glyphs, glyph);
    }
    return glyph;
}

void gw_compose(GPtrArray *glyphs, const char *characters)
{
    g_autoptr(GwStock) stock = gw_stock_new(glyphs);
    Workshop shop = {glyphs, stock, gw_habits_measure(glyphs, stock)};
    for (guint i = 0; i < glyphs->len; i++)
        if (wants_anchors(glyphs->pdata[i]))
            set_anchors(&shop, glyphs->pdata[i]);
    g_autoptr(GArray) asked = gw_characters_parse(characters);
    for (guint i = 0; i < asked->len; i++)
        obtain(&shop, g_array_index(asked, gunichar, i));
    gw_glyph_array_sort(glyphs);
}

GPtrArray *gw_compose_copy(const GPtrArray *glyphs, const char *characters)
{
    GPtrArray *all = gw_glyph_array_new();
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->origin != GW_ORIGIN_COMPOSED)
            g_ptr_array_add(all, wants_anchors(glyph) ? gw_glyph_copy(glyph) : gw_glyph_ref(glyph));
    }
    gw_glyph_array_sort(all);
    gw_compose(all, characters);
    return all;
}

/* Goes through the steps of obtain(), but stocks blanks in place of what is yet to come. */
static void plan(GwStock *stock, gunichar character, GArray *needs)
{
    if (character == 0 || gw_stock_find(stock, character) != nullptr)
        return;
    GwRecipe recipe = gw_recipe_choose(stock, character, false);
    plan(stock, recipe.source, needs);
    plan(stock, recipe.mark, needs);
    bool is_drawn = recipe.method == GW_METHOD_DRAW;
    if (is_drawn)
        g_array_append_val(needs, character);
    gw_stock_add(stock, gw_glyph_new(character, is_drawn ? GW_ORIGIN_GENERATED : GW_ORIGIN_COMPOSED,
                                     gw_outline_new(), 0));
}

GArray *gw_compose_list_needs(const GPtrArray *glyphs, const char *characters, guint *n_glyphs)
{
    g_autoptr(GwStock) stock = gw_stock_new(glyphs);
    g_autoptr(GArray) asked = gw_characters_parse(characters);
    GArray *needs = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0; i < asked->len; i++)
        plan(stock, g_array_index(asked, gunichar, i), needs);
    gw_characters_sort(needs);
    if (n_glyphs != nullptr)
        *n_glyphs = g_hash_table_size(stock);
    return needs;
}
