/* The shown game as a scoresheet. It grows with its room, and when it has to scroll it keeps the
 * cursor in view. It reads left to right in every locale, and announces each change. */

#pragma once

#include <gtk/gtk.h>

#include "model/library/pf-library.h"
#include "model/match/pf-match-model.h"

#define PF_TYPE_SHEET_VIEW (pf_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (PfSheetView, pf_sheet_view, PF, SHEET_VIEW, GtkWidget)

/* Call once. Without @controls there are no buttons and no menus. */
void pf_sheet_view_set_model (PfSheetView *self,
                              PfMatchModel *model,
                              PfLibrary *library,
                              gboolean controls);

GtkWidget *pf_sheet_view_get_line (PfSheetView *self, guint line);
