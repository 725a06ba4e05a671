#include "proof-paint.h"

constexpr int HANDLE_TEXT_SIZE = 12;
constexpr int MIN_LABEL_SIZE = 9;

/* Parts of an em. */
constexpr float BOX_HEIGHT = 0.8F;
constexpr float BOX_INSET = 0.05F;
constexpr float BOX_RADIUS = 0.08F;
constexpr float LABEL_SIZE = 0.4F;

static GdkRGBA get_colour(GtkWidget *widget, const char *name, float opacity)
{
    GdkRGBA colour;
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    if (name == nullptr || !gtk_style_context_lookup_color(style, name, &colour))
        gtk_style_context_get_color(style, &colour);
    colour.alpha *= opacity;
    return colour;
}

static void fill(GtkSnapshot *snapshot, graphene_rect_t box, float radius, GdkRGBA colour)
{
    GskRoundedRect shape;
    gtk_snapshot_push_rounded_clip(snapshot, gsk_rounded_rect_init_from_rect(&shape, &box, radius));
    gtk_snapshot_append_color(snapshot, &colour, &box);
    gtk_snapshot_pop(snapshot);
}

static void put_centred(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t box,
                        const char *text, float size, GdkRGBA colour)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_size_new_absolute((int) size * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    graphene_point_t centre;
    graphene_rect_get_center(&box, &centre);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(roundf(centre.x - (float) width / 2),
                                                          roundf(centre.y - (float) height / 2)));
    gtk_snapshot_append_layout(snapshot, layout, &colour);
    gtk_snapshot_restore(snapshot);
}

void gw_paint_absent(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t place, float size,
                     gunichar character, bool is_missing)
{
    graphene_rect_inset(&place, BOX_INSET * size, (place.size.height - BOX_HEIGHT * size) / 2);
    fill(snapshot, place, BOX_RADIUS * size,
         is_missing ? get_colour(widget, "warning_bg_color", 0.4F)
                    : get_colour(widget, nullptr, 0.1F));
    char label[8] = {};
    g_unichar_to_utf8(character, label);
    if (LABEL_SIZE * size >= MIN_LABEL_SIZE)
        put_centred(widget, snapshot, place, label, LABEL_SIZE * size,
                    get_colour(widget, nullptr, 0.7F));
}

void gw_paint_highlight(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t place)
{
    fill(snapshot, place, 6, get_colour(widget, "accent_bg_color", 0.16F));
}

char *gw_format_signed(int value)
{
    return g_strdup_printf("%s%d", value < 0 ? "−" : value > 0 ? "+" : "", ABS(value));
}

void gw_paint_handle(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t place, int value,
                     bool is_edited)
{
    float radius = place.size.height / 2;
    fill(snapshot, place, radius, get_colour(widget, "window_bg_color", 1));
    fill(snapshot, place, radius, get_colour(widget, "accent_bg_color", is_edited ? 1 : 0.25F));
    g_autofree char *number = gw_format_signed(value);
    g_autofree char *text = g_strdup_printf("‹  %s  ›", number);
    put_centred(widget, snapshot, place, text, HANDLE_TEXT_SIZE,
                get_colour(widget, is_edited ? "accent_fg_color" : "window_fg_color", 1));
}
