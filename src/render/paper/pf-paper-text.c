#include "render/paper/pf-paper-text.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/pf-turn.h"

/* In bytes, which are a fair measure of width across scripts. */
#define LONG_PLACE 40

char *
pf_paper_text_dup_details (const PfMatch *match)
{
  g_autofree char *date = pf_date_format_long (&match->date);
  g_autofree char *rules = pf_rules_dup_name (match->rules);
  gboolean long_place = strlen (match->place) > LONG_PLACE;
  GString *details = g_string_new (NULL);

  /* The line is cut short at its end, and that must not cost the date. */
  pf_details_add (details, long_place ? "" : match->place);
  pf_details_add (details, date);
  pf_details_add (details, rules);
  pf_details_add (details, long_place ? match->place : "");
  return g_string_free (details, FALSE);
}

char *
pf_paper_text_dup_game (guint game)
{
  return g_strdup_printf (_ ("Game %u"), game + 1);
}

gboolean
pf_match_is_decided (const PfMatch *match)
{
  for (guint game = 0; game < match->n_games; game++)
    if (!pf_game_is_over (match->games[game]) && !pf_game_is_empty (match->games[game]))
      return FALSE;
  return !pf_match_is_empty (match);
}

guint32
pf_standings_find_winners (const GArray *standings)
{
  guint32 winners = 0;

  for (guint i = 0; standings->len > 1 && i < standings->len; i++)
    if (g_array_index (standings, PfStanding, i).rank == 1)
      winners |= 1U << g_array_index (standings, PfStanding, i).bowler;
  return winners;
}

guint32
pf_match_find_winners (const PfMatch *match, guint game)
{
  g_autoptr (GArray) standings = pf_standings_for_game (match, game);

  return pf_game_is_over (match->games[game]) ? pf_standings_find_winners (standings) : 0;
}

static char *
dup_note (const PfMatch *match, const PfLine *line, const char *remark)
{
  GString *note = g_string_new (NULL);

  if (line->rules != match->rules)
    {
      g_autofree char *no_tap = g_strdup_printf (_ ("%u-pin no-tap"), line->rules->no_tap);

      pf_details_add (note, no_tap);
    }
  if (pf_match_get_bowler (match, line)->bumpers)
    pf_details_add (note, _ ("Bumpers"));
  if (line->first_frame > 0)
    pf_details_add (note, _ ("Joined late"));
  if (line->away)
    pf_details_add (note, _ ("Away"));
  pf_details_add (note, remark);
  return g_string_free (note, FALSE);
}

PfGridRow
pf_paper_text_make_row (const PfMatch *match, guint game, const PfLine *line, const char *remark)
{
  return (PfGridRow){
    .line = line,
    .note = dup_note (match, line, remark),
    .closed = match->games[game]->ended || (line->away && pf_game_is_over (match->games[game])),
    .handicap = pf_match_get_bowler (match, line)->handicap,
  };
}
