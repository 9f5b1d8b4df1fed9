#include "render/paper/pf-praise.h"

#include <glib/gi18n.h>

#include "core/pf-score.h"
#include "render/paper/pf-paper-text.h"

#define TURKEY 3

typedef struct
{
  PfTally tally;
  guint games; /* begun */
  guint wins;
  int points;
  int high_game;
  gboolean high_game_complete;
  guint pins;
  guint best_ball;
  int record_game;
} Day;

static void
add_line (Day *day, const PfLine *line)
{
  PfScore score;

  pf_line_score (line, &score);
  pf_tally_add_line (&day->tally, line);
  day->points += score.total;
  if (day->games++ == 0 || score.total > day->high_game)
    {
      day->high_game = score.total;
      day->high_game_complete = score.complete;
    }
  for (guint frame = 0; frame < line->rules->n_frames; frame++)
    for (guint i = 0; i < score.frames[frame].play.n_balls; i++)
      {
        day->pins += line->frames[frame].balls[i].pins;
        day->best_ball = MAX (day->best_ball, line->frames[frame].balls[i].pins);
      }
}

static Day
review (const PfMatch *match, guint bowler, const PfBests *bests)
{
  Day day = { .record_game = -1 };
  PfResult result;

  for (guint game = 0; game < match->n_games; game++)
    {
      int line = pf_game_find_line (match->games[game], bowler);

      if (line < 0 || pf_line_is_empty (pf_match_get_line (match, game, line)))
        continue;
      add_line (&day, pf_match_get_line (match, game, line));
      pf_result_for_game (&result, match, game);
      day.wins += pf_result_is_winner (&result, match, bowler);
      if (bests != NULL && pf_bests_is_best_game (bests, match, game, line))
        day.record_game = (int) game;
    }
  return day;
}

static gboolean
has_won_match (const PfMatch *match, guint bowler)
{
  PfResult series;

  pf_result_for_series (&series, match);
  return pf_result_is_winner (&series, match, bowler);
}

static const char *
find_headline (const PfMatch *match, guint bowler, const PfBests *bests, const Day *day)
{
  gboolean best_series = bests != NULL && pf_bests_is_best_series (bests, match, bowler);

  if (day->high_game == pf_rules_get_perfect_score (match->rules))
    return _ ("A perfect game!");
  if (day->record_game >= 0 && best_series)
    return _ ("A personal best game and series!");
  if (day->record_game >= 0)
    return _ ("A personal best game!");
  if (best_series)
    return _ ("A personal best series!");
  if (has_won_match (match, bowler))
    return _ ("Top score of the day!");
  return day->pins > 0 || day->points > 0 ? _ ("Well bowled!") : NULL;
}

static void
add_feat (PfPraise *self, guint figure, const char *caption)
{
  if (figure > 0 && self->n_feats < PF_MAX_FEATS)
    self->feats[self->n_feats++] = (PfFeat){ (int) figure, caption };
}

static void
add_feats (PfPraise *self, const PfMatch *match, const Day *day)
{
  const PfTally *tally = &day->tally;

  /* Translators: this and the next few stand under a large number on the keepsake page. */
  add_feat (self, tally->strikes, ngettext ("strike", "strikes", tally->strikes));
  if (tally->longest_run == TURKEY)
    add_feat (self, TURKEY, _ ("in a row: a turkey"));
  else if (tally->longest_run > 1)
    add_feat (self, tally->longest_run,
              ngettext ("strike in a row", "strikes in a row", tally->longest_run));
  add_feat (self, tally->clean_games, ngettext ("clean game", "clean games", tally->clean_games));
  add_feat (self, tally->spares, ngettext ("spare", "spares", tally->spares));
  add_feat (self, tally->splits_converted,
            ngettext ("split picked up", "splits picked up", tally->splits_converted));
  if (day->games > 1)
    {
      add_feat (self, day->wins, ngettext ("game won", "games won", day->wins));
      add_feat (self, day->points, ngettext ("point in all", "points in all", day->points));
    }
  /* Five-pin's balls are counted in points, which do not tell how many pins fell. */
  if (match->rules->pin_values == NULL)
    add_feat (self, day->pins, ngettext ("pin knocked down", "pins knocked down", day->pins));
  if (tally->strikes == 0)
    add_feat (self, day->best_ball, _ ("with the best ball"));
}

PfPraise
pf_praise_bowler (const PfMatch *match, guint bowler, const PfBests *bests)
{
  Day day = review (match, bowler, bests);
  PfPraise praise = { .medal.figure = day.high_game, .record_game = day.record_game };

  if (day.games == 0)
    return praise;

  if (day.games > 1)
    praise.medal.caption = _ ("Best game");
  else
    praise.medal.caption = day.high_game_complete ? _ ("Final score") : _ ("So far");
  praise.headline = find_headline (match, bowler, bests, &day);
  add_feats (&praise, match, &day);
  return praise;
}
