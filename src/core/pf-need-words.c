/* Puts what pf-need.c has found into a sentence. */

#include <glib/gi18n.h>

#include "core/pf-need.h"
#include "core/pf-result.h"

/* Words for @step, taken @count times in a row. */
static char *
describe_run (PfNeedStep step, guint count)
{
  /* Translators: these are listed in "Ann needs a spare and 7 to take the lead." */
  const char *strikes[] = { _ ("a strike"), _ ("two strikes"), _ ("three strikes"),
                            _ ("four strikes") };
  const char *spares[] = { _ ("a spare"), _ ("two spares") };

  if (step.clear == PF_CLEAR_STRIKE)
    return g_strdup (strikes[MIN (count, G_N_ELEMENTS (strikes)) - 1]);
  if (step.clear == PF_CLEAR_SPARE)
    return g_strdup (spares[MIN (count, G_N_ELEMENTS (spares)) - 1]);
  return g_strdup_printf ("%u", step.pins);
}

static char *
describe_steps (const PfNeedStep *steps, guint n_steps)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0, count = 1; i < n_steps; i += count, count = 1)
    {
      g_autofree char *words = NULL;

      while (steps[i].clear != PF_CLEAR_NONE && i + count < n_steps
             && steps[i + count].clear == steps[i].clear)
        count++;

      if (i > 0 && i + count < n_steps)
        /* Translators: goes between the balls in "a strike, a spare and 7". */
        g_string_append (list, C_ ("ball separator", ", "));
      else if (i > 0)
        /* Translators: goes before the last ball in "a strike, a spare and 7". */
        g_string_append (list, C_ ("last ball separator", " and "));
      words = describe_run (steps[i], count);
      g_string_append (list, words);
    }
  return g_string_free (list, FALSE);
}

static char *
describe_winners (const PfMatch *match, guint game)
{
  g_autofree char *names = NULL;
  PfResult result;

  pf_result_for_game (&result, match, game);
  if (result.verdict.by_team)
    return NULL;

  names = pf_verdict_dup_leaders (&result.verdict, match->bowlers);
  if (result.verdict.margin > 0)
    return g_strdup_printf (_ ("The game is decided: nobody can catch %s."), names);
  /* Translators: %s is a list of names. */
  return g_strdup_printf (_ ("The game is decided: %s share the win."), names);
}

static char *
dup_name (const PfMatch *match, guint game, guint line)
{
  return pf_text_isolate (pf_match_get_bowler (match, pf_match_get_line (match, game, line))->name);
}

char *
pf_need_describe (const PfMatch *match, guint game)
{
  PfNeed need = pf_need_find (match, game);
  g_autofree char *name = dup_name (match, game, need.line);
  g_autofree char *rival = dup_name (match, game, need.rival);
  g_autofree char *steps = describe_steps (need.steps, need.n_steps);

  switch (need.kind)
    {
    case PF_NEED_DECIDED:
      return describe_winners (match, game);
    case PF_NEED_AHEAD:
      /* Translators: a name, then a number of points. */
      return g_strdup_printf (_ ("%s leads by %d."), name, need.margin);
    case PF_NEED_STEPS:
      /* Translators: a name, then balls such as "4" or "two strikes and 3". */
      return g_strdup_printf (_ ("%s needs %s to take the lead."), name, steps);
    case PF_NEED_TIE_AT_BEST:
      if (need.barring_fouls)
        return g_strdup_printf (_ ("Barring fouls, %s can at best tie with %s."), name, rival);
      return g_strdup_printf (_ ("%s can at best tie with %s."), name, rival);
    case PF_NEED_OUT_OF_REACH:
      if (need.barring_fouls)
        return g_strdup_printf (_ ("Barring fouls, %s cannot catch %s."), name, rival);
      return g_strdup_printf (_ ("%s cannot catch %s."), name, rival);
    case PF_NEED_NOTHING_TO_SAY:
    default:
      return NULL;
    }
}
