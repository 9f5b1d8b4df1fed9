/* What fills the room under a short sheet: the race so far, and how the bowler who is up stands
 * against their own average and best. */

#pragma once

#include <gtk/gtk.h>

#include "model/library/pf-library.h"
#include "model/match/pf-match-model.h"

#define PF_TYPE_PROGRESS_VIEW (pf_progress_view_get_type ())
G_DECLARE_FINAL_TYPE (PfProgressView, pf_progress_view, PF, PROGRESS_VIEW, GtkWidget)

GtkWidget *pf_progress_view_new (PfMatchModel *model, PfLibrary *library);
