/* Reads a library for the commands that add it up. */

#include <glib/gi18n.h>

#include "cli/pf-cli.h"
#include "store/pf-folder.h"

PfExit
pf_cli_report (const GPtrArray *problems, const GError *error)
{
  for (guint i = 0; i < problems->len; i++)
    pf_cli_fail ("%s", (const char *) problems->pdata[i]);
  if (error != NULL)
    return pf_cli_fail ("%s", error->message);
  return problems->len == 0 ? PF_EXIT_DONE : PF_EXIT_FAILED;
}

GPtrArray *
pf_cli_read_summaries (const char *folder, PfExit *status)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  GPtrArray *summaries = pf_folder_read_summaries (folder, problems, &error);

  *status = pf_cli_report (problems, error);
  return summaries != NULL ? summaries : g_ptr_array_new ();
}

gboolean
pf_cli_check_season (const GPtrArray *summaries, const char *name)
{
  g_autofree char *shown = g_utf8_make_valid (name, -1);

  if (pf_season_find_newest (summaries, name) != NULL)
    return TRUE;

  pf_cli_fail (_ ("There is no season “%s”. “pinfall-cli season” lists them."), shown);
  return FALSE;
}

PfSeason *
pf_cli_read_season (const char *folder, const char *name, PfExit *status)
{
  g_autoptr (GPtrArray) summaries = pf_cli_read_summaries (folder, status);

  if (pf_cli_check_season (summaries, name))
    return pf_season_new (summaries, name);

  *status = PF_EXIT_FAILED;
  return NULL;
}
