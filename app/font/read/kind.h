/* What a file is, by its content. */
#pragma once

#include "drawing.h"
#include "pixels.h"

/* Enough of a file's start to tell its kind. */
constexpr int GW_KIND_EVIDENCE = 65536;

/* One that has neither function cannot be read. */
typedef struct {
    const char *name;
    GwDecodeFunc *decode;
    GwOpenFunc *open;
} GwPictureKind;

/* nullptr if @bytes are no picture that we know of. */
const GwPictureKind *gw_find_picture_kind(GBytes *bytes);

bool gw_bytes_are_svg(GBytes *bytes);

/* Whether @bytes start as a TrueType, OpenType or WOFF font does. */
bool gw_bytes_are_font(GBytes *bytes);

/* Checks the size that a WOFF font says it unpacks to. Other files pass. */
bool gw_check_unpacked_size(GBytes *bytes, GError **error);

/* Says why @bytes, which have no reader, cannot be used and what to do about it. */
void gw_explain_unreadable(GBytes *bytes, GError **error);
