#include "adjust-panel.h"

struct _GwAdjustPanel {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(GwAdjustPanel, gw_adjust_panel, GTK_TYPE_BOX)

GtkWidget *gw_adjust_panel_new(GwDesk *desk)
{
    return g_object_new(GW_TYPE_ADJUST_PANEL, NULL);
}

static void gw_adjust_panel_class_init(GwAdjustPanelClass *class)
{
}

static void gw_adjust_panel_init(GwAdjustPanel *self)
{
}
