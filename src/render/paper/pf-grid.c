#include "render/paper/pf-grid.h"

#include <glib/gi18n.h>

#include "render/paper/pf-frame-box.h"
#include "render/paper/pf-ornament.h"

#define HEAD_HEIGHT 16.0
#define CORNER_RADIUS 4.0
#define PADDING 7.0
#define THIN 0.55
#define THICK 1.1

/* A row, or the heading, divided across. */
typedef struct
{
  PfRect name;
  PfRect frames[PF_MAX_FRAMES];
  PfRect total;
} Cells;

static void
clear_row (gpointer row)
{
  g_free (((PfGridRow *) row)->note);
}

void
pf_grid_init (PfGrid *self, const PfRules *rules)
{
  *self = (PfGrid){ rules, 0, rules->n_frames, g_array_new (FALSE, FALSE, sizeof (PfGridRow)) };
  g_array_set_clear_func (self->rows, clear_row);
}

void
pf_grid_clear (PfGrid *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
}

void
pf_grid_add_row (PfGrid *self, PfGridRow row)
{
  g_array_append_val (self->rows, row);
}

static Cells
divide (const PfGrid *self, PfRect row)
{
  /* A short game gives some of its spare width to the names and totals. */
  double roominess = 1 + 0.1 * (PF_MAX_FRAMES - self->rules->n_frames);
  double width = row.width;
  Cells cells = { .name = pf_rect_cut_left (&row, (36 + width * 0.115) * roominess) };
  guint n_boxes = 0;

  cells.total = pf_rect_cut_right (&row, (16 + width * 0.055) * roominess);
  for (guint frame = self->first_frame; frame < self->end_frame; frame++)
    n_boxes += pf_rules_count_boxes (self->rules, frame);

  width = row.width / MAX (n_boxes, 1);
  for (guint frame = self->first_frame; frame < self->end_frame; frame++)
    cells.frames[frame] =
        pf_rect_cut_left (&row, width * pf_rules_count_boxes (self->rules, frame));
  return cells;
}

double
pf_grid_get_box_width (const PfGrid *self, double width)
{
  return divide (self, (PfRect){ .width = width }).frames[self->first_frame].width
         / pf_rules_count_boxes (self->rules, self->first_frame);
}

static void
draw_heading (PfPen *pen, PfRect box, const PfGrid *self, const char *title)
{
  const PfType small = { 8, PF_WEIGHT_BOLD, PF_ALIGN_CENTER, PF_INK_GREY };
  Cells cells = divide (self, box);

  pf_pen_trace (pen, box, CORNER_RADIUS);
  cairo_rectangle (pen->cr, box.x, box.y + box.height / 2, box.width, box.height / 2);
  pf_pen_fill (pen, PF_INK_TINT);
  pf_pen_write (pen, pf_rect_inset (cells.name, PADDING, 0),
                (PfType){ 10, PF_WEIGHT_HEAVY, PF_ALIGN_LEFT }, title);
  for (guint frame = self->first_frame; frame < self->end_frame; frame++)
    pf_pen_print (pen, cells.frames[frame], small, "%u", frame + 1);
  pf_pen_write (pen, pf_rect_inset (cells.total, 2, 0), small,
                /* Translators: heads the score after the first half of the frames. */
                self->end_frame < self->rules->n_frames ? _ ("So far") : _ ("Total"));
}

static void
draw_name (PfPen *pen, PfRect box, const PfGridRow *row)
{
  PfType type = { CLAMP (MIN (box.height * 0.33, box.width * 0.12), 10.5, 16), PF_WEIGHT_BOLD,
                  PF_ALIGN_LEFT };
  double star = row->starred ? type.size * 0.9 : 0;
  PfRect rest = pf_rect_inset (box, PADDING - 1, 2);
  PfRect name;

  pf_rect_cut_left (&rest, 1);
  if (row->note != NULL && *row->note != '\0')
    {
      rest = pf_rect_inset (rest, 0, MAX (rest.height - type.size * 1.3 - 10, 0) / 2);
      name = pf_rect_cut_top (&rest, rest.height - 10);
      pf_pen_write (pen, rest, (PfType){ 7, PF_WEIGHT_REGULAR, PF_ALIGN_LEFT, PF_INK_GREY },
                    row->note);
    }
  else
    name = rest;

  pf_rect_cut_right (&name, star * 1.2);
  name.x += pf_pen_write (pen, name, type, row->name) + star * 0.3;
  if (row->starred)
    pf_ornament_star (pen, (PfRect){ name.x, name.y + (name.height - star) / 2, star, star });
}

