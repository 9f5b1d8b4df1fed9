#include <glib/gi18n.h>

#include "render/paper/pf-compose.h"
#include "render/paper/pf-ornament.h"
#include "render/paper/pf-paper-text.h"
#include "render/paper/pf-praise.h"

/* The tribute above the games is designed at this height, and scaled to the room that it gets. */
#define TRIBUTE_HEIGHT 500.0
#define LEAST_SCALE 0.66

/* On a landscape page it is lower, with the feats on either side of the medal. */
#define WIDE_TRIBUTE_HEIGHT 425.0

static void
draw_medal (PfPen *pen, PfRect box, PfFeat medal)
{
  PfRect face = pf_ornament_rosette (pen, box);
  double size = face.height;

  pf_rect_cut_top (&face, size * 0.1);
  pf_pen_print (pen, pf_rect_cut_top (&face, size * 0.58), (PfType){ size * 0.56, PF_WEIGHT_HEAVY },
                "%d", medal.figure);
  pf_pen_write (pen, pf_rect_cut_top (&face, size * 0.24),
                (PfType){ size * 0.15, PF_WEIGHT_BOLD, .ink = PF_INK_GREY }, medal.caption);
}

/* Side by side, with a rule between each two. */
static void
draw_feats (PfPen *pen, PfRect box, const PfFeat *feats, guint count)
{
  double width = MIN (box.width / MAX (count, 1), 140);

  box = pf_rect_inset (box, (box.width - count * width) / 2, (box.height - 54) / 2);
  for (guint i = 0; i < count; i++)
    {
      PfRect cell = pf_rect_cut_left (&box, width);

      if (i > 0)
        pf_pen_rule (pen, cell.x, cell.y + 4, 0, cell.height - 6, 0.5, PF_INK_FAINT);
      cell = pf_rect_inset (cell, 6, 0);
      pf_pen_print (pen, pf_rect_cut_top (&cell, 36), (PfType){ 30, PF_WEIGHT_HEAVY }, "%d",
                    feats[i].figure);
      pf_pen_write (pen, cell, (PfType){ 12, .ink = PF_INK_GREY }, feats[i].caption);
    }
}

static void
draw_headline (PfPen *pen, PfRect box, const char *headline)
{
  double half = pf_pen_write (pen, pf_rect_inset (box, 40, 0),
                              (PfType){ 19, PF_WEIGHT_BOLD, .ink = PF_INK_SPOT }, headline)
                / 2;

  for (int side = -1; half > 0 && side <= 1; side += 2)
    pf_ornament_star (
        pen, (PfRect){ box.x + side * (half + 16), box.y + box.height / 2 - 7, box.width, 14 });
}

static void
draw_praise (PfPen *pen, PfRect box, const PfPraise *praise, gboolean wide)
{
  PfRect middle = pf_rect_cut_top (&box, 180);
  guint half = (praise->n_feats + 1) / 2;

  draw_medal (pen, middle, praise->medal);
  draw_headline (pen, pf_rect_cut_top (&box, 44), praise->headline);
  if (wide)
    {
      double side = (middle.width - 190) / 2;

      middle.height = 150;
      draw_feats (pen, pf_rect_cut_left (&middle, side), praise->feats, half);
      draw_feats (pen, pf_rect_cut_right (&middle, side), praise->feats + half,
                  praise->n_feats - half);
    }
  else
    draw_feats (pen, pf_rect_cut_top (&box, 70), praise->feats, praise->n_feats);
}

