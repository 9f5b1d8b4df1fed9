#include "render/paper/pf-paper-table.h"

#define HEAD_HEIGHT 17.0
#define RANK_WIDTH 24.0
#define PADDING 7.0
#define LEAST_NAME_WIDTH 100.0
#define LEAST_COLUMN_WIDTH 42.0
#define GREATEST_COLUMN_WIDTH 84.0
#define FIRST_FIGURES 2

void
pf_paper_table_init (PfPaperTable *self, guint n_rows)
{
  *self = (PfPaperTable){ n_rows, g_ptr_array_new_with_free_func (g_free) };
}

void
pf_paper_table_clear (PfPaperTable *self)
{
  g_clear_pointer (&self->cells, g_ptr_array_unref);
}

void
pf_paper_table_add (PfPaperTable *self, const char *text)
{
  g_ptr_array_add (self->cells, g_strdup (text));
}

void
pf_paper_table_add_number (PfPaperTable *self, int number)
{
  g_ptr_array_add (self->cells, number < 0 ? g_strdup ("–") : g_strdup_printf ("%d", number));
}

guint
pf_paper_table_count_columns (const PfPaperTable *self)
{
  return self->cells->len / (self->n_rows + 1);
}

guint
pf_paper_table_get_capacity (double width)
{
  return (guint) ((width - RANK_WIDTH - LEAST_NAME_WIDTH - PADDING) / LEAST_COLUMN_WIDTH);
}

/* Row 0 is the headings. */
static const char *
get_cell (const PfPaperTable *self, guint column, guint row)
{
  return self->cells->pdata[column * (self->n_rows + 1) + row];
}

/* Sets the figures of @row from the right, and returns the room that is left for its name. */
static PfRect
draw_figures (PfPen *pen, PfRect box, const PfPaperTable *self, guint row, PfType type)
{
  guint n_columns = pf_paper_table_count_columns (self);
  double spare = box.width - RANK_WIDTH - LEAST_NAME_WIDTH - PADDING;
  double width =
      CLAMP (spare * 0.9 / (n_columns - FIRST_FIGURES), LEAST_COLUMN_WIDTH, GREATEST_COLUMN_WIDTH);

  pf_rect_cut_right (&box, PADDING);
  for (guint column = n_columns - 1; column >= FIRST_FIGURES; column--)
    {
      PfRect cell = pf_rect_cut_right (&box, width);
      PfType strong = { type.size * 1.1, PF_WEIGHT_HEAVY, PF_ALIGN_RIGHT };

      pf_rect_cut_left (&cell, 4);
      pf_pen_write (pen, cell, column == self->strong_column ? strong : type,
                    get_cell (self, column, row));
    }
  pf_rect_cut_left (&box, PADDING);
  return box;
}

static void
draw_row (PfPen *pen, PfRect box, const PfPaperTable *self, guint row)
{
  PfType type = { MIN (box.height * 0.6, 11), PF_WEIGHT_REGULAR, PF_ALIGN_RIGHT };
  PfRect name = draw_figures (pen, box, self, row, type);

  pf_pen_write (pen, pf_rect_cut_left (&name, RANK_WIDTH - PADDING),
                (PfType){ type.size * 0.85, PF_WEIGHT_BOLD, PF_ALIGN_LEFT, PF_INK_GREY },
                get_cell (self, 0, row));
  pf_pen_write (pen, pf_rect_inset (name, 0, 0.5),
                (PfType){ type.size, PF_WEIGHT_BOLD, PF_ALIGN_LEFT }, get_cell (self, 1, row));
}

static void
draw (PfPen *pen, PfRect box, const char *title, guint first, guint count, gconstpointer data)
{
  PfRect row = pf_rect_cut_top (&box, HEAD_HEIGHT);
  double row_height = box.height / count;
  PfRect name =
      draw_figures (pen, row, data, 0, (PfType){ 8, PF_WEIGHT_BOLD, PF_ALIGN_RIGHT, PF_INK_GREY });

  pf_pen_write (pen, name, (PfType){ 10, PF_WEIGHT_HEAVY, PF_ALIGN_LEFT }, title);
  pf_pen_rule (pen, box.x, box.y, box.width, 0, 1.1, PF_INK_BLACK);
  for (guint i = 1; i <= count; i++)
    {
      draw_row (pen, pf_rect_cut_top (&box, row_height), data, first + i);
      pf_pen_rule (pen, box.x, box.y, box.width, 0, i < count ? 0.35 : 0.8,
                   i < count ? PF_INK_FAINT : PF_INK_BLACK);
    }
}

void
pf_paper_table_compose (const PfPaperTable *self, PfFlow *flow, const char *title)
{
  PfBlock block = { title,        HEAD_HEIGHT,  pf_flow_stretch (flow, 15, 22),
                    self->n_rows, .draw = draw, .data = self };

  pf_flow_add_block (flow, &block);
}
