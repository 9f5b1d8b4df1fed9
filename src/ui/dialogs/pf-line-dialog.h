/* Enters a bowler's whole game at once, as marks or only as a total. */

#pragma once

#include "model/match/pf-match-model.h"
#include "ui/dialogs/pf-form-dialog.h"

#define PF_TYPE_LINE_DIALOG (pf_line_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PfLineDialog, pf_line_dialog, PF, LINE_DIALOG, PfFormDialog)

/* It starts with the line as it is, or with the clipboard's text if @paste. */
void pf_line_dialog_present (GtkWidget *owner, PfMatchModel *model, guint line, gboolean paste);
