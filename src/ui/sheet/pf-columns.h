/* Where the columns of the sheet lie, for its heading and for every line. */

#pragma once

#include <gtk/gtk.h>

#include "core/pf-rules.h"

typedef struct
{
  int name_width;
  int edges[PF_MAX_FRAMES + 1]; /* of the frames; the total's column begins at the last */
} PfColumns;

PfColumns pf_columns_fit (const PfRules *rules, int width);

/* Allocates @child there, or a little more if its style asks for it. */
void pf_place (GtkWidget *child, int x, int y, int width, int height);
