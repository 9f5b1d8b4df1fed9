#include <glib/gi18n.h>

#include "cli/pf-text-sheet.h"
#include "core/pf-date.h"
#include "core/pf-standings.h"
#include "store/pf-format.h"

static void
print_heading (const PfMatch *match)
{
  g_autofree char *date = pf_date_format_long (&match->date);
  g_autofree char *rules = pf_rules_dup_name (match->rules);

  if (*match->title != '\0')
    pf_cli_print ("%s\n", match->title);
  if (*match->place != '\0')
    pf_cli_print ("%s · ", match->place);
  pf_cli_print ("%s · %s\n", date, rules);
}

static void
print_standings (const char *heading, const GArray *standings)
{
  guint width = 0;

  for (guint i = 0; i < standings->len; i++)
    width = MAX (width, pf_cli_measure (g_array_index (standings, PfStanding, i).name));

  if (standings->len > 0)
    pf_cli_print ("\n%s\n", heading);
  for (guint i = 0; i < standings->len; i++)
    {
      const PfStanding *entry = &g_array_index (standings, PfStanding, i);

      pf_cli_print ("%3u  ", entry->rank);
      pf_cli_print_cell (entry->name, (int) width);
      pf_cli_print ("%6d", entry->total);
      if (entry->handicap > 0)
        pf_cli_print ("  (%d + %d)", entry->scratch, entry->handicap);
      pf_cli_print ("\n");
    }
}

static void
print_match (const PfMatch *match)
{
  g_autoptr (GArray) series = pf_standings_for_series (match);
  g_autoptr (GArray) series_teams = pf_standings_by_team (match, series);

  print_heading (match);
  for (guint game = 0; game < match->n_games; game++)
    {
      g_autoptr (GArray) standings = pf_standings_for_game (match, game);
      g_autoptr (GArray) teams = pf_standings_by_team (match, standings);
      g_autofree char *title = g_strdup_printf (_ ("Game %u"), game + 1);

      pf_cli_print ("\n%s\n", title);
      pf_text_sheet_print (match->games[game]->lines, match->games[game]->n_lines, match);
      print_standings (_ ("Teams"), teams);
    }
  print_standings (_ ("Series"), series);
  if (match->n_games > 1)
    print_standings (_ ("Teams"), series_teams);
}

PfExit
pf_command_show (GStrv args)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = { pf_cli_json_option (&json), { 0 } };
  g_auto (GStrv) file = pf_cli_parse (args, _ ("FILE"), _ ("Draw a match file"), entries, 1, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (PfMatch) match = NULL;

  if (file == NULL)
    return PF_EXIT_USAGE;

  match = pf_format_load (file[0], NULL, &error);
  if (match == NULL)
    return pf_cli_fail ("%s", error->message);

  if (json)
    pf_text_sheet_print_json (match, file[0]);
  else
    print_match (match);
  return PF_EXIT_DONE;
}
