#include <glib/gi18n.h>

#include "core/pf-turn.h"
#include "render/paper/pf-compose.h"
#include "render/paper/pf-ornament.h"
#include "render/paper/pf-paper-text.h"

/* Whoever tops the match: a team if several played, or else a bowler. NULL if nobody does yet. */
static GArray *
find_final_standings (const PfMatch *match)
{
  g_autoptr (GArray) bowlers = pf_standings_for_series (match);
  g_autoptr (GArray) teams = pf_standings_by_team (match, bowlers);

  if (!pf_match_is_decided (match) || bowlers->len < 2)
    return NULL;
  return g_array_ref (teams->len > 1 ? teams : bowlers);
}

static void
draw_winner (PfPen *pen, PfRect box, const GArray *standings)
{
  guint count;
  g_autofree char *names = pf_standings_dup_leaders (standings, &count);
  PfRect above;
  double used;

  pf_rect_cut_top (&box, 7);
  above = pf_rect_cut_top (&box, 13);
  used = pf_pen_print (pen, above, (PfType){ 9, PF_WEIGHT_BOLD, PF_ALIGN_RIGHT, PF_INK_SPOT },
                       /* Translators: above the winners' names; the number is their score. */
                       ngettext ("Winner with %d", "Winners with %d", count),
                       g_array_index (standings, PfStanding, 0).total);
  pf_ornament_star (pen, (PfRect){ above.x + above.width - used - 13, above.y + 1.5, 10, 10 });
  pf_pen_write (pen, box, (PfType){ 16, PF_WEIGHT_HEAVY, PF_ALIGN_RIGHT }, names);
}

/* "Ended early · Children 410 · Parents 388", or NULL. */
static char *
dup_footnote (const PfMatch *match, guint game)
{
  g_autoptr (GArray) standings = pf_standings_for_game (match, game);
  g_autoptr (GArray) teams = pf_standings_by_team (match, standings);
  GString *footnote = g_string_new (match->games[game]->ended ? _ ("Ended early") : "");

  for (guint i = 0; i < teams->len && pf_game_is_over (match->games[game]); i++)
    {
      const PfStanding *team = &g_array_index (teams, PfStanding, i);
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
  g_autofree char *footnote = dup_footnote (match, game);
  guint32 winners = pf_match_find_winners (match, game);
  g_auto (PfGrid) grid = { 0 };
  PfBlock block;

  pf_grid_init (&grid, match->rules);
  for (guint i = 0; i < match->games[game]->n_lines; i++)
    {
      const PfLine *line = pf_match_get_line (match, game, i);
      const PfBowler *bowler = pf_match_get_bowler (match, line);
      PfGridRow row = pf_paper_text_make_row (match, game, line, bowler->team);

      row.name = bowler->name;
      row.starred = (winners >> line->bowler & 1) != 0;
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
  g_autoptr (GArray) standings = find_final_standings (sheet->match);
  PfRect aside;

  flow->title = title;
  flow->details = details;
  pf_flow_begin_page (flow);
  aside = pf_flow_add_masthead (flow, standings != NULL ? flow->area.width * 0.25 : 0);
  if (standings != NULL)
    draw_winner (&flow->pen, aside, standings);

  for (guint game = 0; game < sheet->match->n_games; game++)
    add_game (flow, sheet->match, game);
  pf_compose_series (flow, sheet->match);
  flow->title = flow->details = NULL;
}
