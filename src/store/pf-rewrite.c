#include "store/pf-rewrite.h"

#include <glib/gi18n.h>

#include "store/pf-file.h"
#include "store/pf-format.h"
#include "store/pf-parallel.h"

/* In thousandths: reading a file takes a fraction of the time that writing one durably does. */
#define CHECKING_SHARE 300

typedef struct
{
  const PfRewrite *rewrite;
  GPtrArray *due;
  GPtrArray *touched;
  guint n_paths;
  guint n_checked;
  guint n_written;
  GMutex lock;
} Run;

static gboolean
check_file (gpointer path, gpointer data, GError **error)
{
  Run *run = data;
  const PfRewrite *self = run->rewrite;
  g_autoptr (PfMatch) match = pf_format_load (path, NULL, NULL);
  g_autoptr (PfMatch) edited = match != NULL ? self->edit (match, self->data) : NULL;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);

  if (edited != NULL)
    g_ptr_array_add (run->due, path);
  g_atomic_int_set (self->progress, CHECKING_SHARE * ++run->n_checked / run->n_paths);
  return match == NULL || self->check (match, path, self->data, error);
}

/* It is read afresh, so that nothing that another program has saved since the check is lost. */
static gboolean
edit_file (gpointer path, gpointer data, GError **error)
{
  Run *run = data;
  const PfRewrite *self = run->rewrite;
  g_autoptr (PfMatch) match = pf_format_load (path, NULL, NULL);
  g_autoptr (PfMatch) edited = match != NULL ? self->edit (match, self->data) : NULL;
  guint start = self->check != NULL ? CHECKING_SHARE : 0;

  if (edited != NULL && !pf_format_save (path, edited, error))
    return FALSE;

  g_mutex_lock (&run->lock);
  pf_file_note (edited != NULL ? run->touched : NULL, path);
  g_atomic_int_set (self->progress, start + (1000 - start) * ++run->n_written / run->due->len);
  g_mutex_unlock (&run->lock);
  return TRUE;
}

gboolean
pf_rewrite_files (const PfRewrite *self, const GPtrArray *paths, GPtrArray *touched, GError **error)
{
  g_autoptr (GPtrArray) due = g_ptr_array_new ();
  Run run = { self, due, touched, paths->len };
  gboolean done;

  g_mutex_init (&run.lock);
  if (self->check == NULL)
    g_ptr_array_extend (due, (GPtrArray *) paths, NULL, NULL);
  done = (self->check == NULL
          || pf_parallel_run (paths, g_get_num_processors (), check_file, &run, error))
         && pf_parallel_run (due, PF_PARALLEL_WRITES, edit_file, &run, error);
  g_mutex_clear (&run.lock);

  if (!done && run.n_written > 0)
    g_prefix_error (error, "%s\n", _ ("Only some matches were changed. Try again to finish."));
  return done;
}
