/* Shares out the ink of a page among the boxes of a layout. */
#pragma once

#include "layout.h"
#include "page.h"

constexpr int GW_OWNER_NONE = 0;
constexpr guint16 GW_OWNER_OTHER = G_MAXUINT16;

/* A new plane like the page's marks. Ink has one more than the index of its box, or GW_OWNER_OTHER
 * if no box takes it. */
guint16 *gw_claim_ink(const GwPage *page, const GwLayout *layout);
