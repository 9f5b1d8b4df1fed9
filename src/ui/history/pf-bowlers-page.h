/* The bowlers of the library and the family's records, for a rule set and a period, with a page of
 * statistics for each bowler.
 *
 * The page loads its library when first shown, and does nothing while hidden. It uses the window's
 * actions win.new-match and win.import. */

#pragma once

#include <adwaita.h>

#include "model/library/pf-library.h"

#define PF_TYPE_BOWLERS_PAGE (pf_bowlers_page_get_type ())
G_DECLARE_FINAL_TYPE (PfBowlersPage, pf_bowlers_page, PF, BOWLERS_PAGE, AdwBin)

GtkWidget *pf_bowlers_page_new (PfLibrary *library);
