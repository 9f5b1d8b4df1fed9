/* The panel at the frame that is being corrected: what the frame was, the buttons for its box, the
 * pin deck, and the repairs. */

#pragma once

#include "model/match/pf-match-model.h"
#include "ui/pf-keys.h"

#define PF_TYPE_CORRECTION_PANEL (pf_correction_panel_get_type ())
G_DECLARE_FINAL_TYPE (PfCorrectionPanel, pf_correction_panel, PF, CORRECTION_PANEL, GtkBox)

/* @model must outlive the panel. */
GtkWidget *pf_correction_panel_new (PfMatchModel *model);

/* Shows the model's correction, arranged for a sheet of @width, or hides if there is none. */
void pf_correction_panel_update (PfCorrectionPanel *self, int width);

/* Takes Tab, which stays in the panel, and the keys of its deck. Returns whether it used @key. */
gboolean pf_correction_panel_handle_key (PfCorrectionPanel *self, const PfKey *key);
