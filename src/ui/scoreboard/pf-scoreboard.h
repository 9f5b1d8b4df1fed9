/* The open match on a whole screen, for a television or for a laptop seen from the lane. The
 * scoring keys work in it, and the screen does not blank during a game. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library.h"
#include "model/library/pf-session.h"

#define PF_TYPE_SCOREBOARD (pf_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (PfScoreboard, pf_scoreboard, PF, SCOREBOARD, AdwApplicationWindow)

/* Shows a new scoreboard on the monitor last chosen, or else on one that @main_window is not on. It
 * follows @session from match to match. Returns it, unowned. */
GtkWindow *pf_scoreboard_present (GtkWindow *main_window,
                                  PfSession *session,
                                  PfLibrary *library,
                                  GSettings *settings);
