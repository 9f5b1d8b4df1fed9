/* The main window: the scoresheet or the start of a match, the history, and the bowlers. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library.h"
#include "model/library/pf-session.h"

#define PF_TYPE_WINDOW (pf_window_get_type ())
G_DECLARE_FINAL_TYPE (PfWindow, pf_window, PF, WINDOW, AdwApplicationWindow)

PfWindow *pf_window_new (GtkApplication *application,
                         PfSession *session,
                         PfLibrary *library,
                         GSettings *settings);

/* Opens one match file. Several files, or a spreadsheet, are offered for import. */
void pf_window_open (PfWindow *self, const char *const *paths);
