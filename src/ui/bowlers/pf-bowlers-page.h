/* The bowlers of the library and the family's records, for a rule set and a period, with a page of
 * statistics for each bowler and one for each season.
 *
 * It uses the window's actions win.new-match and win.import. */

#pragma once

#include "ui/history/pf-library-page.h"

#define PF_TYPE_BOWLERS_PAGE (pf_bowlers_page_get_type ())
G_DECLARE_FINAL_TYPE (PfBowlersPage, pf_bowlers_page, PF, BOWLERS_PAGE, PfLibraryPage)

GtkWidget *pf_bowlers_page_new (PfLibrary *library);

/* Turns to the page of the season called @name, as soon as the library has it. */
void pf_bowlers_page_show_season (PfBowlersPage *self, const char *name);

/* Offers to print what the page shows, or returns FALSE if that is nothing. */
gboolean pf_bowlers_page_print (PfBowlersPage *self);
