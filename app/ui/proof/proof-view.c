#include "proof-view.h"

struct _GwProofView {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(GwProofView, gw_proof_view, GTK_TYPE_BOX)

GtkWidget *gw_proof_view_new(GwDesk *desk)
{
    return g_object_new(GW_TYPE_PROOF_VIEW, NULL);
}

static void gw_proof_view_class_init(GwProofViewClass *class)
{
}

static void gw_proof_view_init(GwProofView *self)
{
}
