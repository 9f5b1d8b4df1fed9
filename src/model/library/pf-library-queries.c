/* What the library knows about a bowler, for starting and playing a match. */

#include "model/library/pf-library.h"
#include "model/library/pf-search.h"

/* The key of a name as typed, or NULL if it is no name. */
static const char *
get_key (const char *name)
{
  const char *tidy = pf_name_tidy (name, NULL);

  return tidy != NULL ? pf_name_get_key (tidy) : NULL;
}

GStrv
pf_library_suggest_names (PfLibrary *self, const char *prefix, guint limit)
{
  const GPtrArray *summaries = pf_library_get_summaries (self);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; limit > 0 && i < summaries->len; i++)
    {
      const PfSummary *summary = summaries->pdata[i];

      for (guint j = 0; limit > 0 && j < summary->n_bowlers; j++)
        if (g_hash_table_add (seen, (gpointer) summary->bowlers[j].key)
            && pf_search_begins_word (prefix, summary->bowlers[j].name))
          {
            g_strv_builder_add (names, summary->bowlers[j].name);
            limit--;
          }
    }
  return g_strv_builder_end (names);
}

gboolean
pf_library_find_bowler (PfLibrary *self, const char *name, PfBowler *bowler)
{
  const GPtrArray *summaries = pf_library_get_summaries (self);
  const char *key = get_key (name);

  for (guint i = 0; i < summaries->len; i++)
    {
      const PfSummary *summary = summaries->pdata[i];

      for (guint j = 0; j < summary->n_bowlers; j++)
        if (summary->bowlers[j].key == key)
          {
            *bowler = pf_summary_carry_bowler (summary, j);
            return TRUE;
          }
    }
  return FALSE;
}

int
pf_library_get_average (PfLibrary *self, const char *name, const PfRules *rules, const char *except)
{
  const GPtrArray *summaries = pf_library_get_summaries (self);
  const char *left_out = g_intern_string (except);
  const char *key = get_key (name);
  gint64 pins = 0;
  guint games = 0;

  for (guint i = 0; i < summaries->len; i++)
    {
      const PfSummary *summary = summaries->pdata[i];
      PfSeries series = pf_summary_get_series (summary, key, rules);

      if (summary->id != left_out)
        {
          pins += series.pins;
          games += series.games;
        }
    }
  return games > 0 ? (int) (pins / games) : -1;
}

void
pf_library_get_bests (PfLibrary *self, const PfMatch *match, PfBests *bests)
{
  const GPtrArray *summaries = pf_library_get_summaries (self);

  pf_bests_init (bests, match);
  for (guint i = 0; i < summaries->len; i++)
    pf_bests_add (bests, match, summaries->pdata[i]);
}
