/* The pieces of a prompt. All text is UTF-8. Any thread. */
#pragma once

#include <glib.h>

/* The longest that the name of an impression is, as in "large x height". */
constexpr int GW_MAX_IMPRESSION_WORDS = 4;

typedef enum {
    GW_WORD_QUALIFIER = 1 << 0, /* belongs to the next word: "very" */
    GW_WORD_NEGATION = 1 << 1,  /* "not" */
    GW_WORD_SKIPPED = 1 << 2,   /* may stand between a negation and its word: "too" */
    GW_WORD_LINK = 1 << 3,      /* may lead up to a negation: "but" */
    GW_WORD_CHOICE = 1 << 4,    /* carries a negation on: "or" */
    GW_WORD_FILLER = 1 << 5,    /* "the" */
} GwWordRoles;

/* Whether @character ends a term. */
bool gw_character_is_separator(gunichar character);

/* What lies between separators, as typed but for the spaces around it. None is empty. */
GStrv gw_split_terms(const char *text);

/* The runs of letters, digits, marks and inner apostrophes, after NFKC and case folding. */
GStrv gw_split_words(const char *text);

/* Those words between single spaces: the form in which two spellings are compared. */
char *gw_fold_words(const char *text);

/* Zero for a folded @word that may describe a font by itself. */
GwWordRoles gw_word_get_roles(const char *word);
