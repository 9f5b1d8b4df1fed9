#include "core/pf-standings.h"

#include "core/pf-score.h"

/* Adds to the entry for @name, which is made if need be. */
static void
add_points (GArray *standings, const char *name, guint bowler, int scratch, int handicap)
{
  const char *key = pf_name_get_key (name);
  PfStanding *entry = NULL;

  for (guint i = 0; entry == NULL && i < standings->len; i++)
    if (pf_name_get_key (g_array_index (standings, PfStanding, i).name) == key)
      entry = &g_array_index (standings, PfStanding, i);

  if (entry == NULL)
    {
      PfStanding added = { .name = name, .bowler = bowler };

      g_array_append_val (standings, added);
      entry = &g_array_index (standings, PfStanding, standings->len - 1);
    }
  entry->scratch += scratch;
  entry->handicap += handicap;
  entry->total += scratch + handicap;
}

static int
compare_totals (gconstpointer a, gconstpointer b)
{
  return ((const PfStanding *) b)->total - ((const PfStanding *) a)->total;
}

static GArray *
rank (GArray *standings)
{
  g_array_sort (standings, compare_totals);
  for (guint i = 0; i < standings->len; i++)
    {
      PfStanding *entry = &g_array_index (standings, PfStanding, i);

      entry->rank = i > 0 && entry[-1].total == entry->total ? entry[-1].rank : i + 1;
    }
  return standings;
}

static PfStanding
stand (const PfMatch *match, const PfLine *line)
{
  const PfBowler *bowler = pf_match_get_bowler (match, line);
  int scratch = pf_line_get_total (line);
  int handicap = (int) bowler->handicap;

  return (PfStanding){ bowler->name, line->bowler, 0, scratch, handicap, scratch + handicap };
}

GArray *
pf_standings_for_game (const PfMatch *match, guint game)
{
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (PfStanding));

  for (guint i = 0; i < match->games[game]->n_lines; i++)
    {
      const PfLine *line = pf_match_get_line (match, game, i);
      PfStanding entry = stand (match, line);

      if (!pf_line_is_empty (line) || !(line->away || match->games[game]->ended))
        g_array_append_val (standings, entry);
    }
  return rank (standings);
}

GArray *
pf_standings_for_series (const PfMatch *match)
{
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (PfStanding));
  PfStanding sums[PF_MAX_BOWLERS] = { 0 };

  for (guint game = 0; game < match->n_games; game++)
    for (guint i = 0; i < match->games[game]->n_lines; i++)
      {
        const PfLine *line = pf_match_get_line (match, game, i);
        PfStanding entry = stand (match, line);

        entry.scratch += sums[line->bowler].scratch;
        entry.handicap += sums[line->bowler].handicap;
        entry.total += sums[line->bowler].total;
        if (!pf_line_is_empty (line))
          sums[line->bowler] = entry;
      }

  for (guint i = 0; i < match->n_bowlers; i++)
    if (sums[i].name != NULL)
      g_array_append_val (standings, sums[i]);
  return rank (standings);
}

GArray *
pf_standings_by_team (const PfMatch *match, const GArray *standings)
{
  GArray *teams = g_array_new (FALSE, FALSE, sizeof (PfStanding));

  for (guint i = 0; i < standings->len; i++)
    {
      const PfStanding *entry = &g_array_index (standings, PfStanding, i);
      const char *team = match->bowlers[entry->bowler].team;

      if (*team != '\0')
        add_points (teams, team, entry->bowler, entry->scratch, entry->handicap);
    }
  return rank (teams);
}

char *
pf_standings_dup_leaders (const GArray *standings, guint *n_leaders)
{
  GString *names = g_string_new (NULL);
  guint count = 0;

  while (count < standings->len && g_array_index (standings, PfStanding, count).rank == 1)
    pf_text_append_name (names, g_array_index (standings, PfStanding, count++).name);
  if (n_leaders != NULL)
    *n_leaders = count;
  return g_string_free (names, FALSE);
}

gboolean
pf_match_has_handicaps (const PfMatch *match)
{
  for (guint i = 0; i < match->n_bowlers; i++)
    if (match->bowlers[i].handicap > 0)
      return TRUE;
  return FALSE;
}
