/* One line of the proof, above the grid. */
#pragma once

#include "desk.h"

#define GW_TYPE_PROOF_LINE (gw_proof_line_get_type())
G_DECLARE_FINAL_TYPE(GwProofLine, gw_proof_line, GW, PROOF_LINE, GtkWidget)

GtkWidget *gw_proof_line_new(GwDesk *desk);
