/* Runs a sheet down its pages. A sheet is always laid out from its start, with the pen down on at
 * most one page, so counting pages and drawing them cannot disagree. */

#pragma once

#include "render/paper/pf-pen.h"

/* Between one block and the next. */
#define PF_FLOW_GAP 14.0

#define PF_EVERY_PAGE G_MAXUINT

typedef struct
{
  PfPen pen;
  cairo_t *cr;    /* for the page that is @wanted; NULL when only counting */
  guint wanted;   /* or PF_EVERY_PAGE, to draw them on top of each other */
  PfRect area;    /* of every page */
  double stretch; /* from 0 to 1: how far rows grow from their least height to their greatest */

  /* Set by the sheet, for the pages that carry it on. */
  const char *title;
  const char *details;
  gboolean bordered;

  guint n_pages;  /* begun so far */
  PfRect room;    /* what is left of this page */
  gboolean fresh; /* no block is on it yet */
} PfFlow;

/* Rows under a heading, which is repeated when they run over a page. */
typedef struct
{
  const char *title;
  double head_height;
  double row_height;
  guint n_rows;
  const char *footnote; /* may be NULL */
  void (*draw) (
      PfPen *pen, PfRect box, const char *title, guint first, guint count, gconstpointer data);
  gconstpointer data;
} PfBlock;

/* Begins a page with nothing on it but the border, if there is one. */
void pf_flow_begin_page (PfFlow *self);

/* Sets the emblem, title and details at the top, and returns the @aside points to their right. */
PfRect pf_flow_add_masthead (PfFlow *self, double aside);

/* Goes on to the next page if that keeps the next @height points together. */
void pf_flow_keep_together (PfFlow *self, double height);

void pf_flow_add_block (PfFlow *self, const PfBlock *block);

/* What @block takes when it is not broken, without the gap after it. */
double pf_block_get_height (const PfBlock *block);

static inline double
pf_flow_stretch (const PfFlow *self, double least, double greatest)
{
  return least + (MAX (greatest, least) - least) * self->stretch;
}
