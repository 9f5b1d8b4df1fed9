/* The "match." actions, and their shortcuts. Those that concern one line take its number in the
 * game that has the keys. The correction panel has a few more of its own. */

#pragma once

#include <gtk/gtk.h>

#include "model/library/pf-library.h"
#include "model/match/pf-match-model.h"

/* Gives @view the actions. It takes the focus when one is used, and owns their dialogs. */
void pf_match_actions_attach (GtkWidget *view, PfMatchModel *model, PfLibrary *library);
