#include "recipe.h"

#include "pieces.h"
#include "twins.h"

/* No ascender or descender is as short as this. */
constexpr float MIN_EXTENDER = 70.0f;

/* The designer's drawing goes before the model's, which always has the printed form. */
static gunichar find_twin(GwStock *stock, gunichar character, bool makes_do)
{
    gunichar drawn = 0, cursive = 0;
    for (const char *c = gw_twins_list(character); *c != '\0'; c = g_utf8_next_char(c)) {
        gunichar twin = g_utf8_get_char(c);
        const GwGlyph *own = gw_stock_find_own(stock, twin), *any = gw_stock_find(stock, twin);
        if (own != nullptr && gw_twin_is_plain(own))
            return twin;
        if (own != nullptr && makes_do)
            cursive = twin;
        if (drawn == 0 && any != nullptr && any->origin == GW_ORIGIN_GENERATED)
            drawn = twin;
    }
    return drawn != 0 ? drawn : cursive;
}

static bool can_lift(GwStock *stock, gunichar host, gunichar mark)
{
    const GwGlyph *glyph = gw_stock_find_own(stock, host);
    g_autoptr(GwOutline) lifted = glyph != nullptr ? gw_lift_mark(glyph->outline, mark) : nullptr;
    return lifted != nullptr;
}

/* A mark in use says more than a spacing accent, which may be an overline or a quote. But capitals
 * often have flatter ones. */
static GwRecipe choose_for_mark(GwStock *stock, gunichar mark, bool makes_do)
{
    gunichar spacing = gw_mark_to_spacing(mark), merged = 0;
    bool has_spacing = spacing != 0 && gw_stock_find_own(stock, spacing) != nullptr;
    for (const char *c = gw_mark_list_hosts(mark); *c != '\0'; c = g_utf8_next_char(c)) {
        gunichar host = g_utf8_get_char(c);
        if (has_spacing && g_unichar_isupper(host))
            break;
        if (can_lift(stock, host, mark))
            return (GwRecipe){GW_METHOD_LIFT, host};
        if (merged == 0 && gw_stock_find_own(stock, host) != nullptr)
            merged = host;
    }
    if (has_spacing)
        return (GwRecipe){GW_METHOD_ADOPT, spacing};
    if (mark == GW_DIAERESIS && gw_stock_find_own(stock, 'i') != nullptr &&
        (makes_do || can_lift(stock, 'i', mark)))
        return (GwRecipe){GW_METHOD_PAIR_DOTS, 'i'};
    if (mark == GW_TURNED_COMMA)
        return (GwRecipe){GW_METHOD_TURN, GW_COMMA_BELOW};
    return makes_do && merged != 0 ? (GwRecipe){GW_METHOD_LIFT, merged} : (GwRecipe){};
}

static GwBox find_own_bounds(GwStock *stock, gunichar character)
{
    const GwGlyph *glyph = gw_stock_find_own(stock, character);
    return glyph != nullptr ? gw_outline_bounds(glyph->outline) : GW_EMPTY_BOX;
}

/* Capitals that stand in for small letters, at whatever size, are accented as capitals. */
static GwRecipe choose_for_accented(GwStock *stock, GwAccenting accenting)
{
    GwRecipe recipe = {GW_METHOD_ACCENT, accenting.base, accenting.mark, accenting.seat};
    if (gw_stock_find_own(stock, accenting.base) == nullptr)
        return recipe;
    if (accenting.mark == GW_TURNED_COMMA && find_own_bounds(stock, 'g').bottom > -MIN_EXTENDER)
        recipe.mark = GW_COMMA_BELOW;
    if (accenting.seat == GW_SEAT_APOSTROPHE && gw_is_among(accenting.base, "dt") &&
        fabsf(find_own_bounds(stock, 'd').top - find_own_bounds(stock, 'a').top) < MIN_EXTENDER)
        return (GwRecipe){GW_METHOD_ACCENT, accenting.base, GW_CARON};
    return recipe;
}

GwRecipe gw_recipe_choose(GwStock *stock, gunichar character, bool makes_do)
{
    if (gw_character_is_full_width(character))
        return (GwRecipe){GW_METHOD_DRAW};
    /* Such as the ohm sign, and the Greek question mark. */
    gunichar same = 0, mark = 0;
    if (g_unichar_decompose(character, &same, &mark) && mark == 0)
        return (GwRecipe){GW_METHOD_SHARE, same};
    if (gw_character_is_accent(character))
        return choose_for_mark(stock, character, makes_do);
    if (gw_is_among(character, "ıȷ"))
        return (GwRecipe){GW_METHOD_UNDOT, gw_is_among(character, "ı") ? 'i' : 'j'};
    if (gw_is_among(character, "łŁ"))
        return (GwRecipe){GW_METHOD_SLASH, g_unichar_isupper(character) ? 'L' : 'l', '-'};
    if (gw_is_among(character, "−"))
        return (GwRecipe){GW_METHOD_MINUS, '=', '+'};
    GwAccenting accenting;
    if (gw_accenting_find(character, &accenting))
        return choose_for_accented(stock, accenting);
    /* A font of plain ASCII should not need a combining grave for the sake of its backquote. */
    mark = character != '`' ? gw_mark_from_spacing(character) : 0;
    if (mark != 0)
        return (GwRecipe){GW_METHOD_SET_APART, mark};
    same = find_twin(stock, character, makes_do);
    return (GwRecipe){same != 0 ? GW_METHOD_SHARE : GW_METHOD_DRAW, same};
}
