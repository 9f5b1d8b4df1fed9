#include "store/pf-parallel.h"

/* Less is not worth a thread. */
#define FEWEST_ITEMS 200

typedef struct
{
  const GPtrArray *items;
  PfParallelFunc work;
  gpointer data;
  int next;
  GError *error;
} Run;

static gpointer
take_items (gpointer data)
{
  Run *run = data;
  guint index;

  while (g_atomic_pointer_get (&run->error) == NULL
         && (index = g_atomic_int_add (&run->next, 1)) < run->items->len)
    {
      GError *error = NULL;

      if (!run->work (run->items->pdata[index], run->data, &error)
          && !g_atomic_pointer_compare_and_exchange (&run->error, NULL, error))
        g_error_free (error);
    }
  return NULL;
}

gboolean
pf_parallel_run (
    const GPtrArray *items, guint n_threads, PfParallelFunc work, gpointer data, GError **error)
{
  GPtrArray *threads = g_ptr_array_new ();
  Run run = { items, work, data };

  while (items->len >= FEWEST_ITEMS && threads->len + 1 < n_threads)
    g_ptr_array_add (threads, g_thread_new ("files", take_items, &run));
  take_items (&run);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_ptr_array_unref (threads);

  if (run.error != NULL)
    g_propagate_error (error, run.error);
  return run.error == NULL;
}
