#include <glib/gi18n.h>

#include "cli/pf-text-sheet.h"
#include "core/pf-date.h"
#include "core/pf-score.h"
#include "store/pf-folder.h"

static void
print_line (const PfMatch *match, guint game, const PfLine *line)
{
  g_autofree char *date = pf_date_to_iso (&match->date);
  g_autofree char *title = g_strdup_printf (_ ("Game %u"), game + 1);
  g_autofree char *rules = pf_rules_dup_name (line->rules);
  PfScore score;

  pf_line_score (line, &score);
  pf_cli_print ("%s  ", date);
  pf_cli_print_cell (title, 9);
  pf_cli_print_cell (pf_match_get_bowler (match, line)->name, 16);
  pf_cli_print (" %3d  %s", score.total, rules);
  if (!score.complete)
    pf_cli_print (" · %s", _ ("Unfinished"));
  pf_cli_print ("\n");
}

static PfExit
list_file (const char *path, gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfMatch) match = pf_format_load (path, NULL, &error);

  if (match == NULL)
    return pf_cli_fail ("%s", error->message);

  if (json)
    pf_text_sheet_print_json (match, path);
  for (guint game = 0; !json && game < match->n_games; game++)
    for (guint i = 0; i < match->games[game]->n_lines; i++)
      if (pf_text_sheet_lists (pf_match_get_line (match, game, i)))
        print_line (match, game, pf_match_get_line (match, game, i));
  return PF_EXIT_DONE;
}

static PfExit
list_folder (const char *folder, gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = pf_folder_list (folder, &error);
  PfExit status = PF_EXIT_DONE;

  if (names == NULL)
    return pf_cli_fail ("%s", error->message);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      if (list_file (path, json) != PF_EXIT_DONE)
        status = PF_EXIT_FAILED;
    }
  return status;
}

PfExit
pf_command_list (GStrv args)
{
  g_autofree char *library = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = { pf_cli_library_option (&library),
                                   pf_cli_json_option (&json),
                                   { 0 } };
  g_auto (GStrv) rest =
      pf_cli_parse (args, NULL, _ ("List every game in the library"), entries, 0, 0);
  g_autofree char *folder = NULL;

  if (rest == NULL)
    return PF_EXIT_USAGE;

  folder = pf_cli_get_library (library, FALSE);
  return folder != NULL ? list_folder (folder, json) : PF_EXIT_FAILED;
}
