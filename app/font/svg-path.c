#include "svg-path.h"

#include "glyph.h"

#include <string.h>

/* By GwVerb. */
static const char commands[] = "MLQC";

static void append_point(GString *path, GwPoint point)
{
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[sizeof x];
    g_string_append_printf(path, " %s %s", g_ascii_dtostr(x, sizeof x, roundf(point.x * 16) / 16),
                           g_ascii_dtostr(y, sizeof y, roundf(point.y * 16) / 16));
}

char *gw_outline_to_path(const GwOutline *outline)
{
    GString *path = g_string_new(NULL);
    for (guint i = 0; i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        g_string_append_c(path, commands[segment->verb]);
        for (int control = 0; control < (int) segment->verb - 1; control++)
            append_point(path, segment->controls[control]);
        append_point(path, segment->end);
    }
    return g_string_free(path, FALSE);
}

static gboolean read_number(const char **text, float *number)
{
    char *end = NULL;
    *number = (float) g_ascii_strtod(*text, &end);
    gboolean found = end != *text;
    *text = end;
    return found && fabsf(*number) <= GW_MAX_COORDINATE;
}

static gboolean read_point(const char **text, GwPoint *point)
{
    return read_number(text, &point->x) && read_number(text, &point->y);
}

GwOutline *gw_outline_from_path(const char *path)
{
    g_autoptr(GwOutline) outline = gw_outline_new();
    while (*path != '\0') {
        const char *command = strchr(commands, *path++);
        if (command == NULL || (outline->len == 0 && command != commands))
            return NULL;
        GwSegment segment = {(GwVerb) (command - commands)};
        for (int control = 0; control < (int) segment.verb - 1; control++)
            if (!read_point(&path, &segment.controls[control]))
                return NULL;
        if (!read_point(&path, &segment.end))
            return NULL;
        gw_outline_add(outline, segment);
    }
    return g_steal_pointer(&outline);
}
