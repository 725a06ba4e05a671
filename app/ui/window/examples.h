/* References for the first screen's examples, made from installed fonts. Blocking; any thread. */
#pragma once

#include "source.h"

#define GW_EXAMPLE_KEYWORDS "warm, rounded, 1970s"
#define GW_EXAMPLE_LANGUAGE "uk"
#define GW_EXAMPLE_SAMPLE "Good morning, доброго ранку"

typedef GwSource *(*GwExampleFunc)(GError **error);

/* A picture of a word, as a logo might be. */
GwSource *gw_example_draw_wordmark(GError **error);

/* A font that lacks the example's language; or, if none is installed, the Latin of one that has it.
 */
GwSource *gw_example_find_font(GError **error);
