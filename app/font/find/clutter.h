/* Sets aside all on a page that is not writing. */
#pragma once

#include "page.h"

/* Marks what lies around the paper, such as a desk. Returns whether there was any. */
bool gw_mark_surroundings(GwPage *page);

/* Marks specks and ghosts. Unless it @keeps_lines, it first erases rules and boxes, and marks the
 * surroundings and a form's printed matter. Returns whether that made a difference. */
bool gw_clean_page(GwPage *page, bool keeps_lines);
