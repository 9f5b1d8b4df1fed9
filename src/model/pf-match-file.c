#include "model/pf-match-file.h"

#include "store/pf-format.h"

static void
load (GTask *task, gpointer owner, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  PfMatch *match = pf_format_load (path, NULL, &error);

  if (match != NULL)
    g_task_return_pointer (task, match, (GDestroyNotify) pf_match_unref);
  else
    g_task_return_error (task, error);
}

void
pf_match_file_load_async (gpointer owner, const char *path, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (owner, NULL, callback, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load);
}

PfMatch *
pf_match_file_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save (GTask *task, gpointer owner, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;

  if (pf_format_save (path, g_object_get_data (G_OBJECT (task), "match"), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
pf_match_file_save_async (gpointer owner,
                          const char *path,
                          const PfMatch *match,
                          GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (owner, NULL, callback, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_object_set_data_full (G_OBJECT (task), "match", pf_match_ref (match),
                          (GDestroyNotify) pf_match_unref);
  g_task_run_in_thread (task, save);
}

gboolean
pf_match_file_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
