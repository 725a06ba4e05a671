/* An entry in which each finished term becomes a chip.
 * Signals: "typed" when its text changes, "terms-changed" when its chips do, and "submitted". */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_CHIP_ENTRY (gw_chip_entry_get_type())
G_DECLARE_FINAL_TYPE(GwChipEntry, gw_chip_entry, GW, CHIP_ENTRY, GtkBox)

/* @label names it for screen readers. Both strings must last. */
void gw_chip_entry_describe(GwChipEntry *self, const char *label, const char *placeholder);

/* The chips between commas, as a new string. */
char *gw_chip_entry_join_terms(GwChipEntry *self);
void gw_chip_entry_set_terms(GwChipEntry *self, const char *text);

/* Whether it has neither chips nor text. */
bool gw_chip_entry_is_empty(GwChipEntry *self);

/* Makes a chip of what is still being typed. */
void gw_chip_entry_finish_term(GwChipEntry *self);

/* The folded words that complete what is typed. */
void gw_chip_entry_set_known_words(GwChipEntry *self, GPtrArray *words);

/* Marks the chips that hold one of the null-terminated, folded @words, and no others. */
void gw_chip_entry_mark_words(GwChipEntry *self, const char *const *words);
