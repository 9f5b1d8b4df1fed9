#include <glib/gi18n.h>

#include "core/pf-score.h"
#include "render/paper/pf-compose.h"
#include "render/paper/pf-paper-table.h"
#include "render/paper/pf-paper-text.h"

#define NONE (-1)

/* What one bowler or team did. */
typedef struct
{
  PfStanding standing;
  int games[PF_MAX_GAMES]; /* with handicap */
  int whole_games;
  int whole_pins;
  PfTally tally;
} Entry;

typedef struct
{
  const PfMatch *match;
  gboolean by_team;
  guint n_games; /* up to the last one begun */
  guint n_entries;
  Entry entries[PF_MAX_BOWLERS];
} Series;

static void
add_line (Entry *entry, const PfLine *line)
{
  int total = pf_line_get_total (line);

  pf_tally_add_line (&entry->tally, line);
  if (pf_line_is_whole (line))
    {
      entry->whole_games++;
      entry->whole_pins += total;
    }
}

static void
add_bowler (Series *self, Entry *entry, guint bowler)
{
  for (guint game = 0; game < self->match->n_games; game++)
    {
      int line = pf_game_find_line (self->match->games[game], bowler);

      if (line >= 0 && !pf_line_is_empty (pf_match_get_line (self->match, game, line)))
        {
          add_line (entry, pf_match_get_line (self->match, game, line));
          self->n_games = MAX (self->n_games, game + 1);
        }
    }
}

static void
add_entry (Series *self, PfStanding standing)
{
  Entry *entry = &self->entries[self->n_entries++];

  entry->standing = standing;
  for (guint i = 0; i < self->match->n_bowlers; i++)
    if (self->by_team
            ? pf_name_get_key (self->match->bowlers[i].team) == pf_name_get_key (standing.name)
            : i == standing.bowler)
      add_bowler (self, entry, i);
}

static void
add_games (Series *self)
{
  for (guint game = 0; game < self->n_games; game++)
    {
      PfResult result;

      pf_result_for_game (&result, self->match, game);
      for (Entry *entry = self->entries; entry < self->entries + self->n_entries; entry++)
        {
          const PfStanding *place =
              self->by_team ? pf_result_find_team (&result, self->match, entry->standing.bowler)
                            : pf_result_find_bowler (&result, entry->standing.bowler);

          entry->games[game] =
              place != NULL && result.verdict.state != PF_RESULT_NOT_BEGUN ? place->total : NONE;
        }
    }
}

static int
get_scratch (const Entry *entry)
{
  return entry->standing.scratch;
}

static int
get_handicap (const Entry *entry)
{
  return entry->standing.handicap > 0 ? entry->standing.handicap : NONE;
}

static int
get_total (const Entry *entry)
{
  return entry->standing.total;
}

static int
get_average (const Entry *entry)
{
  return entry->whole_games > 0 ? entry->whole_pins / entry->whole_games : NONE;
}

static int
get_strikes (const Entry *entry)
{
  return entry->tally.first_balls > 0 ? (int) entry->tally.strikes : NONE;
}

static int
get_spares (const Entry *entry)
{
  return entry->tally.first_balls > 0 ? (int) entry->tally.spares : NONE;
}

static void
add_column (PfPaperTable *table,
            const Series *self,
            const char *heading,
            int (*get) (const Entry *))
{
  pf_paper_table_add (table, heading);
  for (guint i = 0; i < self->n_entries; i++)
    pf_paper_table_add_number (table, get (&self->entries[i]));
}

/* Ranks, names, and the games from @first up to @end. */
static void
begin_table (PfPaperTable *table, const Series *self, guint first, guint end)
{
  pf_paper_table_init (table, self->n_entries);
  pf_paper_table_add (table, "");
  for (guint i = 0; i < self->n_entries; i++)
    pf_paper_table_add_number (table, (int) self->entries[i].standing.rank);
  pf_paper_table_add (table, "");
  for (guint i = 0; i < self->n_entries; i++)
    pf_paper_table_add (table, self->entries[i].standing.name);

  for (guint game = first; game < end; game++)
    {
      g_autofree char *heading = pf_paper_text_dup_game (game);

      pf_paper_table_add (table, heading);
      for (guint i = 0; i < self->n_entries; i++)
        pf_paper_table_add_number (table, self->entries[i].games[game]);
    }
}

static void
add_sums (PfPaperTable *table, const Series *self)
{
  if (pf_match_has_handicaps (self->match))
    {
      /* Translators: a score without handicap. */
      add_column (table, self, _ ("Scratch"), get_scratch);
      add_column (table, self, _ ("Handicap"), get_handicap);
    }
  table->strong_column = pf_paper_table_count_columns (table);
  add_column (table, self, _ ("Total"), get_total);
  if (self->n_games > 1)
    add_column (table, self, _ ("Average"), get_average);
  add_column (table, self, _ ("Strikes"), get_strikes);
  add_column (table, self, _ ("Spares"), get_spares);
}

/* Shares out the games evenly between as few tables as hold them. */
static void
compose_games (PfFlow *flow, const Series *self)
{
  guint n_tables = (self->n_games - 1) / pf_paper_table_get_capacity (flow->area.width) + 1;
  guint each = (self->n_games - 1) / n_tables + 1;

  for (guint first = 0; first < self->n_games; first += each)
    {
      g_auto (PfPaperTable) table = { 0 };

      begin_table (&table, self, first, MIN (first + each, self->n_games));
      pf_paper_table_compose (&table, flow, _ ("Game by game"));
    }
}

static void
compose (PfFlow *flow, const PfMatch *match, const PfResult *series, gboolean by_team)
{
  const PfRanking *ranking = by_team ? &series->teams : &series->bowlers;
  g_autofree Series *self = g_new0 (Series, 1);
  g_auto (PfPaperTable) table = { 0 };
  guint n_sums = pf_match_has_handicaps (match) ? 6 : 4;
  gboolean all_fit;
  const char *title;

  self->match = match;
  self->by_team = by_team;
  for (guint i = 0; i < ranking->length; i++)
    add_entry (self, ranking->places[i]);
  add_games (self);

  if (series->verdict.state == PF_RESULT_SO_FAR)
    title = by_team ? _ ("Teams so far") : _ ("Series so far");
  else if (by_team)
    title = _ ("Teams");
  else
    title = self->n_games > 1 ? _ ("Series") : _ ("Standings");

  all_fit = self->n_games + n_sums <= pf_paper_table_get_capacity (flow->area.width);
  begin_table (&table, self, 0, all_fit && self->n_games > 1 ? self->n_games : 0);
  add_sums (&table, self);
  pf_paper_table_compose (&table, flow, title);
  if (!all_fit)
    compose_games (flow, self);
}

void
pf_compose_series (PfFlow *flow, const PfMatch *match)
{
  PfResult series;

  /* A first game that is still to be finished in pencil has no result to show. */
  pf_result_for_series (&series, match);
  if (series.bowlers.length == 0
      || (match->n_games == 1 && series.verdict.state != PF_RESULT_FINAL))
    return;

  compose (flow, match, &series, FALSE);
  if (series.teams.length > 0)
    compose (flow, match, &series, TRUE);
}
