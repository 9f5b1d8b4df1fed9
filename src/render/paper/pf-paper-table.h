/* A table of figures with a name at the start of each row, filled column by column. */

#pragma once

#include "render/paper/pf-flow.h"

typedef struct
{
  guint n_rows;
  GPtrArray *cells; /* each column's heading and then its rows; the first two are rank and name */
  guint strong_column; /* set in bold, or 0 */
} PfPaperTable;

void pf_paper_table_init (PfPaperTable *self, guint n_rows);
void pf_paper_table_clear (PfPaperTable *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfPaperTable, pf_paper_table_clear)

/* Appends a heading, or the next cell under it. */
void pf_paper_table_add (PfPaperTable *self, const char *text);

/* A negative @number is shown as a dash. */
void pf_paper_table_add_number (PfPaperTable *self, int number);

guint pf_paper_table_count_columns (const PfPaperTable *self);

/* How many columns of figures fit beside the names in @width. */
guint pf_paper_table_get_capacity (double width);

void pf_paper_table_compose (const PfPaperTable *self, PfFlow *flow, const char *title);
