#include "core/stats/pf-summary-text.h"

#include <glib/gi18n.h>

#include "core/stats/pf-figure.h"

static char *
join_phrases (const char *first, const char *second)
{
  GString *text = g_string_new (NULL);

  pf_text_append_isolated (text, " · ", first);
  pf_text_append_isolated (text, " · ", second);
  return g_string_free (text, FALSE);
}

/* The names, or the teams, of the bowlers whose bit is set in @chosen. */
static char *
join_names (const PfSummary *self, guint32 chosen, gboolean teams)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < self->n_bowlers; i++)
    if (chosen >> i & 1)
      pf_text_append_name (names, teams ? self->bowlers[i].team : self->bowlers[i].name);
  return g_string_free (names, FALSE);
}

char *
pf_summary_dup_occasion (const PfSummary *self)
{
  return join_phrases (self->title, self->place);
}

char *
pf_summary_dup_names (const PfSummary *self)
{
  return join_names (self, G_MAXUINT32, FALSE);
}

char *
pf_summary_dup_outcome (const PfSummary *self)
{
  g_autofree char *names = join_names (self, self->winners, self->by_team);

  if (self->n_games == 0)
    return g_strdup (_ ("Not started"));
  if (!self->finished)
    return g_strdup (_ ("Unfinished"));
  if (self->n_bowlers == 1)
    /* Translators: a name, and the total of all their games in a match with nobody else. */
    return g_strdup_printf (_ ("%s scored %d"), names, self->winning_total);
  if ((self->winners & (self->winners - 1)) != 0)
    /* Translators: several names, and the total that each of them reached. */
    return g_strdup_printf (_ ("%s tied with %d"), names, self->winning_total);
  /* Translators: the name of a bowler or a team, and the total of all their games. */
  return g_strdup_printf (_ ("%s won with %d"), names, self->winning_total);
}

char *
pf_summary_dup_games (const PfSummary *self)
{
  g_autofree char *games = pf_games_dup_text (self->n_games);
  g_autofree char *rules = pf_rules_dup_name (self->rules);

  return join_phrases (self->n_games > 0 ? games : "",
                       self->rules != pf_rules_get_default () ? rules : "");
}
