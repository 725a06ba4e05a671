/* Signs that a letter which was found is not just that letter. */
#pragma once

#include "align.h"

/* Whether a part of the ink of @match looks more like @pattern than all of it, and leaves enough
 * for another letter. */
bool gw_match_holds_more(const GArray *atoms, GwMatch match, const GwPattern *pattern);

/* Whether two letters were cut from each other where no clear neck showed the way. */
bool gw_matches_were_hewn(const GArray *atoms, GwMatch left, GwMatch right);
