/* The top of a sheet's first page, and the running head that repeats it on the others. */

#pragma once

#include "render/paper/pf-flow.h"

typedef struct
{
  const char *title;
  const char *details;
  const char *caption; /* stands with a star over the @winner; both may be NULL */
  const char *winner;
  gboolean fields; /* lines to write the place and the date on, where a winner would be */
} PfMasthead;

/* Copies the strings of @self. The masthead is as high as they need. */
void pf_masthead_add_to_flow (const PfMasthead *self, PfFlow *flow);
