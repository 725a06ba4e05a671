/* The headings under which characters are shown: by script, and within Latin by kind. */
#pragma once

#include <glib.h>

/* In the order shown. The other scripts lie between GW_SECTION_FIRST_SCRIPT and GW_N_SECTIONS. */
typedef enum {
    GW_SECTION_CAPITALS,
    GW_SECTION_LOWER_CASE,
    GW_SECTION_FIGURES,
    GW_SECTION_PUNCTUATION,
    GW_SECTION_SYMBOLS,
    GW_SECTION_ACCENTED,
    GW_SECTION_OTHER_LATIN,
    GW_SECTION_ACCENTS,
    GW_SECTION_FIRST_SCRIPT,
    GW_N_SECTIONS = GW_SECTION_FIRST_SCRIPT + 13,
} GwSection;

GwSection gw_section_of(gunichar character);

/* Translated. */
const char *gw_section_get_title(GwSection section);

/* Whether @text begins words of the section's title or of another name for it, translated or not.
 */
bool gw_section_is_called(GwSection section, const char *text);
