/* One file in the history: a match with its buttons, or why it cannot be read. It uses the actions
 * win.open-match, win.print-match, history.delete and history.restore, with the file's path. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library-item.h"

#define PF_TYPE_HISTORY_ROW (pf_history_row_get_type ())
G_DECLARE_FINAL_TYPE (PfHistoryRow, pf_history_row, PF, HISTORY_ROW, GtkListBoxRow)

GtkWidget *pf_history_row_new (PfLibraryItem *entry);
