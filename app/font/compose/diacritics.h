/* What Unicode and typographic custom say about letters and their marks. */
#pragma once

#include "glyph.h"

constexpr gunichar GW_GRAVE = 0x300;
constexpr gunichar GW_ACUTE = 0x301;
constexpr gunichar GW_CIRCUMFLEX = 0x302;
constexpr gunichar GW_DOT_ABOVE = 0x307;
constexpr gunichar GW_DIAERESIS = 0x308;
constexpr gunichar GW_HOOK_ABOVE = 0x309;
constexpr gunichar GW_DOUBLE_ACUTE = 0x30b;
constexpr gunichar GW_CARON = 0x30c;
constexpr gunichar GW_TURNED_COMMA = 0x312;
constexpr gunichar GW_HORN = 0x31b;
constexpr gunichar GW_COMMA_BELOW = 0x326;
constexpr gunichar GW_CEDILLA = 0x327;
constexpr gunichar GW_OGONEK = 0x328;

typedef enum {
    GW_SEAT_ANCHOR,
    GW_SEAT_SHOULDER,   /* beside a circumflex: ế */
    GW_SEAT_BEFORE,     /* Ά */
    GW_SEAT_APOSTROPHE, /* ď */
    GW_SEAT_MIDDLE,     /* ŀ */
    GW_SEAT_HORN,       /* ơ */
} GwSeat;

/* A letter is its base, which may be accented in turn, and one mark. */
typedef struct {
    gunichar base, mark;
    GwSeat seat;
} GwAccenting;

/* false for all that cannot be built so. The parts are those that are seen, which are not always
 * Unicode's: í has a dotless base, and ķ a comma. */
bool gw_accenting_find(gunichar letter, GwAccenting *accenting);

/* A Latin, Greek or Cyrillic letter. */
bool gw_character_takes_marks(gunichar character);

/* One of the combining marks that those scripts share. */
bool gw_character_is_accent(gunichar character);

/* The anchor that @mark is attached to, or GW_N_ANCHORS. */
GwAnchorKind gw_mark_anchor_kind(gunichar mark);

/* The character that shows @mark on its own, and the reverse; zero if there is none. */
gunichar gw_mark_to_spacing(gunichar mark);
gunichar gw_mark_from_spacing(gunichar accent);

/* The letters, in UTF-8, that are likeliest to show @mark well, the best first. */
const char *gw_mark_list_hosts(gunichar mark);

/* Whether the UTF-8 @list has @character. */
static inline bool gw_is_among(gunichar character, const char *list)
{
    return g_utf8_strchr(list, -1, character) != nullptr;
}
