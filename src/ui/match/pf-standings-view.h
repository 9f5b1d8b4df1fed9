/* The places in the shown game, among teams and over the series. */

#pragma once

#include <adwaita.h>

#include "core/pf-match.h"

#define PF_TYPE_STANDINGS_VIEW (pf_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (PfStandingsView, pf_standings_view, PF, STANDINGS_VIEW, AdwBin)

void
pf_standings_view_show (PfStandingsView *self, const PfMatch *match, guint game, gboolean narrow);
