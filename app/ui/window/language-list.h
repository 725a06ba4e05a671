/* The languages whose letters can be drawn, by the names that the iso-codes package gives them. */
#pragma once

#include <glib.h>

typedef struct {
    char *tag;   /* for gw_language_append() */
    char *title; /* in the user's language; only the tag, if iso-codes is not installed */
} GwLanguage;

/* A new array of GwLanguage, in the order of their titles. */
GArray *gw_list_languages();
