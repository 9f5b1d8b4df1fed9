#include "model/text/pf-screen-text.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/pf-score.h"
#include "core/pf-turn.h"

#define DOT " · "
#define MOST_PLACES 6

/* Takes over @part. */
static void
add_part (GString *text, const char *separator, char *part)
{
  pf_text_append (text, separator, part);
  g_free (part);
}

char *
pf_screen_text_tags (const PfBowler *bowler, const PfRules *rules, gboolean with_handicap)
{
  GString *text = g_string_new (NULL);

  add_part (text, DOT, pf_text_isolate (bowler->team));
  if (pf_rules_with_no_tap (rules, bowler->no_tap) != rules)
    /* Translators: this many pins with a first ball count as a strike for this bowler. */
    add_part (text, DOT, g_strdup_printf (_ ("No-tap %u"), bowler->no_tap));
  if (bowler->bumpers)
    add_part (text, DOT, g_strdup (_ ("Bumpers")));
  if (with_handicap && bowler->formula.base > 0)
    add_part (text, DOT, g_strdup (_ ("Handicap from average")));
  else if (with_handicap && bowler->handicap > 0)
    add_part (text, DOT, g_strdup_printf (_ ("Handicap %u"), bowler->handicap));
  return g_string_free (text, FALSE);
}

static char *
describe_standing (const PfGame *game, const PfLine *line, const GArray *standings)
{
  const PfStanding *top = (const PfStanding *) standings->data;

  if (line->away)
    /* Translators: this bowler has left for now, and their turns are passed over. */
    return g_strdup (_ ("Away"));
  if (standings->len < 2 || top[0].bowler != line->bowler || top[1].rank == 1
      || pf_game_is_empty (game))
    return g_strdup ("");
  if (pf_game_is_over (game))
    return g_strdup_printf (_ ("Won by %d"), top[0].total - top[1].total);
  return g_strdup_printf (_ ("Leading by %d"), top[0].total - top[1].total);
}

char *
pf_screen_text_name (const PfMatch *match, guint game, guint line, const GArray *standings)
{
  const PfLine *play = pf_match_get_line (match, game, line);
  PfBowler bowler = *pf_match_get_bowler (match, play);
  GString *text = g_string_new (NULL);

  bowler.no_tap = play->rules->no_tap; /* it may have changed since this game */
  add_part (text, "\n", describe_standing (match->games[game], play, standings));
  add_part (text, "\n", pf_screen_text_tags (&bowler, match->rules, FALSE));
  if (play->total_only)
    add_part (text, "\n", g_strdup (_ ("Only the total was kept")));
  return g_string_free (text, FALSE);
}

static char *
describe_series (const GArray *series, guint bowler)
{
  for (guint i = 0; i < series->len; i++)
    if (g_array_index (series, PfStanding, i).bowler == bowler)
      /* Translators: a bowler's total over all games of the match. Keep it short. */
      return g_strdup_printf (_ ("series %d"), g_array_index (series, PfStanding, i).total);
  return g_strdup ("");
}

char *
pf_screen_text_total (const PfMatch *match, guint game, guint line, const GArray *series)
{
  const PfLine *play = pf_match_get_line (match, game, line);
  int handicap = (int) pf_match_get_bowler (match, play)->handicap;
  GString *text = g_string_new (NULL);
  PfSlot missing;

  if (handicap > 0)
    add_part (text, "\n",
              g_strdup_printf ("+ %d = %d", handicap, pf_line_get_total (play) + handicap));
  if (!match->games[game]->ended && !play->away && pf_line_find_missing (play, &missing))
    /* Translators: the best score still possible. Keep it short. */
    add_part (text, "\n", g_strdup_printf (_ ("max %d"), pf_line_get_max (play) + handicap));
  if (match->n_games > 1)
    add_part (text, "\n", describe_series (series, play->bowler));
  return g_string_free (text, FALSE);
}

char *
pf_screen_text_places (const PfMatch *match, guint game)
{
  g_autoptr (GArray) standings = pf_standings_for_game (match, game);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (standings->len, MOST_PLACES); i++)
    {
      const PfStanding *place = &g_array_index (standings, PfStanding, i);
      g_autofree char *name = pf_text_isolate (place->name);

      add_part (text, "    ", g_strdup_printf ("%u. %s %d", place->rank, name, place->total));
    }
  return g_string_free (text, FALSE);
}

char *
pf_screen_text_teams (const PfMatch *match, guint game)
{
  g_autoptr (GArray) standings = pf_standings_for_game (match, game);
  g_autoptr (GArray) teams = pf_standings_by_team (match, standings);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < teams->len; i++)
    {
      const PfStanding *team = &g_array_index (teams, PfStanding, i);
      g_autofree char *name = pf_text_isolate (team->name);

      add_part (text, DOT, g_strdup_printf ("%s %d", name, team->total));
    }
  return g_string_free (text, FALSE);
}

char *
pf_screen_text_match (const PfMatch *match)
{
  GString *text = g_string_new (NULL);

  add_part (text, DOT, pf_text_isolate (match->title));
  add_part (text, DOT, pf_text_isolate (match->place));
  add_part (text, DOT, pf_date_format_short (&match->date));
  if (match->rules != pf_rules_get_default ())
    add_part (text, DOT, pf_rules_dup_name (match->rules));
  return g_string_free (text, FALSE);
}
