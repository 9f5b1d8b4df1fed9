/* One bowler's row of the sheet: name, frames, pin buttons and total. */

#pragma once

#include <gtk/gtk.h>

#include "core/pf-result.h"
#include "model/match/pf-match-model.h"

#define PF_TYPE_LINE_VIEW (pf_line_view_get_type ())
G_DECLARE_FINAL_TYPE (PfLineView, pf_line_view, PF, LINE_VIEW, GtkWidget)

/* @model must outlive the view. Without @controls it has no buttons and no menu. */
GtkWidget *pf_line_view_new (PfMatchModel *model, guint line, gboolean controls);

/* @result is that of the shown game, and @series that over the match. */
void pf_line_view_update (PfLineView *self, const PfResult *result, const PfResult *series);

GtkWidget *pf_line_view_get_frame (PfLineView *self, guint frame);
