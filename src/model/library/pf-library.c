#include "model/library/pf-library.h"

#include "model/library/pf-job.h"
#include "store/pf-format.h"

/* Few enough that the newest matches show at once, and that a deletion never waits long. */
#define BATCH_SIZE 200

/* One save causes several events. Waiting also keeps the reading away from the key's own frame. */
#define SETTLE_MS 100

struct _PfLibrary
{
  GObject parent_instance;

  char *folder;
  char *problem;
  gboolean started;
  gboolean loaded;

  GPtrArray *entries;
  GHashTable *by_path;  /* both borrowed from @entries */
  GPtrArray *summaries; /* made when asked for */

  PfJob *running;
  GQueue jobs;
  GQueue unread;       /* paths, from a listing */
  GHashTable *touched; /* paths, from the monitor */
  guint settle_id;
  GFileMonitor *monitor;
};

G_DEFINE_FINAL_TYPE (PfLibrary, pf_library, G_TYPE_OBJECT)

enum
{
  PROP_LOADED = 1,
  N_PROPS
};

enum
{
  CHANGED,
  REWRITING,
  REWRITTEN,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void start_next_job (PfLibrary *self);
static void watch_and_list (PfLibrary *self);

/* Where @entry is, or belongs. */
static guint
find_position (PfLibrary *self, PfLibraryItem *entry)
{
  guint low = 0;
  guint high = self->entries->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (pf_library_item_compare (self->entries->pdata[middle], entry) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Puts @entry, which is NULL if the file has gone, in place of what is known of @path. The monitor
 * also reports the library's own work, and then nothing changes. */
static gboolean
take_entry (PfLibrary *self, const char *path, PfLibraryItem *entry)
{
  PfLibraryItem *known = g_hash_table_lookup (self->by_path, path);

  if (known == entry
      || (known != NULL && entry != NULL && pf_library_item_same_contents (known, entry)))
    return FALSE;

  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  if (g_hash_table_remove (self->by_path, path))
    g_ptr_array_remove_index (self->entries, find_position (self, known));
  if (entry != NULL)
    {
      g_hash_table_insert (self->by_path, (gpointer) pf_library_item_get_path (entry), entry);
      g_ptr_array_insert (self->entries, (int) find_position (self, entry), g_object_ref (entry));
    }
  return TRUE;
}

/* Known files are read again too, which is how those that have gone are noticed. */
static void
take_listing (PfLibrary *self, const PfJob *job)
{
  g_free (self->problem);
  self->problem = job->error != NULL ? g_strdup (job->error->message) : NULL;

  for (guint i = 0; i < job->listed->len; i++)
    if (!g_hash_table_contains (self->by_path, job->listed->pdata[i]))
      g_queue_push_tail (&self->unread, g_strdup (job->listed->pdata[i]));
  for (guint i = 0; i < self->entries->len; i++)
    g_queue_push_tail (&self->unread,
                       g_strdup (pf_library_item_get_path (self->entries->pdata[i])));
}

static void
add_job (PfLibrary *self, PfJob *job)
{
  g_queue_push_tail (&self->jobs, job);
  start_next_job (self);
}

static gboolean
on_settled (gpointer user_data)
{
  PfLibrary *self = user_data;
  PfJob *job = pf_job_new (PF_JOB_READ, self->folder);
  GHashTableIter iter;
  gpointer path;

  /* The folder itself came or went, and another may be in its place. */
  if (g_hash_table_remove (self->touched, self->folder))
    watch_and_list (self);

  g_hash_table_iter_init (&iter, self->touched);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    g_ptr_array_add (job->paths, g_strdup (path));

  g_hash_table_remove_all (self->touched);
  self->settle_id = 0;
  add_job (self, job);
  return G_SOURCE_REMOVE;
}

static void
on_file_event (PfLibrary *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *path = g_file_peek_path (file);

  if ((name[0] == '.' || !g_str_has_suffix (name, PF_FORMAT_SUFFIX))
      && !g_str_equal (path, self->folder))
    return;

  g_hash_table_add (self->touched, g_strdup (path));
  if (self->settle_id == 0)
    self->settle_id = g_timeout_add (SETTLE_MS, on_settled, self);
}

/* Watching begins before the listing, so that no file can slip in between. */
static void
watch_and_list (PfLibrary *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);

  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
  g_queue_push_head (&self->jobs, pf_job_new (PF_JOB_LIST, self->folder));
}

static gboolean
rewrites (const PfJob *job)
{
  return job->kind == PF_JOB_DELETE || job->kind == PF_JOB_RESTORE || job->kind == PF_JOB_RENAME;
}

static void
announce (PfLibrary *self, PfJob *job, gboolean changed)
{
  gboolean was_loaded = self->loaded;
  gboolean reads = job->kind == PF_JOB_LIST || job->kind == PF_JOB_READ;

  self->loaded = self->loaded || (reads && g_queue_is_empty (&self->unread));
  if (changed || job->kind == PF_JOB_LIST || self->loaded != was_loaded)
    g_signal_emit (self, signals[CHANGED], 0);
  if (self->loaded != was_loaded)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADED]);
  if (rewrites (job))
    g_signal_emit (self, signals[REWRITTEN], 0);

