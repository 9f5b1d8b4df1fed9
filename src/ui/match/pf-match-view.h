/* The open match: the sheet, and all that is around it.
 *
 * Properties: "narrow", for half a laptop's width; and "game", the one that is shown. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library.h"
#include "ui/match/pf-keys.h"

#define PF_TYPE_MATCH_VIEW (pf_match_view_get_type ())
G_DECLARE_FINAL_TYPE (PfMatchView, pf_match_view, PF, MATCH_VIEW, AdwBin)

GtkWidget *pf_match_view_new (PfMatchModel *model, PfLibrary *library, GSettings *settings);

PfMatchModel *pf_match_view_get_model (PfMatchView *self);
PfLibrary *pf_match_view_get_library (PfMatchView *self);

/* Returns whether it has used @key. */
gboolean pf_match_view_handle_key (PfMatchView *self, const PfKey *key);
