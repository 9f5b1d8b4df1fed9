/* Prints a sheet through the system's dialog, and remembers what was chosen there. */

#pragma once

#include <gtk/gtk.h>

#include "render/paper/pf-paper.h"

#define PF_TYPE_PRINT_OPERATION (pf_print_operation_get_type ())
G_DECLARE_FINAL_TYPE (PfPrintOperation, pf_print_operation, PF, PRINT_OPERATION, GtkPrintOperation)

/* Prints the sheet of @paper, laid out afresh for the printer's paper. Free with g_object_unref().
 */
GtkPrintOperation *pf_print_operation_new (PfPaper *paper, GSettings *settings);

/* Why printing failed, once it is done, or NULL. */
const GError *pf_print_operation_get_problem (PfPrintOperation *self);
