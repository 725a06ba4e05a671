/* Puts a letter that was traced from an exported page back where it stood on that page. */
#pragma once

#include "framing.h"

/* A new glyph if @letter is on such a page, and else nullptr. Its advance is zero where the page
 * was made for another character. */
GwGlyph *gw_exported_page_restore(const GwTracedLetter *letter);
