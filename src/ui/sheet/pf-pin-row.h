/* One bowler's pin buttons. */

#pragma once

#include <gtk/gtk.h>

#include "model/match/pf-match-model.h"

#define PF_TYPE_PIN_ROW (pf_pin_row_get_type ())
G_DECLARE_FINAL_TYPE (PfPinRow, pf_pin_row, PF, PIN_ROW, GtkWidget)

/* @model must outlive the row. */
GtkWidget *pf_pin_row_new (PfMatchModel *model, guint line);

void pf_pin_row_update (PfPinRow *self);
