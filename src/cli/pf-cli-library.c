/* Reads a library for the commands that add it up. */

#include <glib/gi18n.h>

#include "cli/pf-cli.h"
#include "store/pf-folder.h"

typedef struct
{
  char *path;
  PfSummary *summary;
  GError *error;
} Reading;

static void
read_file (gpointer data, gpointer user_data)
{
  Reading *reading = data;
  g_autoptr (PfMatch) match = pf_format_load (reading->path, NULL, &reading->error);

  if (match != NULL)
    reading->summary = pf_summary_new (match);
  g_free (reading->path);
}

static int
compare_summaries (gconstpointer a, gconstpointer b)
{
  return pf_summary_compare (*(PfSummary *const *) a, *(PfSummary *const *) b);
}

GPtrArray *
pf_cli_read_summaries (const char *folder, PfExit *status)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = pf_folder_list (folder, &error);
  GPtrArray *summaries = g_ptr_array_new_with_free_func ((GDestroyNotify) pf_summary_free);
  g_autofree Reading *readings = NULL;
  GThreadPool *pool;

  *status = names != NULL ? PF_EXIT_DONE : pf_cli_fail ("%s", error->message);
  if (names == NULL)
    return summaries;

  readings = g_new0 (Reading, g_strv_length (names));
  pool = g_thread_pool_new (read_file, NULL, (int) g_get_num_processors (), FALSE, NULL);
  for (guint i = 0; names[i] != NULL; i++)
    {
      readings[i].path = g_build_filename (folder, names[i], NULL);
      g_thread_pool_push (pool, &readings[i], NULL);
    }
  g_thread_pool_free (pool, FALSE, TRUE);

  for (guint i = 0; names[i] != NULL; i++)
    {
      if (readings[i].summary != NULL)
        g_ptr_array_add (summaries, readings[i].summary);
      else
        *status = pf_cli_fail ("%s", readings[i].error->message);
      g_clear_error (&readings[i].error);
    }
  g_ptr_array_sort (summaries, compare_summaries);
  return summaries;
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
