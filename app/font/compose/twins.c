#include "twins.h"

#include "diacritics.h"
#include "shape.h"

/* How far a capital may pass the baseline and the cap height before it counts as a swash. */
constexpr float MAX_OVERSHOOT = 70.0f;
constexpr float MAX_FOOT_SWING = 60.0f;

/* These hold in roman and italic alike. Cyrillic К, к, У and Ф only resemble K, k, Y and Φ, and
 * и, п and т look like u, n and m in some italics alone. */
static const char *const groups[] = {
    "A\u0391\u0410", "B\u0392\u0412", "C\u0421",       "E\u0395\u0415", "H\u0397\u041d",
    "J\u0408",       "K\u039a",       "M\u039c\u041c", "N\u039d",       "O\u039f\u041e",
    "P\u03a1\u0420", "Q\u051a",       "S\u0405",       "T\u03a4\u0422", "W\u051c",
    "X\u03a7\u0425", "Y\u03a5\u04ae", "Z\u0396",       "a\u0430",       "c\u0441",
    "e\u0435",       "i\u0456",       "j\u0458",       "o\u03bf\u043e", "p\u0440",
    "q\u051b",       "s\u0455",       "w\u051d",       "x\u0445",       "y\u0443",
    "Æ\u04d4",       "æ\u04d5",       "Ə\u04d8",       "ə\u04d9",       "\u00d0\u0110",
    "\u0393\u0413",  "\u03a0\u041f",  "\u00b5\u03bc",  " \u00a0",       "I\u0399\u0406\u04c0",
    "-\u2010\u2011", "’\u02bc",
};

const char *gw_twins_list(gunichar character)
{
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
        if (gw_is_among(character, groups[i]))
            return groups[i];
    return "";
}

/* A printed I, T or Y stands on its stem, where a cursive one swings off to the side. */
static bool stands_on_stem(const GwGlyph *capital)
{
    g_autoptr(GwShape) shape = gw_shape_new(capital->outline, 0);
    float step = GW_CAP_HEIGHT / 6.0f;
    float upper = gw_shape_middle(shape, 2.3f * step, 2.3f * step);
    float lower = gw_shape_middle(shape, 1.3f * step, 1.3f * step);
    return fabsf(gw_shape_middle(shape, 0, 0.6f * step) - (2 * lower - upper)) < MAX_FOOT_SWING;
}

bool gw_twin_is_plain(const GwGlyph *glyph)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    bool descends = box.bottom < -MAX_OVERSHOOT;
    if (gw_is_among(glyph->character, "y\u0443"))
        return descends;
    if (!g_unichar_isupper(glyph->character))
        return true;
    if (gw_is_among(glyph->character, "ITY\u0406\u0422") && !stands_on_stem(glyph))
        return false;
    return box.top < GW_CAP_HEIGHT + MAX_OVERSHOOT &&
           (!descends || gw_is_among(glyph->character, "JQ\u0408\u051a"));
}
