/* Decides how each character is to be made, given the glyphs that there are. */
#pragma once

#include "diacritics.h"
#include "stock.h"

typedef enum {
    GW_METHOD_DRAW,      /* only the model can make it */
    GW_METHOD_SHARE,     /* Cyrillic А from A */
    GW_METHOD_ACCENT,    /* é from e and an acute */
    GW_METHOD_UNDOT,     /* ı from i */
    GW_METHOD_SET_APART, /* ´ from the combining acute */
    GW_METHOD_ADOPT,     /* the combining acute from the designer's ´ */
    GW_METHOD_LIFT,      /* the combining acute from the designer's é */
    GW_METHOD_PAIR_DOTS, /* the diaeresis from the designer's i */
    GW_METHOD_TURN,      /* the comma above ģ from the one below ķ */
    GW_METHOD_SLASH,     /* ł from l and the hyphen */
    GW_METHOD_MINUS,     /* − from = and + */
} GwMethod;

/* Its parts may have recipes in turn, but never lead back to it. */
typedef struct {
    GwMethod method;
    gunichar source;
    gunichar mark; /* the second part, for methods that have one */
    GwSeat seat;   /* for GW_METHOD_ACCENT */
} GwRecipe;

/* For a @character that @stock lacks. Emboldening may spoil a source after the model's work was
 * planned around it, so one that @makes_do takes a poor source rather than none. */
GwRecipe gw_recipe_choose(GwStock *stock, gunichar character, bool makes_do);
