#include "compare-view.h"

struct _GwCompareView {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(GwCompareView, gw_compare_view, GTK_TYPE_BOX)

GtkWidget *gw_compare_view_new(GwDesk *desk)
{
    return g_object_new(GW_TYPE_COMPARE_VIEW, NULL);
}

static void gw_compare_view_class_init(GwCompareViewClass *class)
{
}

static void gw_compare_view_init(GwCompareView *self)
{
}
