#include "canvas-private.h"

#include "character.h"

#include <glib/gi18n.h>

constexpr int EM_SQUARE_TOP = 880;
constexpr int GHOST_PIXELS = 256;

/* In pixels. On a small canvas, nodes and handles would hide the outline. */
constexpr double NODE_RADIUS = 2.0;
constexpr double LARGE_NODE_RADIUS = 3.0;
constexpr int LEAST_HEIGHT_FOR_HANDLES = 480;
constexpr int GRIP_WIDTH = 7;
constexpr int GRIP_HEIGHT = 22;
constexpr int TEXT_MARGIN = 5;

typedef struct {
    GwCanvas *canvas;
    cairo_t *cr;
    int width, height;
    GwView view;
    const GwGlyph *glyph;
    GwToolSettings settings;
    GdkRGBA ink, accent, paper;
} Painter;

static void use_colour(const Painter *painter, const GdkRGBA *colour, double opacity)
{
    cairo_set_source_rgba(painter->cr, colour->red, colour->green, colour->blue,
                          colour->alpha * opacity);
}

static void enter_units(const Painter *painter)
{
    cairo_translate(painter->cr, painter->view.x, painter->view.y);
    cairo_scale(painter->cr, painter->view.scale, -painter->view.scale);
}

/* The middle of a pixel, where a line is sharp. */
static double column_of(const Painter *painter, float x)
{
    return floorf(gw_view_to_pixels(painter->view, (GwPoint){x, 0}).x) + 0.5;
}

static int measure_text(const Painter *painter, const char *text)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(painter->canvas), text);
    int width;
    pango_layout_get_pixel_size(layout, &width, nullptr);
    return width;
}

/* With its bottom at @y. An @alignment of 0 starts it at @x, and one of 1 ends it there. */
static void write_text(const Painter *painter, const char *text, double x, double y,
                       double alignment)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(painter->canvas), text);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(painter->cr, round(x - width * alignment), round(y - height));
    pango_cairo_show_layout(painter->cr, layout);
    cairo_new_path(painter->cr);
}

static void paint_line(const Painter *painter, float height, const char *name, double opacity)
{
    double y = floorf(gw_view_to_pixels(painter->view, (GwPoint){0, height}).y);
    use_colour(painter, &painter->ink, opacity);
    cairo_rectangle(painter->cr, 0, y, painter->width, 1);
    cairo_fill(painter->cr);
    use_colour(painter, &painter->ink, 0.6);
    write_text(painter, name, TEXT_MARGIN, y, 0);
}

static void paint_lines(const Painter *painter)
{
    GwFontLines lines = gw_easel_get_lines(painter->canvas->easel);
    paint_line(painter, 0, _("Baseline"), 0.45);
    if (gw_character_is_full_width(painter->glyph->character)) {
        paint_line(painter, EM_SQUARE_TOP, "", 0.2);
        paint_line(painter, EM_SQUARE_TOP - GW_UNITS_PER_EM, "", 0.2);
        return;
    }
    paint_line(painter, GW_CAP_HEIGHT, _("Cap height"), 0.2);
    /* A font of capitals has neither, and two names in one place could not be read. */
    if (lines.x_height > 0 && lines.x_height < GW_CAP_HEIGHT - 60)
        paint_line(painter, lines.x_height, _("x-height"), 0.2);
    if (lines.descender < -60)
        paint_line(painter, lines.descender, _("Descender"), 0.2);
}

static void paint_margins(const Painter *painter)
{
    double left = column_of(painter, 0), right = column_of(painter, painter->glyph->advance);
    use_colour(painter, &painter->ink, 0.05);
    cairo_rectangle(painter->cr, 0, 0, fmax(left, 0), painter->height);
    cairo_rectangle(painter->cr, right, 0, fmax(painter->width - right, 0), painter->height);
    cairo_fill(painter->cr);
}

/* The character in the system's font, on the same baseline and in the middle of the advance. */
static void paint_ghost(const Painter *painter)
{
    GwCharacterText text = gw_character_text(painter->glyph->character);
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(painter->canvas), text.text);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, GHOST_PIXELS * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    int width;
    pango_layout_get_pixel_size(layout, &width, nullptr);

    double scale = painter->view.scale * GW_UNITS_PER_EM / GHOST_PIXELS;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, column_of(painter, painter->glyph->advance / 2), painter->view.y);
    cairo_scale(painter->cr, scale, scale);
    cairo_move_to(painter->cr, -width / 2.0,
                  -pango_units_to_double(pango_layout_get_baseline(layout)));
    pango_cairo_layout_path(painter->cr, layout);
    use_colour(painter, &painter->accent, 0.35);
    cairo_fill(painter->cr);
    cairo_restore(painter->cr);
}

static void paint_stroke(cairo_t *cr, const GwBrushStroke *stroke)
{
    cairo_set_operator(cr, stroke->erases ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
    cairo_set_line_width(cr, 2 * stroke->radius);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_move_to(cr, stroke->points[0].x, stroke->points[0].y);
    for (guint i = 0; i < stroke->n_points; i++)
        cairo_line_to(cr, stroke->points[i].x, stroke->points[i].y);
    cairo_stroke(cr);
}

/* In a group, so that the eraser takes only ink, and strokes do not darken where they overlap. */
static void paint_ink(const Painter *painter)
{
    cairo_t *cr = painter->cr;
    const GPtrArray *strokes = gw_easel_get_strokes(painter->canvas->easel);
    cairo_push_group(cr);
    enter_units(painter);
    cairo_set_source_rgb(cr, painter->ink.red, painter->ink.green, painter->ink.blue);
    gw_outline_draw(painter->glyph->outline, cr);
    cairo_fill(cr);
    for (guint i = 0; i < strokes->len; i++)
        paint_stroke(cr, strokes->pdata[i]);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, painter->ink.alpha * (painter->settings.shows_ghost ? 0.6 : 1));
}

