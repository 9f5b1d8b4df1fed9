/* Prints a sheet through the system's dialog, says how that went, and remembers the printer. */

#pragma once

#include <gtk/gtk.h>

#include "render/paper/pf-paper.h"

/* @printed is FALSE if the user cancelled or only previewed, or if printing failed. */
typedef void (*PfPrintEndedFunc) (GtkWindow *preview, gboolean printed);

/* Prints the sheet of @paper, laid out afresh for the printer's paper, and keeps its own
 * references. A failure is shown over @preview, and a printer that took the job is named in the
 * window under it. Then @ended is called once, unless @preview has gone. */
void pf_print_operation_run (PfPaper *paper,
                             GSettings *settings,
                             GtkWindow *preview,
                             PfPrintEndedFunc ended);
