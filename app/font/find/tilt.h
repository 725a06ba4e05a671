/* Finds how far a page's writing is from level. */
#pragma once

#include "page.h"

/* In radians anticlockwise, by the letters' heads and feet if it @has_rows, or else by ruled lines.
 * Exactly zero unless the evidence is clear. Clutter has no say. */
float gw_find_tilt(const GwPage *page, bool has_rows);
