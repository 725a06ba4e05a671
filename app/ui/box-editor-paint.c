/* The marks lie on the designer's picture, so their colours do not follow the style. Dashes and
 * question marks say the same as the colours do. */
#include "box-editor-private.h"

/* In pixels. */
constexpr int TAG_PADDING = 4;
constexpr int TAG_RADIUS = 4;
constexpr double FULL_TAG_BOX = 56.0; /* smaller boxes get smaller tags */
constexpr int HANDLE = 7;
constexpr int KNOB_RADIUS = 6;

constexpr double LEAST_TAG_SHARE = 0.72;

typedef struct {
    GdkRGBA colour, text;
    double dash;
} Look;

static const GdkRGBA white = {1, 1, 1, 1}, halo = {1, 1, 1, 0.6f};
static const Look baseline = {{0.75f, 0.24f, 0.8f, 1}};
static const Look x_height = {{0.15f, 0.6f, 0.4f, 1}, .dash = 6};
static const Look labelled = {{0.11f, 0.44f, 0.85f, 1}, {1, 1, 1, 1}};
static const Look guessed = {{0.9f, 0.65f, 0.04f, 1}, {0, 0, 0, 0.9f}, 5};
static const Look blank = {{0.88f, 0.11f, 0.14f, 1}, {1, 1, 1, 1}, 5};
static const Look skipped = {{0.47f, 0.46f, 0.48f, 1}, {1, 1, 1, 1}, 2};

static const Look *look_of(const GwDraftBox *box)
{
    if (box->is_skipped)
        return &skipped;
    if (box->character == 0)
        return &blank;
    return box->is_guess ? &guessed : &labelled;
}

static cairo_rectangle_t place(GwPictureView *view, GwBox box)
{
    GwPoint from = gw_point_round(gw_picture_view_to_widget(view, (GwPoint){box.left, box.top}));
    GwPoint to = gw_point_round(gw_picture_view_to_widget(view, (GwPoint){box.right, box.bottom}));
    return (cairo_rectangle_t){from.x - 0.5, from.y - 0.5, to.x - from.x + 1, to.y - from.y + 1};
}

/* The halo sets it off from a dark picture. */
static void stroke(cairo_t *cr, const GdkRGBA *colour, double width, double dash)
{
    gdk_cairo_set_source_rgba(cr, &halo);
    cairo_set_line_width(cr, width + 1);
    cairo_stroke_preserve(cr);
    gdk_cairo_set_source_rgba(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, (double[]){dash, 3}, dash > 0 ? 2 : 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, nullptr, 0, 0);
}

static void paint_frame(cairo_t *cr, cairo_rectangle_t at, const Look *look, bool is_selected)
{
    GdkRGBA tint = look->colour;
    tint.alpha = is_selected || look == &skipped ? 0.25f : 0.06f;
    cairo_rectangle(cr, at.x, at.y, at.width, at.height);
    gdk_cairo_set_source_rgba(cr, &tint);
    cairo_fill_preserve(cr);
    stroke(cr, &look->colour, is_selected ? 3 : 1, look->dash);
}

static void paint_handles(cairo_t *cr, cairo_rectangle_t at, const Look *look)
{
    for (int corner = 0; corner < 4; corner++)
        cairo_rectangle(cr, at.x + at.width * (corner & 1) - HANDLE / 2.0 + 0.5,
                        at.y + at.height * (corner >> 1) - HANDLE / 2.0 + 0.5, HANDLE - 1,
                        HANDLE - 1);
    gdk_cairo_set_source_rgba(cr, &white);
    cairo_fill_preserve(cr);
    stroke(cr, &look->colour, 1, 0);
}

static void trace_tag(cairo_t *cr, cairo_rectangle_t tag)
{
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < 4; corner++) {
        double x = corner == 0 || corner == 3 ? tag.width - TAG_RADIUS : TAG_RADIUS;
        double y = corner < 2 ? tag.height - TAG_RADIUS : TAG_RADIUS;
        cairo_arc(cr, tag.x + x, tag.y + y, TAG_RADIUS, corner * G_PI_2, (corner + 1) * G_PI_2);
    }
}

