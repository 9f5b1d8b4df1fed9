#include <glib/gi18n.h>

#include "core/pf-turn.h"
#include "render/paper/pf-compose.h"
#include "render/paper/pf-ornament.h"
#include "render/paper/pf-paper-text.h"

static void
draw_winner (PfPen *pen, PfRect box, const PfMatch *match, const PfVerdict *verdict)
{
  guint count = verdict->margin > 0 ? 1 : 2;
  g_autofree char *names = pf_verdict_dup_leaders (verdict, match->bowlers);
  PfRect above;
  double used;

  pf_rect_cut_top (&box, 7);
  above = pf_rect_cut_top (&box, 13);
  used = pf_pen_print (pen, above, (PfType){ 9, PF_WEIGHT_BOLD, PF_ALIGN_RIGHT, PF_INK_SPOT },
                       /* Translators: above the winners' names; the number is their score. */
                       ngettext ("Winner with %d", "Winners with %d", count), verdict->total);
  pf_ornament_star (pen, (PfRect){ above.x + above.width - used - 13, above.y + 1.5, 10, 10 });
  pf_pen_write (pen, box, (PfType){ 16, PF_WEIGHT_HEAVY, PF_ALIGN_RIGHT }, names);
}

/* "Ended early · Children 410 · Parents 388", or NULL. */
static char *
dup_footnote (const PfMatch *match, guint game, const PfRanking *teams)
{
  GString *footnote = g_string_new (match->games[game]->ended ? _ ("Ended early") : "");

  for (guint i = 0; i < teams->length && pf_game_is_over (match->games[game]); i++)
    {
      const PfStanding *team = &teams->places[i];
      g_autofree char *name = pf_text_isolate (team->name);
      /* Translators: a team's name and its total for one game. */
      g_autofree char *part = g_strdup_printf (C_ ("team total", "%s: %d"), name, team->total);

      pf_details_add (footnote, part);
    }
  return g_string_free (footnote, footnote->len == 0);
}

static void
add_game (PfFlow *flow, const PfMatch *match, guint game)
{
  g_autofree char *title = pf_paper_text_dup_game (game);
  g_autofree char *footnote = NULL;
  PfResult result;
  g_auto (PfGrid) grid = { 0 };
  PfBlock block;

  pf_result_for_game (&result, match, game);
  footnote = dup_footnote (match, game, &result.teams);
  pf_grid_init (&grid, match->rules);
  for (guint i = 0; i < match->games[game]->n_lines; i++)
    {
      const PfLine *line = pf_match_get_line (match, game, i);
      const PfBowler *bowler = pf_match_get_bowler (match, line);
      PfGridRow row = pf_paper_text_make_row (match, game, &result, line, bowler->team);

      row.name = bowler->name;
      row.starred = pf_result_is_winner (&result, match, line->bowler);
      pf_grid_add_row (&grid, row);
    }
  block = pf_grid_to_block (&grid, title, pf_flow_stretch (flow, 29, 22 + flow->area.width / 26));
  block.footnote = footnote;
  pf_flow_add_block (flow, &block);
}

void
pf_compose_match (PfFlow *flow, const PfPrintJob *sheet)
{
  g_autofree char *title = pf_print_job_dup_title (sheet);
  g_autofree char *details = pf_paper_text_dup_details (sheet->match);
  PfResult series;
  gboolean won;
  PfRect aside;

  pf_result_for_series (&series, sheet->match);
  won = series.verdict.state == PF_RESULT_FINAL && series.verdict.n_sides > 1;
  flow->title = title;
  flow->details = details;
  pf_flow_begin_page (flow);
  aside = pf_flow_add_masthead (flow, won ? flow->area.width * 0.25 : 0);
  if (won)
    draw_winner (&flow->pen, aside, sheet->match, &series.verdict);

  for (guint game = 0; game < sheet->match->n_games; game++)
    add_game (flow, sheet->match, game);
  pf_compose_series (flow, sheet->match);
  flow->title = flow->details = NULL;
}
