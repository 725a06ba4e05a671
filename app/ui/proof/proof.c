#include "proof.h"

/* In font units: room for ascenders and descenders, and for ink that overhangs either end. */
constexpr double SHOWN_HEIGHT = 1450.0;
constexpr double SIDE_MARGIN = 250.0;

struct _GwProof {
    GtkDrawingArea parent_instance;
    GPtrArray *glyphs;
    double alignment;
};

G_DEFINE_FINAL_TYPE(GwProof, gw_proof, GTK_TYPE_DRAWING_AREA)

void gw_paint_glyph(GtkWidget *widget, cairo_t *cr, const GwGlyph *glyph, GwPoint origin,
                    double scale)
{
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    cairo_save(cr);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, scale, -scale);
    gw_outline_draw(glyph->outline, cr);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer)
{
    GwProof *self = GW_PROOF(area);
    double length = 2 * SIDE_MARGIN;
    for (guint i = 0; i < self->glyphs->len; i++)
        length += ((GwGlyph *) self->glyphs->pdata[i])->advance;
    double scale = MIN(height / SHOWN_HEIGHT, width / length);
    GwPoint pen = {(float) ((width - length * scale) * self->alignment + SIDE_MARGIN * scale),
                   (float) round((height + GW_CAP_HEIGHT * scale) / 2)};
    for (guint i = 0; i < self->glyphs->len; i++) {
        const GwGlyph *glyph = self->glyphs->pdata[i];
        gw_paint_glyph(GTK_WIDGET(area), cr, glyph, pen, scale);
        pen.x += glyph->advance * (float) scale;
    }
}

void gw_proof_set_glyphs(GwProof *self, const GPtrArray *glyphs)
{
    g_ptr_array_set_size(self->glyphs, 0);
    if (glyphs != nullptr)
        gw_glyph_array_extend(self->glyphs, glyphs);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void gw_proof_set_alignment(GwProof *self, double alignment)
{
    self->alignment = alignment;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void gw_proof_finalize(GObject *object)
{
    g_ptr_array_unref(GW_PROOF(object)->glyphs);
    G_OBJECT_CLASS(gw_proof_parent_class)->finalize(object);
}

static void gw_proof_class_init(GwProofClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_proof_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void gw_proof_init(GwProof *self)
{
    self->glyphs = gw_glyph_array_new();
    self->alignment = 0.5;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, nullptr, nullptr);
}
