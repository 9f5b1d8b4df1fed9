/* What one row of a table says: the occasion, the bowler and their scores. Private to the table
 * reader. After a failure, PfRow.column is the one to blame. */

#pragma once

#include "store/import/pf-header.h"
#include "store/import/pf-import-records.h"

/* The current row, and what is remembered of those before it. */
typedef struct
{
  PfImportRecords *entries;
  PfCsv csv;
  PfHeader *header;
  int column;             /* the last one looked at */
  PfImportRecord above;   /* the last date and place, for a table that does not repeat them */
  guint n_undated;        /* rows that took their date from @above */
  guint first_undated;    /* the index of the first among the entries */
  GHashTable *rules_seen; /* by the text of the cell */
} PfRow;

/* The cell of @role; empty if the table has none. */
const char *pf_row_look_at (PfRow *self, PfRole role);

/* An export says so of a game with gaps, or with no ball yet. Elsewhere a gap is a slip. */
gboolean pf_row_is_called_unfinished (PfRow *self);

/* Reads the date, place and title into @entry, and keeps them for the rows below. */
gboolean pf_row_read_occasion (PfRow *self, PfImportRecord *entry, GError **error);

/* Reads the balls or the total into the empty line of @entry. */
gboolean pf_row_read_line (PfRow *self, PfImportRecord *entry, GError **error);

/* Adds an entry for each game in the row. On failure it adds none. */
gboolean pf_row_add_entries (PfRow *self, GError **error);