static void paint_tag(cairo_t *cr, PangoLayout *text, cairo_rectangle_t at, const GwDraftBox *box)
{
    char label[8] = {};
    g_unichar_to_utf8(box->character, label);
    double share =
        box->is_selected ? 1 : CLAMP(MAX(at.width, at.height) / FULL_TAG_BOX, LEAST_TAG_SHARE, 1);
    g_autofree char *markup =
        g_markup_printf_escaped("<span size='%d%%'><b>%s</b>%s</span>", (int) (share * 100), label,
                                box->is_guess || box->character == 0 ? "?"
                                : box->is_chosen                     ? " ★"
                                                                     : "");
    pango_layout_set_markup(text, markup, -1);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(text, &width, &height);
    int tag_width = MAX(width + (int) (2 * TAG_PADDING * share * share), height);
    cairo_rectangle_t tag = {round(at.x + (at.width - tag_width) / 2), floor(at.y) - height - 2,
                             tag_width, height};
    trace_tag(cr, tag);
    gdk_cairo_set_source_rgba(cr, &look_of(box)->colour);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &look_of(box)->text);
    cairo_move_to(cr, tag.x + (tag.width - width) / 2, tag.y);
    pango_cairo_show_layout(cr, text);
    cairo_new_path(cr);
}

static void paint_line(cairo_t *cr, cairo_rectangle_t line, const Look *look, bool is_placed)
{
    double left = line.x - GW_BASELINE_OVERHANG, y = line.y + line.height;
    cairo_move_to(cr, left, y);
    cairo_rel_line_to(cr, line.width + 2 * GW_BASELINE_OVERHANG, 0);
    stroke(cr, &look->colour, 1, look->dash);
    cairo_arc(cr, left, y, KNOB_RADIUS, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba(cr, is_placed ? &look->colour : &white);
    cairo_fill_preserve(cr);
    stroke(cr, &look->colour, 2, 0);
}

static void paint_lines(GwBoxEditor *self, cairo_t *cr)
{
    g_autoptr(GArray) extents = gw_draft_measure_rows(self->draft, true);
    for (guint i = 0; i < extents->len; i++) {
        const GwLayoutRow *row = gw_layout_row(self->draft->now.layout, i);
        GwBox extent = g_array_index(extents, GwBox, i);
        if (extent.left > extent.right)
            continue;
        float top = row->baseline + gw_draft_get_x_height(self->draft, i);
        if (top > row->baseline)
            paint_line(cr, place(self->view, (GwBox){extent.left, top, extent.right, top}),
                       &x_height, row->x_height > 0);
        extent.bottom = extent.top = row->baseline;
        paint_line(cr, place(self->view, extent), &baseline, row->is_placed);
    }
}

static bool is_in_sight(cairo_rectangle_t at, int width, int height)
{
    return at.x < width && at.y < 2 * height && at.x + at.width > 0 && at.y + at.height > 0;
}

static void paint_boxes(GwBoxEditor *self, cairo_t *cr, bool selected, int width, int height)
{
    g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(GTK_WIDGET(self), nullptr);
    bool has_handles = selected && gw_draft_tally(self->draft).selected == 1;
    for (guint i = 0; i < self->draft->now.boxes->len; i++) {
        const GwDraftBox *box = gw_draft_box(self->draft, i);
        cairo_rectangle_t at = place(self->view, box->box);
        if (box->is_selected != selected || !is_in_sight(at, width, height))
            continue;
        paint_frame(cr, at, look_of(box), selected);
        if (!box->is_skipped)
            paint_tag(cr, text, at, box);
        if (has_handles)
            paint_handles(cr, at, look_of(box));
    }
}

void gw_box_editor_paint(GtkDrawingArea *, cairo_t *cr, int width, int height, gpointer editor)
{
    GwBoxEditor *self = editor;
    gw_picture_view_paint(self->view, cr);
    paint_lines(self, cr);
    paint_boxes(self, cr, false, width, height);
    paint_boxes(self, cr, true, width, height);
    if (self->is_dragging && self->grip.kind == GW_GRIP_PAPER)
        paint_frame(cr, place(self->view, gw_box_between(self->start, self->latest)), &labelled,
                    false);
}
