/* The shown game as a scoresheet. It grows with its room, and when it has to scroll it keeps the
 * cursor in view. It reads left to right in every locale. */

#pragma once

#include <gtk/gtk.h>

#include "model/pf-match-model.h"

#define PF_TYPE_SHEET (pf_sheet_get_type ())
G_DECLARE_FINAL_TYPE (PfSheet, pf_sheet, PF, SHEET, GtkWidget)

/* Call once. Without @controls there are no buttons and no menus. */
void pf_sheet_set_model (PfSheet *self, PfMatchModel *model, gboolean controls);

GtkWidget *pf_sheet_get_line (PfSheet *self, guint line);
