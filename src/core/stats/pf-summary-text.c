#include "core/stats/pf-summary-text.h"

#include "core/stats/pf-figure.h"

static char *
join_phrases (const char *first, const char *second)
{
  GString *text = g_string_new (NULL);

  pf_text_append_isolated (text, " · ", first);
  pf_text_append_isolated (text, " · ", second);
  return g_string_free (text, FALSE);
}

char *
pf_summary_dup_occasion (const PfSummary *self)
{
  GString *text = g_string_new (NULL);

  pf_text_append_isolated (text, " · ", self->season != NULL ? self->season->terms.name : "");
  pf_text_append_isolated (text, " · ", self->title);
  pf_text_append_isolated (text, " · ", self->place);
  return g_string_free (text, FALSE);
}

char *
pf_summary_dup_names (const PfSummary *self)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < self->n_bowlers; i++)
    pf_text_append_name (names, self->bowlers[i].name);
  return g_string_free (names, FALSE);
}

char *
pf_summary_dup_games (const PfSummary *self)
{
  g_autofree char *games = pf_games_dup_text (self->n_games);
  g_autofree char *rules = pf_rules_dup_name (self->rules);

  return join_phrases (self->n_games > 0 ? games : "",
                       self->rules != pf_rules_get_default () ? rules : "");
}
