#include <glib/gi18n.h>

#include "render/paper/pf-compose.h"
#include "render/paper/pf-paper-text.h"

/* 8 mm. Where a ball's box would be narrower, a game is folded into two halves. */
#define CHILD_BOX_WIDTH 22.7

/* A label, and a line to write on. */
static void
draw_field (PfPen *pen, PfRect box, const char *label)
{
  pf_rect_cut_top (&box, box.height - 14);
  pf_pen_write (pen, pf_rect_cut_left (&box, 36),
                (PfType){ 9, PF_WEIGHT_BOLD, PF_ALIGN_RIGHT, PF_INK_GREY }, label);
  pf_rect_cut_left (&box, 5);
  pf_pen_rule (pen, box.x, box.y + 11, box.width, 0, 0.5, PF_INK_FAINT);
}

static void
add_game (PfFlow *flow, const PfGrid *grid, guint game)
{
  g_autofree char *title = pf_paper_text_dup_game (game);
  PfGrid halves[] = { *grid, *grid };
  PfBlock block = pf_grid_to_block (grid, title, pf_flow_stretch (flow, 47.5, 84));

  if (pf_grid_get_box_width (grid, flow->area.width) >= CHILD_BOX_WIDTH)
    {
      pf_flow_add_block (flow, &block);
      return;
    }

  halves[0].end_frame = halves[1].first_frame = (grid->rules->n_frames + 1) / 2;
  pf_flow_keep_together (flow, 2 * pf_block_get_height (&block) + PF_FLOW_GAP);
  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    {
      block.data = &halves[i];
      pf_flow_add_block (flow, &block);
    }
}

void
pf_compose_blank (PfFlow *flow, const PfPrintJob *sheet)
{
  g_autofree char *rules = pf_rules_dup_name (sheet->rules);
  PfLine empty = pf_line_new (sheet->rules);
  g_auto (PfGrid) grid = { 0 };
  PfRect aside;

  flow->title = _ ("Bowling Scoresheet");
  flow->details = rules;
  pf_flow_begin_page (flow);
  aside = pf_flow_add_masthead (flow, flow->area.width * 0.42);
  draw_field (&flow->pen, pf_rect_cut_top (&aside, aside.height / 2), _ ("Place"));
  draw_field (&flow->pen, aside, _ ("Date"));
  if (sheet->legend)
    pf_compose_legend (flow, sheet->rules);

  pf_grid_init (&grid, sheet->rules);
  for (guint i = 0; i < sheet->n_bowlers; i++)
    pf_grid_add_row (&grid, (PfGridRow){ .line = &empty, .name = sheet->names[i] });
  for (guint game = 0; game < sheet->n_games; game++)
    add_game (flow, &grid, game);
  flow->details = NULL;
}
