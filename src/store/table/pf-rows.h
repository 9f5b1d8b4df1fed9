/* Reads a table: finds its separator and its column names, and makes entries of its rows. Private
 * to the table reader. */

#pragma once

#include "store/table/pf-entries.h"

/* Returns FALSE, having done nothing, if @text is not a table. */
gboolean pf_rows_read (PfEntries *entries, const char *text);