static void
draw_frames (
    PfPen *pen, const Cells *cells, const PfGrid *self, const PfGridRow *row, const PfScore *score)
{
  int last = row->closed ? pf_line_get_last_frame (row->line) : PF_MAX_FRAMES;

  for (guint frame = self->first_frame; frame < self->end_frame; frame++)
    {
      PfRect box = cells->frames[frame];

      if (frame < row->line->first_frame || (int) frame > last)
        pf_pen_rule (pen, box.x, box.y + box.height, box.width, -box.height, 0.4, PF_INK_FAINT);
      else
        pf_frame_box_draw (pen, box, row->line, score, frame);
      if (frame > self->first_frame)
        pf_pen_rule (pen, box.x, box.y, 0, box.height, THIN, PF_INK_BLACK);
    }
}

/* The total of a line that may yet go on is left for the pencil. */
static void
draw_total (PfPen *pen, PfRect box, const PfGridRow *row, const PfScore *score)
{
  gboolean final = !pf_line_is_empty (row->line) && (score->complete || row->closed);
  PfType small = { 7.5, PF_WEIGHT_REGULAR, PF_ALIGN_CENTER, PF_INK_GREY };
  PfType large = { MIN (box.height * 0.48, box.width * 0.37), PF_WEIGHT_HEAVY };

  box = pf_rect_inset (box, 3, 2);
  if (row->standing.handicap > 0 && final)
    pf_pen_print (pen, pf_rect_cut_top (&box, box.height * 0.4), small, "%d + %d",
                  row->standing.scratch, row->standing.handicap);
  else if (row->standing.handicap > 0 && !row->closed)
    {
      small.align = PF_ALIGN_RIGHT;
      pf_pen_print (pen, pf_rect_cut_top (&box, box.height * 0.4), small, "+ %d",
                    row->standing.handicap);
    }
  if (final)
    pf_pen_print (pen, box, large, "%d", row->standing.total);
}

static void
draw_row (PfPen *pen, PfRect box, const PfGrid *self, const PfGridRow *row)
{
  Cells cells = divide (self, box);
  PfScore score;

  pf_line_score (row->line, &score);
  draw_name (pen, cells.name, row);
  pf_rect_cut_left (&box, cells.name.width);
  pf_rect_cut_right (&box, cells.total.width);
  if (row->line->total_only)
    pf_pen_write (pen, box, (PfType){ 9, .ink = PF_INK_GREY }, _ ("Only the total was kept"));
  else
    draw_frames (pen, &cells, self, row, &score);
  draw_total (pen, cells.total, row, &score);
}

static void
draw (PfPen *pen, PfRect box, const char *title, guint first, guint count, gconstpointer data)
{
  const PfGrid *self = data;
  Cells columns = divide (self, box);
  PfRect rest = box;

  draw_heading (pen, pf_rect_cut_top (&rest, HEAD_HEIGHT), self, title);
  for (guint i = 0; i < count; i++)
    {
      PfRect row = pf_rect_cut_top (&rest, (box.height - HEAD_HEIGHT) / count);

      draw_row (pen, row, self, &g_array_index (self->rows, PfGridRow, first + i));
      pf_pen_rule (pen, row.x, row.y, row.width, 0, 0.8, PF_INK_BLACK);
    }
  pf_pen_rule (pen, box.x + columns.name.width, box.y, 0, box.height, 0.8, PF_INK_BLACK);
  pf_pen_rule (pen, columns.total.x, box.y, 0, box.height, 0.8, PF_INK_BLACK);
  pf_pen_trace (pen, box, CORNER_RADIUS);
  pf_pen_stroke (pen, THICK, PF_INK_BLACK);
}

PfBlock
pf_grid_to_block (const PfGrid *self, const char *title, double row_height)
{
  return (PfBlock){ title, HEAD_HEIGHT, row_height, self->rows->len, .draw = draw, .data = self };
}
