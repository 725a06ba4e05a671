/* An excerpt of the exported font, loaded as any other program would load the file. Its Pango font
 * map holds nothing else, so no letter can come from another font. */
#pragma once

#include "excerpt.h"

#include <pango/pango.h>

/* Counted. Any thread may make one, and then hands it to the main thread. */
typedef struct GwProofFont GwProofFont;

typedef struct {
    GwGlyphSet *set;
    char *text;
    char *spare; /* more characters to include, as they may soon be typed */
    GwFontStyle style;
    bool is_drawing; /* what the set asks for and lacks is on its way */
} GwProofOrder;

/* From the best to the worst. */
typedef enum {
    GW_LETTER_PRESENT,
    GW_LETTER_NOT_ORDERED,
    GW_LETTER_AWAITED,
    GW_LETTER_MISSING,
} GwLetterState;

/* Blocking. */
GwProofFont *gw_proof_font_new(GwExcerpter *excerpter, const GwProofOrder *order, GError **error);
GwProofFont *gw_proof_font_ref(GwProofFont *font);
void gw_proof_font_unref(GwProofFont *font);

/* Keep a reference to @font for as long as @context is used. */
void gw_proof_font_install(GwProofFont *font, PangoContext *context);

bool gw_proof_font_has(const GwProofFont *font, gunichar character);

/* Of one letter with any marks on it. */
GwLetterState gw_proof_font_get_state(const GwProofFont *font, const char *letter);

/* A new array of the distinct gunichar of the ordered text that are in @state. */
GArray *gw_proof_font_list(const GwProofFont *font, GwLetterState state);

/* In the units of the font file. */
int gw_proof_font_get_kerning(const GwProofFont *font, gunichar first, gunichar second);
int gw_proof_font_get_units_per_em(const GwProofFont *font);

/* From the units of edits to those of the font file. */
float gw_proof_font_get_scale(const GwProofFont *font);