static void
draw_tribute (PfFlow *flow, PfRect box, const char *occasion, const PfPraise *praise, gboolean wide)
{
  PfPen *pen = &flow->pen;

  if (praise->medal.caption == NULL)
    pf_rect_cut_top (&box, box.height / 4);
  pf_ornament_emblem (pen, pf_rect_cut_top (&box, wide ? 44 : 60));
  pf_pen_write (pen, pf_rect_cut_top (&box, 82), (PfType){ 62, PF_WEIGHT_HEAVY }, flow->title);
  if (*occasion != '\0')
    pf_pen_write (pen, pf_rect_cut_top (&box, 24), (PfType){ 18, PF_WEIGHT_BOLD }, occasion);
  pf_pen_write (pen, pf_rect_cut_top (&box, 18), (PfType){ 12, .ink = PF_INK_GREY }, flow->details);
  pf_rect_cut_top (&box, (box.height - (wide ? 224 : 294)) * 0.8);
  if (praise->medal.caption != NULL)
    draw_praise (pen, box, praise, wide);
}

/* Takes what the @games_height below it leaves of the page, but never less than it needs. */
static void
add_tribute (PfFlow *flow, const char *occasion, const PfPraise *praise, double games_height)
{
  gboolean wide = flow->area.width > flow->area.height;
  double natural = wide ? WIDE_TRIBUTE_HEIGHT : TRIBUTE_HEIGHT;
  double spare = flow->room.height - games_height - PF_FLOW_GAP;
  PfRect box = pf_rect_cut_top (&flow->room, MAX (spare, natural * LEAST_SCALE));
  double scale = MIN (box.height / natural, 1.1);

  /* A hair less than the gap, lest rounding push the last game over the page. */
  pf_rect_cut_top (&flow->room, PF_FLOW_GAP - 0.01);
  if (flow->pen.cr == NULL)
    return;

  cairo_save (flow->pen.cr);
  cairo_translate (flow->pen.cr, box.x, box.y + (box.height - natural * scale) / 2);
  cairo_scale (flow->pen.cr, scale, scale);
  draw_tribute (flow, (PfRect){ 0, 0, box.width / scale, natural }, occasion, praise, wide);
  cairo_restore (flow->pen.cr);
}

/* The rows borrow their names from @names. */
static void
add_games (PfGrid *grid, GPtrArray *names, const PfMatch *match, guint bowler, int record_game)
{
  for (guint game = 0; game < match->n_games; game++)
    {
      int index = pf_game_find_line (match->games[game], bowler);
      const PfLine *line = index >= 0 ? pf_match_get_line (match, game, index) : NULL;
      PfResult result;
      PfGridRow row;

      if (line == NULL || (pf_line_is_empty (line) && grid->rows->len > 0))
        continue;

      pf_result_for_game (&result, match, game);
      row = pf_paper_text_make_row (match, game, &result, line,
                                    (int) game == record_game ? _ ("Personal best") : "");
      g_ptr_array_add (names, pf_paper_text_dup_game (game));
      row.name = names->pdata[names->len - 1];
      row.starred = pf_result_is_winner (&result, match, bowler);
      pf_grid_add_row (grid, row);
    }
}

static void
add_keepsake (PfFlow *flow, const PfPrintJob *sheet, guint bowler)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_auto (PfGrid) grid = { 0 };
  PfPraise praise = pf_praise_bowler (sheet->match, bowler, sheet->bests);
  PfBlock block;

  pf_grid_init (&grid, sheet->match->rules);
  add_games (&grid, names, sheet->match, bowler, praise.record_game);
  flow->title = sheet->match->bowlers[bowler].name;
  block = pf_grid_to_block (&grid, flow->title, pf_flow_stretch (flow, 29, 36));
  pf_flow_begin_page (flow);
  add_tribute (flow, sheet->match->title, &praise, pf_block_get_height (&block));
  pf_flow_add_block (flow, &block);
}

void
pf_compose_keepsake (PfFlow *flow, const PfPrintJob *sheet)
{
  g_autofree char *details = pf_paper_text_dup_details (sheet->match);

  flow->details = details;
  flow->bordered = TRUE;
  for (guint bowler = 0; bowler < sheet->match->n_bowlers; bowler++)
    if (sheet->bowler == PF_EVERY_BOWLER || sheet->bowler == (int) bowler)
      add_keepsake (flow, sheet, bowler);
  flow->details = NULL;
}
