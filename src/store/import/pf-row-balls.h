/* The balls in one row of a table, whether it has a column a frame or a column a ball. Private to
 * the table reader. */

#pragma once

#include "store/import/pf-header.h"

/* Fills in @line, which is empty and has its rules. On failure @column is the one to blame. */
gboolean pf_row_read_balls (
    const PfCsv *csv, const PfHeader *header, PfLine *line, int *column, GError **error);

/* The column that holds the ball at @slot, or PF_NO_COLUMN. */
int pf_row_find_ball (const PfHeader *header, PfSlot slot);
