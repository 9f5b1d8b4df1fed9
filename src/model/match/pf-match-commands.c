#include "model/match/pf-match-commands.h"

#include <glib/gi18n.h>

#include "core/pf-error.h"
#include "core/pf-notation.h"
#include "core/pf-score.h"
#include "core/stats/pf-handicap.h"

static gboolean
apply (PfMatchModel *model, PfMatch *edited)
{
  if (edited != NULL)
    pf_match_model_apply (model, edited, NULL);
  return edited != NULL;
}

static int
find_line (PfMatchModel *model, const char *key, GError **error)
{
  int bowler = pf_match_find_bowler (pf_match_model_get_match (model), key);
  int line = bowler >= 0 ? pf_game_find_line (pf_match_model_get_game (model), bowler) : -1;

  if (line < 0)
    pf_fail (error, PF_ERROR_INVALID, _ ("This bowler is no longer in the game."));
  return line;
}

/* A Chinese input method gives full-width digits. */
static gboolean
read_total (const char *text, PfLine *play, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  gint64 total = -1;

  g_ascii_string_to_signed (g_strstrip (plain), 10, 0, G_MAXINT, &total, NULL);
  return pf_line_set_total (play, total, error);
}

/* Marks do not say which pins stood, so a frame that reads as before keeps what it knew. */
static void
keep_unchanged_frames (PfLine *play, const PfLine *before)
{
  for (guint frame = 0; frame < play->rules->n_frames; frame++)
    {
      gboolean same = TRUE;

      for (guint i = 0; i < PF_MAX_BALLS; i++)
        {
          PfBall old = before->frames[frame].balls[i];

          old.has_leave = old.leave = old.unknown = 0;
          same = same && pf_ball_equal (old, play->frames[frame].balls[i]);
        }
      if (same)
        play->frames[frame] = before->frames[frame];
    }
}

/* Returns the index of the line, or -1. */
static int
read_line (PfMatchModel *model,
           const char *key,
           const char *marks,
           const char *total,
           PfLine *play,
           GError **error)
{
  int line = find_line (model, key, error);
  const PfLine *before;

  if (line < 0)
    return -1;

  before = pf_match_model_get_line (model, line);
  *play = pf_line_new (before->rules);
  if (*total != '\0')
    return read_total (total, play, error) ? line : -1;
  if (*marks != '\0' && !pf_notation_parse (marks, before->rules, play, error))
    return -1;

  keep_unchanged_frames (play, before);
  return line;
}

gboolean
pf_match_command_set_line (
    PfMatchModel *model, const char *key, const char *marks, const char *total, GError **error)
{
  PfLine play;
  int line = read_line (model, key, marks, total, &play, error);

  return line >= 0
         && apply (model, pf_edit_set_line (pf_match_model_get_match (model),
                                            pf_match_model_get_game_index (model), line, &play));
}

char *
pf_match_command_preview_line (PfMatchModel *model,
                               const char *key,
                               const char *marks,
                               const char *total)
{
  g_autoptr (GError) error = NULL;
  PfSlot missing;
  PfLine play;

  if (read_line (model, key, marks, total, &play, &error) < 0)
    return g_strdup (error->message);
  if (pf_line_is_empty (&play))
    return g_strdup (_ ("The line will be empty."));
  if (pf_line_find_missing (&play, &missing))
    return g_strdup_printf (_ ("%d so far. The game goes on in frame %u."),
                            pf_line_get_total (&play), missing.frame + 1);
  return g_strdup_printf (_ ("A whole game of %d."), pf_line_get_total (&play));
}

gboolean
pf_match_command_add_bowler (PfMatchModel *model,
                             const PfBowler *bowler,
                             PfJoin join,
                             GError **error)
{
  const PfMatch *shown = pf_match_model_get_match (model);
  g_autoptr (PfMatch) match =
      join == PF_JOIN_NEW_GAME ? pf_edit_add_game (shown, error) : pf_match_ref (shown);
  guint game = join == PF_JOIN_NEW_GAME ? shown->n_games : pf_match_model_get_game_index (model);
  g_autoptr (PfMatch) added = NULL;

  if (match != NULL)
    added = pf_edit_add_bowler (match, game, bowler, join != PF_JOIN_CURRENT_FRAME, error);
  return added != NULL
         && apply (model,
                   pf_edit_set_bowler (added, game, pf_match_find_bowler (added, bowler->key),
                                       bowler, error));
}

static void
tell_of_removed_balls (PfMatchModel *model, guint count)
{
  g_autofree char *notice = g_strdup_printf (
      ngettext (
          "With this no-tap, %u ball no longer fitted and was removed. Undo brings it back.",
          "With this no-tap, %u balls no longer fitted and were removed. Undo brings them back.",
          count),
      count);

  pf_match_model_set_notice (model, notice);
}

static PfMatch *
edit_bowler (const PfMatch *match,
             guint game,
             guint index,
             PfBowler bowler,
             gboolean throughout,
             GError **error)
{
  const PfBowler *old = &match->bowlers[index];
  guint first_game = throughout ? 0 : pf_match_find_open_game (match);
  guint handicap = bowler.handicap;
  PfMatch *draft;

  if (!pf_bowler_check (&bowler, error))
    return NULL;

  bowler.handicap = old->handicap;
  draft = pf_edit_set_bowler (match, game, index, &bowler, error);
  if (draft != NULL && (throughout || handicap != old->handicap))
    pf_draft_set_handicap (draft, first_game, index, handicap);
  if (draft != NULL && (throughout || bowler.entering_average != old->entering_average))
    pf_draft_even_odds (draft, first_game);
  return draft;
}

gboolean
pf_match_command_set_bowler (PfMatchModel *model,
                             const char *key,
                             const PfBowler *bowler,
                             gboolean throughout,
                             GError **error)
{
  g_autoptr (PfMatch) before = pf_match_ref (pf_match_model_get_match (model));
  gboolean over = pf_game_is_over (pf_match_model_get_game (model));
  guint game = pf_match_model_get_game_index (model) + over;
  int index = pf_match_find_bowler (before, key);
  guint n_removed;

  if (find_line (model, key, error) < 0
      || !apply (model, edit_bowler (before, game, index, *bowler, throughout, error)))
    return FALSE;

  n_removed =
      pf_match_count_balls (before) - pf_match_count_balls (pf_match_model_get_match (model));
  if (n_removed > 0)
    tell_of_removed_balls (model, n_removed);
  else if (over && bowler->no_tap != before->bowlers[index].no_tap)
    pf_match_model_set_notice (model, _ ("The change of no-tap starts with the next game."));
  return TRUE;
}
