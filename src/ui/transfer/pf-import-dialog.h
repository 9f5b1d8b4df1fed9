/* The preview of an import: what was understood, what is wrong, and the questions that the files
 * leave open. Nothing is written until the user presses Import. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library.h"

#define PF_TYPE_IMPORT_DIALOG (pf_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PfImportDialog, pf_import_dialog, PF, IMPORT_DIALOG, AdwWindow)

/* Reads @paths, files or folders, in a dialog over the window of @owner. */
void pf_import_dialog_show (GtkWidget *owner, PfLibrary *library, const char *const *paths);

/* The same for cells or typed games that were pasted. */
void pf_import_dialog_show_text (GtkWidget *owner, PfLibrary *library, const char *text);
