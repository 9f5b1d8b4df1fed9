/* A row of a list in which a date is typed, or picked from a calendar. */

#pragma once

#include <adwaita.h>

#define PF_TYPE_DATE_ROW (pf_date_row_get_type ())
G_DECLARE_FINAL_TYPE (PfDateRow, pf_date_row, PF, DATE_ROW, AdwEntryRow)

/* Reads what was typed with pf_date_parse(). Clears @date on failure. */
gboolean pf_date_row_get_date (PfDateRow *self, GDate *date, GError **error);

/* A @date that is not valid empties the row. */
void pf_date_row_set_date (PfDateRow *self, const GDate *date);
