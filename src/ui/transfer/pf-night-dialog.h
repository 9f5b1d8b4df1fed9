/* Types up a night from the alley's printout or an old sheet, without starting a live match. */

#pragma once

#include "model/library/pf-library.h"
#include "ui/dialogs/pf-form-dialog.h"

#define PF_TYPE_NIGHT_DIALOG (pf_night_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PfNightDialog, pf_night_dialog, PF, NIGHT_DIALOG, PfFormDialog)

/* Opens over the window of @owner, and adds the match to @library. */
void pf_night_dialog_present (GtkWidget *owner, PfLibrary *library);
