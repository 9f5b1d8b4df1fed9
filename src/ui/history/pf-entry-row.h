/* One file in the history: a match with its buttons, or why it cannot be read. The buttons use
 * win.open-match, win.print-match, history.delete and history.restore, with the file's path. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-entry.h"

#define PF_TYPE_ENTRY_ROW (pf_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (PfEntryRow, pf_entry_row, PF, ENTRY_ROW, GtkBox)

GtkWidget *pf_entry_row_new (void);

/* Also names the row's parent, the item of the list, for a screen reader. */
void pf_entry_row_show (PfEntryRow *self, PfEntry *entry);
