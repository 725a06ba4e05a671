/* The proof at several sizes. */
#pragma once

#include "desk.h"

#define GW_TYPE_PROOF_VIEW (gw_proof_view_get_type())
G_DECLARE_FINAL_TYPE(GwProofView, gw_proof_view, GW, PROOF_VIEW, GtkBox)

GtkWidget *gw_proof_view_new(GwDesk *desk);
