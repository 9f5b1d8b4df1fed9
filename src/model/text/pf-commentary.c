#include "model/text/pf-commentary.h"

#include <glib/gi18n.h>

#include "core/pf-explain.h"
#include "core/pf-need.h"
#include "core/pf-result.h"
#include "core/pf-tally.h"
#include "model/match/pf-input.h"

static char *
dup_name (PfMatchModel *model, guint line)
{
  const PfMatch *match = pf_match_model_get_match (model);

  return pf_text_isolate (pf_match_get_bowler (match, pf_match_model_get_line (model, line))->name);
}

static char *
describe_result (PfMatchModel *model)
{
  const PfMatch *match = pf_match_model_get_match (model);
  PfResult result;

  pf_result_for_game (&result, match, pf_match_model_get_game_index (model));
  return pf_verdict_describe (&result.verdict, match->bowlers);
}

char *
pf_commentary_headline (PfMatchModel *model)
{
  g_autofree char *name = NULL;
  PfBox box;

  if (!pf_match_model_get_cursor (model, &box))
    return describe_result (model);

  name = dup_name (model, box.line);
  if (pf_match_model_get_selection (model, NULL))
    /* Translators: shown while a box is selected for a correction; %s is a bowler. */
    return g_strdup_printf (_ ("Changing %s, frame %u"), name, box.slot.frame + 1);
  /* Translators: it is this bowler's turn. */
  return g_strdup_printf (_ ("%s is up"), name);
}

/* This goes through the whole library. Until that is loaded it knows of no earlier game. */
static void
get_bests (PfMatchModel *model, PfLibrary *library, PfBests *bests)
{
  *bests = (PfBests){ 0 };
  if (pf_library_get_loaded (library))
    pf_library_get_bests (library, pf_match_model_get_match (model), bests);
}

static gboolean
is_best (PfMatchModel *model, guint line, PfLibrary *library)
{
  PfSlot missing;
  PfBests bests;

  if (pf_line_find_missing (pf_match_model_get_line (model, line), &missing))
    return FALSE;

  get_bests (model, library, &bests);
  return pf_bests_is_best_game (&bests, pf_match_model_get_match (model),
                                pf_match_model_get_game_index (model), line);
}

static char *
describe_bests (PfMatchModel *model, PfLibrary *library)
{
  const PfMatch *match = pf_match_model_get_match (model);
  guint game = pf_match_model_get_game_index (model);
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;
  PfBests bests;

  get_bests (model, library, &bests);
  for (guint i = 0; i < match->games[game]->n_lines; i++)
    if (pf_bests_is_best_game (&bests, match, game, i))
      {
        pf_text_append_name (names,
                             pf_match_get_bowler (match, pf_match_get_line (match, game, i))->name);
        count++;
      }

  if (count > 0)
    return g_strdup_printf (ngettext ("A personal best for %s", "Personal bests for %s", count),
                            names->str);
  return g_strdup (pf_match_model_get_game (model)->ended ? _ ("This game was ended early") : "");
}

char *
pf_commentary_situation (PfMatchModel *model, PfLibrary *library)
{
  const PfMatch *match = pf_match_model_get_match (model);
  PfBests bests = { 0 };
  char *need;
  guint standing;
  PfBox box;

  if (!pf_match_model_get_cursor (model, &box))
    return describe_bests (model, library);
  if (pf_match_model_get_selection (model, NULL))
    return g_strdup (_ ("Enter the right ball, or press Esc to go back"));

  if (box.slot.frame + 2 >= match->rules->n_frames)
    get_bests (model, library, &bests);
  need = pf_need_describe (match, pf_match_model_get_game_index (model),
                           pf_match_model_get_line (model, box.line)->lane, &bests);
  if (need != NULL)
    return need;

  standing = pf_input_get_rack (model, box).standing;
  if (match->rules->pin_values != NULL)
    return g_strdup_printf (
        ngettext ("Frame %u · %u point standing", "Frame %u · %u points standing", standing),
        box.slot.frame + 1, standing);
  return g_strdup_printf (
      ngettext ("Frame %u · %u pin standing", "Frame %u · %u pins standing", standing),
      box.slot.frame + 1, standing);
}

static const char *
get_key_hint (const PfRules *rules)
{
  if (rules->pin_values != NULL)
    return _ ("Press what the fallen pins are worth, X for a strike or / for a spare.");
  return _ ("Press how many pins fell, X for a strike or / for a spare.");
}

char *
pf_commentary_explanation (PfMatchModel *model)
{
  g_autofree char *name = NULL;
  g_autofree char *sum = NULL;
  PfBox box;

  if (pf_match_model_get_subject (model, &box))
    sum = pf_explain_frame (pf_match_model_get_line (model, box.line), box.slot.frame);

  if (sum != NULL)
    {
      name = dup_name (model, box.line);
      /* Translators: a bowler, a frame's number, and sentences that explain its score. */
      return g_strdup_printf (_ ("%s, frame %u: %s"), name, box.slot.frame + 1, sum);
    }
  if (!pf_match_model_get_cursor (model, &box))
    return g_strdup ("");
  if (pf_match_model_get_line (model, box.line)->total_only)
    return g_strdup (_ ("This game is known only by its total."));
  return g_strdup (get_key_hint (pf_match_model_get_match (model)->rules));
}

char *
pf_commentary_frame (PfMatchModel *model, guint line, guint frame)
{
  g_autofree char *name = dup_name (model, line);
  g_autofree char *marks = pf_explain_frame_briefly (pf_match_model_get_line (model, line), frame);

  /* Translators: read out for a frame: "Ann, frame 3, spare, 48". */
  return g_strdup_printf (_ ("%s, frame %u, %s"), name, frame + 1, marks);
}

char *
pf_commentary_announcement (PfMatchModel *model, PfLibrary *library)
{
  g_autofree char *headline = pf_commentary_headline (model);
  g_autofree char *situation = pf_commentary_situation (model, library);
  g_autofree char *result = NULL;
  PfBox box;

  if (pf_match_model_get_notice (model) != NULL)
    return g_strdup (pf_match_model_get_notice (model));
  if (!pf_match_model_get_subject (model, &box))
    return g_strjoin ("\n", headline, situation, NULL);

  result = pf_commentary_frame (model, box.line, box.slot.frame);
  return g_strjoin ("\n", result, headline, situation, NULL);
}

static char *
cheer_run (guint length)
{
  if (length == 1)
    return g_strdup (_ ("Strike!"));
  if (length == 2)
    /* Translators: two strikes in a row. */
    return g_strdup (_ ("Double!"));
  if (length == 3)
    /* Translators: three strikes in a row. */
    return g_strdup (_ ("Turkey!"));
  return g_strdup_printf (ngettext ("%u strike in a row!", "%u strikes in a row!", length), length);
}

char *
pf_commentary_cheer (PfMatchModel *model, PfBox box, PfLibrary *library)
{
  const PfLine *line = pf_match_model_get_line (model, box.line);
  PfClear clear = pf_line_play (line, box.slot.frame).clears[box.slot.ball];

  if (pf_game_is_over (pf_match_model_get_game (model)))
    return describe_result (model);
  if (is_best (model, box.line, library))
    return g_strdup (_ ("Personal best!"));
  if (clear == PF_CLEAR_STRIKE)
    return cheer_run (pf_line_count_run (line, box.slot));
  return g_strdup (clear == PF_CLEAR_SPARE ? _ ("Spare!") : "");
}
