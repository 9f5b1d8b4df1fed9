/* The manual, from the pages of docs/ that are built into the program. */

#pragma once

#include <adwaita.h>

#define PF_TYPE_HELP_WINDOW (pf_help_window_get_type ())
G_DECLARE_FINAL_TYPE (PfHelpWindow, pf_help_window, PF, HELP_WINDOW, AdwWindow)

void pf_help_window_present (GtkWindow *parent);
