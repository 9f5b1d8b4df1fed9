/* Asks for a bowler's new name, says so if that would merge two bowlers, and shows the renaming's
 * progress. The signal "renamed" (const char *name) comes just before it closes on success. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library.h"

#define PF_TYPE_RENAME_DIALOG (pf_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PfRenameDialog, pf_rename_dialog, PF, RENAME_DIALOG, AdwWindow)

/* Shows the dialog over the window of @owner, and returns it, unowned. @library is loaded. */
PfRenameDialog *
pf_rename_dialog_show (GtkWidget *owner, PfLibrary *library, const PfBowler *bowler);