  if (job->caller != NULL && job->error != NULL)
    g_task_return_error (job->caller, g_steal_pointer (&job->error));
  else if (job->caller != NULL)
    g_task_return_pointer (job->caller, g_steal_pointer (&job->outcome), g_free);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  PfLibrary *self = PF_LIBRARY (source);
  g_autoptr (PfJob) job = user_data;
  gboolean changed = FALSE;

  for (guint i = 0; i < job->paths->len; i++)
    changed |= take_entry (self, job->paths->pdata[i], job->entries->pdata[i]);
  if (job->kind == PF_JOB_PREPARE)
    watch_and_list (self);
  else if (job->kind == PF_JOB_LIST)
    take_listing (self, job);
  announce (self, job, changed);

  self->running = NULL;
  start_next_job (self);
}

static void
run_job (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  pf_job_run (job);
  g_task_return_boolean (task, TRUE);
}

static PfJob *
take_batch (PfLibrary *self)
{
  PfJob *job = pf_job_new (PF_JOB_READ, self->folder);

  while (!g_queue_is_empty (&self->unread) && job->paths->len < BATCH_SIZE)
    g_ptr_array_add (job->paths, g_queue_pop_head (&self->unread));
  return job;
}

static void
start_next_job (PfLibrary *self)
{
  g_autoptr (GTask) task = NULL;
  PfJob *job;

  if (self->running != NULL || self->jobs.length + self->unread.length == 0)
    return;

  job = g_queue_is_empty (&self->jobs) ? take_batch (self) : g_queue_pop_head (&self->jobs);
  self->running = job;
  if (rewrites (job))
    g_signal_emit (self, signals[REWRITING], 0, job->kind == PF_JOB_RENAME ? NULL : job->subject);
  task = g_task_new (self, NULL, on_job_done, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
pf_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOADED)
    g_value_set_boolean (value, PF_LIBRARY (object)->loaded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

/* A running job holds a reference, so by now there is none, and nothing waits for one. */
static void
pf_library_finalize (GObject *object)
{
  PfLibrary *self = PF_LIBRARY (object);

  g_clear_handle_id (&self->settle_id, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_hash_table_unref (self->touched);
  g_hash_table_unref (self->by_path);
  g_ptr_array_unref (self->entries);
  g_free (self->problem);
  g_free (self->folder);

  G_OBJECT_CLASS (pf_library_parent_class)->finalize (object);
}

static void
pf_library_class_init (PfLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pf_library_get_property;
  object_class->finalize = pf_library_finalize;

  properties[PROP_LOADED] =
      g_param_spec_boolean ("loaded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", PF_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REWRITING] = g_signal_new ("rewriting", PF_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[REWRITTEN] = g_signal_new ("rewritten", PF_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void
pf_library_init (PfLibrary *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  self->by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self->touched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

PfLibrary *
pf_library_new (const char *folder)
{
  PfLibrary *self = g_object_new (PF_TYPE_LIBRARY, NULL);

  self->folder = g_canonicalize_filename (folder, NULL); /* as the monitor spells it */
  return self;
}

void
pf_library_load (PfLibrary *self)
{
  g_return_if_fail (PF_IS_LIBRARY (self));

  if (self->started)
    return;

  self->started = TRUE;
  add_job (self, pf_job_new (PF_JOB_PREPARE, self->folder));
}

gboolean
pf_library_get_loaded (PfLibrary *self)
{
  return self->loaded;
}

double
pf_library_get_progress (PfLibrary *self)
{
  if (self->running != NULL && self->running->kind == PF_JOB_RENAME)
    return g_atomic_int_get (&self->running->progress) / 1000.0;
  return self->loaded ? 1 : self->entries->len / (self->entries->len + self->unread.length + 1.0);
}

const char *
pf_library_get_problem (PfLibrary *self)
{
  return self->problem;
}

const GPtrArray *
pf_library_get_items (PfLibrary *self)
{
  return self->entries;
}

const GPtrArray *
pf_library_get_summaries (PfLibrary *self)
{
  if (self->summaries != NULL)
    return self->summaries;

  self->summaries = g_ptr_array_sized_new (self->entries->len);
  for (guint i = 0; i < self->entries->len; i++)
    {
      PfLibraryItem *entry = self->entries->pdata[i];

      if (pf_library_item_get_summary (entry) != NULL && !pf_library_item_is_deleted (entry))
        g_ptr_array_add (self->summaries, (gpointer) pf_library_item_get_summary (entry));
    }
  return self->summaries;
}

static void
add_change (
    PfLibrary *self, PfJobKind kind, const char *subject, const char *new_name, GTask *caller)
{
  PfJob *job = pf_job_new (kind, self->folder);

  job->subject = g_strdup (subject);
  job->new_name = g_strdup (new_name);
  job->caller = caller;
  add_job (self, job);
}

void
pf_library_delete_async (PfLibrary *self,
                         const char *path,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  add_change (self, PF_JOB_DELETE, path, NULL, g_task_new (self, NULL, callback, user_data));
}

void
pf_library_restore_async (PfLibrary *self,
                          const char *path,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  add_change (self, PF_JOB_RESTORE, path, NULL, g_task_new (self, NULL, callback, user_data));
}

void
pf_library_rename_async (PfLibrary *self,
                         const char *from,
                         const char *to,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  add_change (self, PF_JOB_RENAME, from, to, g_task_new (self, NULL, callback, user_data));
}

char *
pf_library_finish (PfLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
