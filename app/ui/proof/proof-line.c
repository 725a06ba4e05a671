#include "proof-line.h"

struct _GwProofLine {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(GwProofLine, gw_proof_line, GTK_TYPE_BOX)

GtkWidget *gw_proof_line_new(GwDesk *desk)
{
    return g_object_new(GW_TYPE_PROOF_LINE, NULL);
}

static void gw_proof_line_class_init(GwProofLineClass *class)
{
}

static void gw_proof_line_init(GwProofLine *self)
{
}
