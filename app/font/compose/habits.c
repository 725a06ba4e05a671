#include "habits.h"

#include "pieces.h"
#include "shape.h"
#include "spacing.h"

constexpr float USUAL_GAP = 68.0f;
constexpr float USUAL_CAPITAL_GAP = 45.0f;
constexpr float USUAL_BITE = 12.0f;
constexpr float MAX_BITE = 35.0f;
constexpr float BITE_SHARE = 0.6f; /* of the stroke that is bitten */

/* Small letters this tall are capitals. */
constexpr float MAX_X_HEIGHT = 640.0f;

/* The least believable gap between @line and the marks that the designer put on @hosts. */
static float measure_gap(GwStock *stock, const char *hosts, float line, float otherwise)
{
    float least = INFINITY;
    for (const char *c = hosts; *c != '\0'; c = g_utf8_next_char(c)) {
        const GwGlyph *host = gw_stock_find_own(stock, g_utf8_get_char(c));
        if (host == nullptr)
            continue;
        g_autoptr(GwOutline) mark = g_unichar_isalpha(host->character)
                                        ? gw_lift_mark(host->outline, GW_ACUTE)
                                        : g_array_ref(host->outline);
        float gap = mark != nullptr ? gw_outline_bounds(mark).bottom - line : INFINITY;
        if (gap > 0 && gap <= GW_MAX_MARK_GAP)
            least = MIN(least, gap);
    }
    return isfinite(least) ? MAX(least, GW_MIN_MARK_GAP) : otherwise;
}

static float measure_bite(GwStock *stock)
{
    float thinnest = INFINITY;
    for (const char *c = "ceosCEOS"; *c != '\0'; c++) {
        const GwGlyph *glyph = gw_stock_find(stock, *c);
        if (glyph == nullptr)
            continue;
        g_autoptr(GwShape) shape = gw_shape_new(glyph->outline, 0);
        GwSpan stroke = gw_shape_lowest_stroke(shape, gw_box_centre(shape->box).x);
        thinnest = fminf(thinnest, fabsf(stroke.end - stroke.start));
    }
    return isfinite(thinnest) ? MIN(BITE_SHARE * thinnest, MAX_BITE) : USUAL_BITE;
}

static float measure_anchor_rise(GwStock *stock, GwAnchorKind kind, float line)
{
    for (const char *c = "nzaeoиеα"; *c != '\0'; c = g_utf8_next_char(c)) {
        const GwGlyph *glyph = gw_stock_find_own(stock, g_utf8_get_char(c));
        if (glyph != nullptr && glyph->anchors[kind].is_set)
            return glyph->anchors[kind].at.y - line;
    }
    return 0;
}

GwHabits gw_habits_measure(const GPtrArray *glyphs, GwStock *stock)
{
    GwSpacing spacing = gw_spacing_measure(glyphs);
    GwHabits habits = {spacing.slant, spacing.x_height, spacing.fixed_advance,
                       .bite = measure_bite(stock)};
    float capital_gap = measure_gap(stock, "ÉÁÈÊŠČЙЁ", GW_CAP_HEIGHT, USUAL_CAPITAL_GAP);
    float gap = habits.x_height > MAX_X_HEIGHT ? capital_gap : USUAL_GAP;
    gap = measure_gap(stock, "´`\u0301", habits.x_height, gap);
    habits.gap = measure_gap(stock, "éáèêščй", habits.x_height, gap);
    habits.capital_drop = MAX(habits.gap - capital_gap, 0);
    habits.anchor_rise[GW_ANCHOR_TOP] = measure_anchor_rise(stock, GW_ANCHOR_TOP, habits.x_height);
    habits.anchor_rise[GW_ANCHOR_BOTTOM] = measure_anchor_rise(stock, GW_ANCHOR_BOTTOM, 0);
    return habits;
}
