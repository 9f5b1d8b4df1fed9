#include "ui/transfer/pf-arrival-row.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/pf-score.h"

static void
append_part (GString *text, const char *separator, const char *part)
{
  g_autofree char *isolated = pf_text_isolate (part);

  if (*part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", isolated);
}

static char *
describe_occasion (const PfMatch *match)
{
  g_autofree char *date = pf_date_format_short (&match->date);
  g_autofree char *rules = pf_rules_dup_name (match->rules);
  GString *text = g_string_new (date);

  append_part (text, " · ", match->title);
  append_part (text, " · ", match->place);
  append_part (text, " · ", match->rules != pf_rules_get_default () ? rules : "");
  return g_string_free (text, FALSE);
}

static void
append_totals (GString *text, const PfMatch *match, guint bowler)
{
  const char *separator = "\302\240"; /* a name stays with its first score */

  for (guint game = 0; game < match->n_games; game++)
    {
      int index = pf_game_find_line (match->games[game], bowler);
      PfScore score;

      if (index < 0 || pf_line_is_empty (pf_match_get_line (match, game, index)))
        continue;

      pf_line_score (pf_match_get_line (match, game, index), &score);
      g_string_append (text, separator);
      if (score.complete)
        g_string_append_printf (text, "%d", score.total);
      else
        /* Translators: the score so far in a game that is not over. */
        g_string_append_printf (text, _ ("%d (unfinished)"), score.total);
      separator = ", ";
    }
}

static char *
describe_scores (const PfMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < match->n_bowlers; i++)
    {
      append_part (text, " · ", match->bowlers[i].name);
      append_totals (text, match, i);
    }
  return g_string_free (text, FALSE);
}

static GtkWidget *
make_tag (PfArrivalKind kind)
{
  static const char *const words[PF_N_ARRIVAL_KINDS] = {
    [PF_ARRIVAL_NEW] = NC_ ("a match to import", "New"),
    [PF_ARRIVAL_CONFLICT] = NC_ ("a match to import", "Differs"),
    [PF_ARRIVAL_PRESENT] = NC_ ("a match to import", "Already here"),
  };
  GtkWidget *tag = gtk_label_new (g_dpgettext2 (NULL, "a match to import", words[kind]));

  gtk_widget_add_css_class (tag, kind == PF_ARRIVAL_PRESENT ? "caption" : "caption-heading");
  return tag;
}

GtkWidget *
pf_arrival_row_new (const PfArrival *arrival)
{
  g_autofree char *title = describe_occasion (arrival->match);
  g_autofree char *scores = describe_scores (arrival->match);
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), scores);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), make_tag (arrival->kind));
  return row;
}
