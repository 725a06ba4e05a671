#include "cell.h"

struct _GwCell {
    GObject parent_instance;
    gunichar character;
    GwGlyph *glyph;
};

G_DEFINE_FINAL_TYPE(GwCell, gw_cell, G_TYPE_OBJECT)

static guint changed_signal;

static void gw_cell_finalize(GObject *object)
{
    g_clear_pointer(&GW_CELL(object)->glyph, gw_glyph_unref);
    G_OBJECT_CLASS(gw_cell_parent_class)->finalize(object);
}

static void gw_cell_class_init(GwCellClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_cell_finalize;
    changed_signal = g_signal_new("changed", GW_TYPE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void gw_cell_init(GwCell *self)
{
}

GwCell *gw_cell_new(gunichar character)
{
    GwCell *self = g_object_new(GW_TYPE_CELL, NULL);
    self->character = character;
    return self;
}

gunichar gw_cell_get_character(GwCell *self)
{
    return self->character;
}

GwGlyph *gw_cell_get_glyph(GwCell *self)
{
    return self->glyph;
}

gboolean gw_cell_can_vary(GwCell *self)
{
    return self->glyph != NULL && self->glyph->origin == GW_ORIGIN_GENERATED &&
           self->glyph->outline->len > 0;
}

void gw_cell_set_glyph(GwCell *self, GwGlyph *glyph)
{
    g_clear_pointer(&self->glyph, gw_glyph_unref);
    self->glyph = gw_glyph_ref(glyph);
    g_signal_emit(self, changed_signal, 0);
}
