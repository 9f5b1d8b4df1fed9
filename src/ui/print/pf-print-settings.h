/* The printer and its options as the user last chose them, kept in the print-settings key. */

#pragma once

#include <gtk/gtk.h>

#include "render/paper/pf-print-job.h"

/* What the system's dialog starts with for @sheet: the last printer, without the choices that
 * belong to one job. Free with g_object_unref(). */
GtkPrintSettings *
pf_print_settings_load (GSettings *settings, const PfPrintJob *sheet, GtkPageSetup *setup);

void pf_print_settings_save (GtkPrintSettings *chosen, GSettings *settings);
