/* Reads a table: finds its separator and its column names, and makes entries of its rows. Private
 * to the table reader. */

#pragma once

#include "store/import/pf-import-records.h"

/* Returns FALSE, having done nothing, if @text is not a table. */
gboolean pf_table_reader_read (PfImportRecords *entries, const char *text);
