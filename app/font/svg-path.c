#include "svg-path.h"

#include "glyph.h"

#include <string.h>

/* By GwVerb. */
static const char commands[] = "MLQC";

/* A Han font has ten million numbers, which printf would take seconds over. */
static void append_number(GString *path, float number)
{
    long sixteenths = lroundf(number * 16);
    char text[32], *end = text + sizeof text, *digit = end;
    int places = 4;
    long rest = labs(sixteenths) * (10000 / 16);
    for (; places > 0 && rest % 10 == 0; places--)
        rest /= 10;
    for (int place = 0; place <= places || rest > 0; place++, rest /= 10) {
        if (place == places && places > 0)
            *--digit = '.';
        *--digit = (char) ('0' + rest % 10);
    }
    if (sixteenths < 0)
        *--digit = '-';
    *--digit = ' ';
    g_string_append_len(path, digit, end - digit);
}

static void append_point(GString *path, GwPoint point)
{
    append_number(path, point.x);
    append_number(path, point.y);
}

char *gw_outline_to_path(const GwOutline *outline)
{
    GString *path = g_string_new(nullptr);
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        g_string_append_c(path, commands[segment->verb]);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            append_point(path, segment->controls[control]);
        append_point(path, segment->end);
    }
    return g_string_free(path, false);
}

/* Likewise strtod, which would be most of the time that it takes to open such a font. */
static bool read_number(const char **text, float *number)
{
    const char *c = *text;
    while (*c == ' ')
        c++;
    bool is_negative = *c == '-';
    c += is_negative;
    double digits = 0, divisor = 1;
    const char *first = c;
    for (; *c >= '0' && *c <= '9'; c++)
        digits = digits * 10 + (*c - '0');
    if (c == first)
        return false;
    if (*c == '.')
        for (c++; *c >= '0' && *c <= '9'; c++, divisor *= 10)
            digits = digits * 10 + (*c - '0');
    *text = c;
    *number = (float) (MIN(digits / divisor, GW_MAX_COORDINATE) * (is_negative ? -1 : 1));
    return digits / divisor <= GW_MAX_COORDINATE;
}

static bool read_point(const char **text, GwPoint *point)
{
    return read_number(text, &point->x) && read_number(text, &point->y);
}

GwOutline *gw_outline_from_path(const char *path)
{
    g_autoptr(GwOutline) outline = gw_outline_new();
    while (*path != '\0') {
        const char *command = strchr(commands, *path++);
        if (command == nullptr || (outline->len == 0 && command != commands))
            return nullptr;
        GwSegment segment = {(GwVerb) (command - commands)};
        for (int control = 0; control < (int) segment.verb - 1; control++)
            if (!read_point(&path, &segment.controls[control]))
                return nullptr;
        if (!read_point(&path, &segment.end))
            return nullptr;
        gw_outline_add(outline, segment);
    }
    return g_steal_pointer(&outline);
}
