/* One match in the preview of an import: when and where, each bowler's scores, and whether the
 * library has it. */

#pragma once

#include <gtk/gtk.h>

#include "store/table/pf-import.h"

GtkWidget *pf_arrival_row_new (const PfArrival *arrival);