static void add_dot(const Painter *painter, GwPoint point, double radius)
{
    GwPoint centre = gw_view_to_pixels(painter->view, point);
    cairo_new_sub_path(painter->cr);
    cairo_arc(painter->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void add_handle(const Painter *painter, GwPoint node, GwPoint control)
{
    GwPoint from = gw_view_to_pixels(painter->view, node),
            to = gw_view_to_pixels(painter->view, control);
    cairo_move_to(painter->cr, from.x, from.y);
    cairo_line_to(painter->cr, to.x, to.y);
    add_dot(painter, control, 1);
}

static void paint_nodes(const Painter *painter)
{
    const GwOutline *outline = painter->glyph->outline;
    bool is_large = painter->height >= LEAST_HEIGHT_FOR_HANDLES;
    for (guint i = 1; is_large && i < outline->len; i++) {
        const GwSegment *segment = gw_outline_segment(outline, i);
        if (segment->verb >= GW_QUAD) {
            add_handle(painter, segment[-1].end, segment->controls[0]);
            add_handle(painter, segment->end, segment->controls[segment->verb == GW_CUBIC]);
        }
    }
    use_colour(painter, &painter->accent, 0.7);
    cairo_stroke(painter->cr);

    for (guint i = 0; i < outline->len; i++)
        if (gw_outline_segment(outline, i)->verb != GW_MOVE)
            add_dot(painter, gw_outline_segment(outline, i)->end,
                    is_large ? LARGE_NODE_RADIUS : NODE_RADIUS);
    use_colour(painter, &painter->paper, 1);
    cairo_fill_preserve(painter->cr);
    use_colour(painter, &painter->accent, 1);
    cairo_stroke(painter->cr);
}

static void paint_bearing(const Painter *painter, GwGrip grip, float at, float value)
{
    cairo_t *cr = painter->cr;
    bool can_move = painter->settings.tool == GW_TOOL_SPACE &&
                    (grip == GW_GRIP_RIGHT || painter->glyph->outline->len > 0);
    bool is_lit = painter->canvas->hovered == grip || painter->canvas->held == grip;
    double x = column_of(painter, at), thickness = is_lit ? 3 : 1;
    use_colour(painter, can_move ? &painter->accent : &painter->ink, can_move ? 1 : 0.3);
    cairo_rectangle(cr, x - thickness / 2, 0, thickness, painter->height);
    cairo_fill(cr);
    if (!can_move)
        return;
    cairo_save(cr);
    cairo_set_line_width(cr, GRIP_WIDTH);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cr, x, TEXT_MARGIN + GRIP_WIDTH / 2.0);
    cairo_rel_line_to(cr, 0, GRIP_HEIGHT - GRIP_WIDTH);
    cairo_stroke(cr);
    cairo_restore(cr);

    g_autofree char *text = g_strdup_printf("%d", (int) value);
    bool is_left = grip == GW_GRIP_LEFT;
    write_text(painter, text, x + (is_left ? -GRIP_WIDTH : GRIP_WIDTH), GRIP_HEIGHT + 1, is_left);
}

static void paint_metrics(const Painter *painter)
{
    const GwGlyph *glyph = painter->glyph;
    GwSides sides = gw_measure_sides(glyph);
    paint_bearing(painter, GW_GRIP_LEFT, 0, sides.left);
    paint_bearing(painter, GW_GRIP_RIGHT, glyph->advance, sides.right);

    /* Translators: the width of a glyph with its side bearings. It has little room. */
    g_autofree char *named = g_strdup_printf(_("Advance %.0f"), glyph->advance);
    g_autofree char *bare = g_strdup_printf("%.0f", glyph->advance);
    double room = glyph->advance * painter->view.scale - 2 * GRIP_WIDTH;
    const char *text = measure_text(painter, named) < room ? named : bare;
    use_colour(painter, &painter->ink, 0.6);
    if (measure_text(painter, text) < room)
        write_text(painter, text, column_of(painter, glyph->advance / 2), GRIP_HEIGHT + 1, 0.5);
}

/* Two rings, so that it shows on ink and on paper. */
static void paint_brush(const Painter *painter)
{
    for (int ring = 0; ring < 2; ring++) {
        add_dot(painter, painter->canvas->brush,
                painter->settings.radius * painter->view.scale + ring);
        use_colour(painter, ring == 0 ? &painter->ink : &painter->paper, 1);
        cairo_stroke(painter->cr);
    }
}

void gw_canvas_paint(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer)
{
    GwCanvas *self = GW_CANVAS(area);
    const GwGlyph *glyph = gw_easel_get_glyph(self->easel);
    if (glyph == nullptr)
        return;
    Painter painter = {self,
                       cr,
                       width,
                       height,
                       gw_canvas_get_view(self),
                       glyph,
                       gw_easel_get_settings(self->easel)};
    GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(self));
    gtk_style_context_get_color(style, &painter.ink);
    gtk_style_context_lookup_color(style, "accent_color", &painter.accent);
    gtk_style_context_lookup_color(style, "view_bg_color", &painter.paper);
    cairo_set_line_width(cr, 1);

    paint_margins(&painter);
    paint_lines(&painter);
    if (painter.settings.shows_ghost)
        paint_ghost(&painter);
    paint_ink(&painter);
    paint_metrics(&painter);
    if (painter.settings.shows_nodes && gw_easel_get_strokes(self->easel)->len == 0)
        paint_nodes(&painter);
    if (painter.settings.tool != GW_TOOL_SPACE && self->shows_brush)
        paint_brush(&painter);
}
