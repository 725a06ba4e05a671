/* Parts rows of writing where a tail touches a letter below it. */
#pragma once

#include "page.h"

/* Cuts the pieces that reach through several rows of smaller ones. If there were any, it returns
 * true and the page has new pieces, none of which is marked as clutter. */
bool gw_cut_bridges(GwPage *page);
