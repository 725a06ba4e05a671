#include "tile.h"

#include "character.h"
#include "miniature.h"
#include "state.h"

constexpr int BADGE_SIZE = 12;
constexpr int BADGE_MARGIN = 5;
constexpr float CAPTION_OPACITY = 0.8F;
constexpr float LOWER_BADGE_OPACITY = 0.55F;

struct _GwTile {
    GtkWidget parent_instance;
    gunichar character;
    GwGlyph *glyph;

    bool is_stale;
    GwMiniatureFormat format;
    GdkTexture *picture; /* nullptr if there is no ink */
    PangoLayout *caption;
};

G_DEFINE_FINAL_TYPE(GwTile, gw_tile, GTK_TYPE_WIDGET)

/* Each badge keeps to one place, so that it can be told by that too. */
static const struct {
    GwState state;
    float x, y;
} badges[] = {
    {GW_STATE_OWN, 0, 1},    {GW_STATE_COMPOSED, 0, 1}, {GW_STATE_REFERENCE, 1, 1},
    {GW_STATE_LOCKED, 0, 0}, {GW_STATE_DOUBTFUL, 1, 0}, {GW_STATE_WAITING, 0.5F, 0.4F},
};

gunichar gw_tile_get_character(GwTile *self)
{
    return self->character;
}

static void set_class(GwTile *self, const char *name, GwState state)
{
    if (gw_state_holds(state, self->glyph))
        gtk_widget_add_css_class(GTK_WIDGET(self), name);
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), name);
}

void gw_tile_show(GwTile *self, gunichar character, GwGlyph *glyph)
{
    if (character == self->character && glyph == self->glyph)
        return;
    if (character != self->character) {
        g_clear_object(&self->picture);
        g_clear_object(&self->caption);
    }
    self->character = character;
    g_clear_pointer(&self->glyph, gw_glyph_unref);
    self->glyph = glyph != nullptr ? gw_glyph_ref(glyph) : nullptr;
    self->is_stale = true;
    set_class(self, "own", GW_STATE_OWN);
    set_class(self, "doubtful", GW_STATE_DOUBTFUL);
    set_class(self, "waiting", GW_STATE_WAITING);
    g_autofree char *description = gw_state_describe(character, glyph);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                   -1);
    if (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_PRELIGHT)
        gtk_widget_trigger_tooltip_query(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void gw_tile_set_selected(GwTile *self, bool is_selected)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (((gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_SELECTED) != 0) == is_selected)
        return;
    if (is_selected)
        gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_SELECTED, false);
    else
        gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_SELECTED);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                                -1);
}

static GwMiniatureFormat wanted_format(GtkWidget *widget)
{
    GwMiniatureFormat format = {gtk_widget_get_width(widget),
                                gtk_widget_get_height(widget) - GW_CAPTION_HEIGHT,
                                gtk_widget_get_scale_factor(widget)};
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &format.colour);
    return format;
}

bool gw_tile_is_stale(GwTile *self)
{
    GwMiniatureFormat wanted = wanted_format(GTK_WIDGET(self));
    return self->is_stale || wanted.width != self->format.width ||
           wanted.height != self->format.height || wanted.scale != self->format.scale ||
           !gdk_rgba_equal(&wanted.colour, &self->format.colour);
}

void gw_tile_make_stale(GwTile *self)
{
    self->is_stale = true;
}

void gw_tile_paint(GwTile *self, const GwAdjuster *adjuster)
{
    self->is_stale = false;
    self->format = wanted_format(GTK_WIDGET(self));
    g_clear_object(&self->picture);
    g_autoptr(GwGlyph) glyph =
        self->glyph != nullptr ? gw_adjuster_apply(adjuster, self->glyph) : nullptr;
    if (glyph != nullptr && glyph->outline->len > 0)
        self->picture = gw_miniature_new(glyph, &self->format);
    if (self->caption == nullptr) {
        self->caption = gtk_widget_create_pango_layout(GTK_WIDGET(self),
                                                       gw_character_text(self->character).text);
        /* Finds and loads its font now, while the grid is counting the time. */
        pango_layout_get_size(self->caption, nullptr, nullptr);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void append_caption(GwTile *self, GtkSnapshot *snapshot, const GdkRGBA *colour)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int width = 0, baseline = PANGO_PIXELS(pango_layout_get_baseline(self->caption));
    pango_layout_get_pixel_size(self->caption, &width, nullptr);
    int x = (gtk_widget_get_width(widget) - width) / 2;
    int y = gtk_widget_get_height(widget) - BADGE_MARGIN - 1 - baseline;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(x, y));
    gtk_snapshot_append_layout(snapshot, self->caption, colour);
    gtk_snapshot_restore(snapshot);
}

static void append_badge(GtkWidget *widget, GtkSnapshot *snapshot, gsize index,
                         const GdkRGBA *colour)
{
    g_autoptr(GtkIconPaintable) icon =
        gtk_icon_theme_lookup_icon(gtk_icon_theme_get_for_display(gtk_widget_get_display(widget)),
                                   gw_state_get_icon(badges[index].state), nullptr, BADGE_SIZE,
                                   gtk_widget_get_scale_factor(widget), GTK_TEXT_DIR_LTR, 0);
    float room_x = (float) (gtk_widget_get_width(widget) - BADGE_SIZE - 2 * BADGE_MARGIN);
    float room_y = (float) (gtk_widget_get_height(widget) - BADGE_SIZE - 2 * BADGE_MARGIN);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(BADGE_MARGIN + roundf(badges[index].x * room_x),
                                                BADGE_MARGIN + roundf(badges[index].y * room_y)));
    gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), snapshot, BADGE_SIZE,
                                             BADGE_SIZE,
                                             (GdkRGBA[]){*colour, *colour, *colour, *colour}, 4);
    gtk_snapshot_restore(snapshot);
}

static void gw_tile_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GwTile *self = GW_TILE(widget);
    if (self->caption == nullptr)
        return;
    GwMiniatureFormat format = wanted_format(widget);
    if (self->picture != nullptr)
        gtk_snapshot_append_texture(snapshot, self->picture,
                                    &GRAPHENE_RECT_INIT(0, 0, format.width, format.height));
    GdkRGBA caption = format.colour, dimmed = format.colour;
    caption.alpha *= CAPTION_OPACITY;
    dimmed.alpha *= LOWER_BADGE_OPACITY;
    append_caption(self, snapshot, &caption);
    for (gsize i = 0; i < G_N_ELEMENTS(badges); i++)
        if (gw_state_holds(badges[i].state, self->glyph))
            append_badge(widget, snapshot, i, badges[i].y == 0 ? &format.colour : &dimmed);
}

static gboolean gw_tile_query_tooltip(GtkWidget *widget, int, int, gboolean, GtkTooltip *tooltip)
{
    GwTile *self = GW_TILE(widget);
    g_autofree char *description = gw_state_describe(self->character, self->glyph);
    gtk_tooltip_set_text(tooltip, description);
    return true;
}

static void gw_tile_finalize(GObject *object)
{
    GwTile *self = GW_TILE(object);
    g_clear_pointer(&self->glyph, gw_glyph_unref);
    g_clear_object(&self->picture);
    g_clear_object(&self->caption);
    G_OBJECT_CLASS(gw_tile_parent_class)->finalize(object);
}

static void gw_tile_class_init(GwTileClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_tile_finalize;
    widget->snapshot = gw_tile_snapshot;
    widget->query_tooltip = gw_tile_query_tooltip;
    gtk_widget_class_set_css_name(widget, "tile");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void gw_tile_init(GwTile *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), true);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), true);
}
