/* One file in the history: a match with its buttons, or why it cannot be read. It uses the actions
 * win.open-match, win.print-match, history.delete and history.restore, with the file's path. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-entry.h"

#define PF_TYPE_ENTRY_ROW (pf_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (PfEntryRow, pf_entry_row, PF, ENTRY_ROW, GtkListBoxRow)

GtkWidget *pf_entry_row_new (PfEntry *entry);
