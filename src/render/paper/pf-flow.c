#include "render/paper/pf-flow.h"

#include <glib/gi18n.h>

#include "render/paper/pf-ornament.h"

#define BORDER_WIDTH 22.0
#define MASTHEAD_HEIGHT 42.0
#define RUNNING_HEAD_HEIGHT 18.0
#define FOOTNOTE_HEIGHT 16.0

/* A page break leaves at least this many rows on either side of it. */
#define FEWEST_ROWS 2

static PfRect
get_body (const PfFlow *self)
{
  return self->bordered ? pf_rect_inset (self->area, BORDER_WIDTH, BORDER_WIDTH) : self->area;
}

void
pf_flow_begin_page (PfFlow *self)
{
  self->pen.cr = self->wanted == self->n_pages || self->wanted == PF_EVERY_PAGE ? self->cr : NULL;
  self->n_pages++;
  self->room = get_body (self);
  self->fresh = TRUE;
  if (self->bordered)
    pf_ornament_border (&self->pen, self->area);
}

static void
add_double_rule (PfFlow *self)
{
  PfRect box = pf_rect_cut_top (&self->room, 7 + PF_FLOW_GAP);

  pf_pen_rule (&self->pen, box.x, box.y + 5, box.width, 0, 1.6, PF_INK_BLACK);
  pf_pen_rule (&self->pen, box.x, box.y + 7.6, box.width, 0, 0.5, PF_INK_SPOT);
}

PfRect
pf_flow_add_masthead (PfFlow *self, double aside)
{
  PfRect box = pf_rect_cut_top (&self->room, MASTHEAD_HEIGHT);
  PfRect side = pf_rect_cut_right (&box, aside);

  pf_ornament_emblem (&self->pen, pf_rect_cut_left (&box, MASTHEAD_HEIGHT * 1.1));
  box = pf_rect_inset (box, 10, 0);
  pf_pen_write (&self->pen, pf_rect_cut_top (&box, 28),
                (PfType){ 23, PF_WEIGHT_HEAVY, PF_ALIGN_LEFT }, self->title);
  pf_pen_write (&self->pen, box, (PfType){ 10, PF_WEIGHT_REGULAR, PF_ALIGN_LEFT, PF_INK_GREY },
                self->details);
  add_double_rule (self);
  return side;
}

static void
turn_page (PfFlow *self)
{
  PfRect box;
  double used;

  pf_flow_begin_page (self);
  box = pf_rect_cut_top (&self->room, RUNNING_HEAD_HEIGHT);
  used = pf_pen_write (&self->pen, (PfRect){ box.x, box.y, box.width * 0.45, box.height },
                       (PfType){ 13, PF_WEIGHT_HEAVY, PF_ALIGN_LEFT }, self->title);
  pf_rect_cut_left (&box, used + PF_FLOW_GAP);
  pf_pen_write (&self->pen, box, (PfType){ 9, PF_WEIGHT_REGULAR, PF_ALIGN_RIGHT, PF_INK_GREY },
                self->details);
  add_double_rule (self);
}

void
pf_flow_keep_together (PfFlow *self, double height)
{
  double whole_page = get_body (self).height - RUNNING_HEAD_HEIGHT - 7 - PF_FLOW_GAP;

  if (!self->fresh && height > self->room.height && height <= whole_page)
    turn_page (self);
}

static double
measure_rows (const PfBlock *block, guint count)
{
  return block->head_height + count * block->row_height;
}

static double
measure_rest (const PfBlock *block, guint first)
{
  return measure_rows (block, block->n_rows - first)
         + (block->footnote != NULL ? FOOTNOTE_HEIGHT : 0);
}

double
pf_block_get_height (const PfBlock *block)
{
  return measure_rest (block, 0);
}

/* How many rows from @first go on this page. A fresh one takes at least one. */
static guint
count_fitting (const PfFlow *self, const PfBlock *block, guint first)
{
  int left = (int) (block->n_rows - first);
  int count = (int) ((self->room.height - block->head_height) / block->row_height);

  if (measure_rest (block, first) <= self->room.height)
    return left;

  count = MIN (count, left - FEWEST_ROWS);
  if (self->fresh)
    return MAX (count, 1);
  return count >= FEWEST_ROWS ? count : 0;
}

void
pf_flow_add_block (PfFlow *self, const PfBlock *block)
{
  /* Translators: the heading of a game or a table, repeated on the next page. */
  g_autofree char *continued = g_strdup_printf (_ ("%s, continued"), block->title);

  pf_flow_keep_together (self, pf_block_get_height (block));
  for (guint first = 0; first < block->n_rows;)
    {
      guint count = count_fitting (self, block, first);
      PfRect box = pf_rect_cut_top (&self->room, measure_rows (block, count));

      if (count > 0 && self->pen.cr != NULL)
        block->draw (&self->pen, box, first > 0 ? continued : block->title, first, count,
                     block->data);
      first += count;
      if (first < block->n_rows)
        turn_page (self);
    }

  if (block->footnote != NULL)
    {
      PfRect box = pf_rect_cut_top (&self->room, FOOTNOTE_HEIGHT);

      pf_rect_cut_top (&box, 3);
      pf_pen_write (&self->pen, pf_rect_inset (box, 7, 0),
                    (PfType){ 8.5, PF_WEIGHT_REGULAR, PF_ALIGN_LEFT }, block->footnote);
    }
  pf_rect_cut_top (&self->room, PF_FLOW_GAP);
  self->fresh = FALSE;
}
