/* Changes the rules of a match that has begun. */

#pragma once

#include "model/match/pf-match-model.h"
#include "ui/dialogs/pf-form-dialog.h"

#define PF_TYPE_RULES_DIALOG (pf_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PfRulesDialog, pf_rules_dialog, PF, RULES_DIALOG, PfFormDialog)

void pf_rules_dialog_present (GtkWidget *owner, PfMatchModel *model);
