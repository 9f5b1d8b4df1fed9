/* The scoring grid: a heading with frame numbers, and under it one row for each line. */

#pragma once

#include "core/pf-result.h"
#include "render/paper/pf-flow.h"

typedef struct
{
  const PfLine *line;
  const char *name; /* may be NULL, like the note under it */
  char *note;
  gboolean starred;
  gboolean closed; /* no more balls will come, so frames that were not bowled are ruled off */
  PfStanding standing;
} PfGridRow;

typedef struct
{
  const PfRules *rules;
  guint first_frame;
  guint end_frame; /* before the last one, the right-hand column is for a subtotal */
  GArray *rows;
} PfGrid;

/* Sets up a grid of all frames and no rows. */
void pf_grid_init (PfGrid *self, const PfRules *rules);
void pf_grid_clear (PfGrid *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfGrid, pf_grid_clear)

/* Takes over the note of @row. */
void pf_grid_add_row (PfGrid *self, PfGridRow row);

/* The width of one ball's box when the grid is @width wide. */
double pf_grid_get_box_width (const PfGrid *self, double width);

/* For pf_flow_add_block(). It borrows @self and @title. */
PfBlock pf_grid_to_block (const PfGrid *self, const char *title, double row_height);
