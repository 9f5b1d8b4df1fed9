/* The line under the sheet: how the frame's sum comes about, or why a key was refused. Beside it
 * are the teams' totals or, while a box is selected, what can be done to it. */

#pragma once

#include <gtk/gtk.h>

#include "model/match/pf-match-model.h"

#define PF_TYPE_STATUS_BAR (pf_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (PfStatusBar, pf_status_bar, PF, STATUS_BAR, GtkBox)

/* @model must outlive the bar. If @narrow, the sentence gets a third line. */
void pf_status_bar_update (PfStatusBar *self, PfMatchModel *model, gboolean narrow);
