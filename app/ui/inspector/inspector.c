#include "inspector.h"

struct _GwInspector {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(GwInspector, gw_inspector, GTK_TYPE_BOX)

GtkWidget *gw_inspector_new(GwDesk *desk)
{
    return g_object_new(GW_TYPE_INSPECTOR, NULL);
}

static void gw_inspector_class_init(GwInspectorClass *class)
{
}

static void gw_inspector_init(GwInspector *self)
{
}
