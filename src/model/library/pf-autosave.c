#include "model/library/pf-autosave.h"

#include <gio/gio.h>

#include "store/pf-file.h"
#include "store/pf-recovery.h"

#define RETRY_SECONDS 2

/* One save. The worker thread has it to itself until it sets @done. */
typedef struct
{
  PfAutosave *owner;
  PfMatch *match;
  PfStored stored;
  gboolean only_if_changed;
  gboolean wrote;
  char *kept;
  GError *error;
  int done;
} Job;

struct _PfAutosave
{
  GObject parent_instance;

  PfMatchModel *model;
  PfStored stored;
  char *recovery;
  char *problem;
  gboolean dirty;   /* the match has changed since the last save began, or that one failed */
  gboolean suspect; /* the file may have changed since then */
  gboolean yielded; /* see on_file_changed() */
  Job *job;
  GThread *thread;
  GFileMonitor *monitor;
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (PfAutosave, pf_autosave, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  PROP_PATH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint saved_signal;
static guint kept_both_signal;

static void start_job (PfAutosave *self);
static void finish_job (PfAutosave *self);

static PfStored
copy_stored (const PfStored *stored)
{
  return (PfStored){ g_strdup (stored->path),
                     stored->contents != NULL ? g_bytes_ref (stored->contents) : NULL };
}

static void
job_free (Job *job)
{
  pf_match_unref (job->match);
  pf_stored_clear (&job->stored);
  g_free (job->kept);
  g_clear_error (&job->error);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static gboolean
is_unchanged (const PfStored *stored)
{
  g_autoptr (GBytes) found = pf_file_read (stored->path, PF_FORMAT_MAX_MIB, NULL);

  return found != NULL && g_bytes_equal (found, stored->contents);
}

/* A flush may have finished the job already, and started another. */
static gboolean
on_job_done (gpointer data)
{
  PfAutosave *self = data;

  if (self->job != NULL && g_atomic_int_get (&self->job->done))
    finish_job (self);
  return G_SOURCE_REMOVE;
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;
  PfAutosave *self = job->owner;

  job->wrote = !job->only_if_changed || !is_unchanged (&job->stored);
  if (job->wrote && pf_stored_save (&job->stored, job->match, &job->kept, &job->error))
    pf_recovery_release (self->recovery, job->match);
  else if (job->wrote)
    pf_recovery_keep (self->recovery, job->match, job->stored.contents);

  g_atomic_int_set (&job->done, TRUE);
  g_idle_add_full (G_PRIORITY_DEFAULT, on_job_done, self, g_object_unref);
  return NULL;
}

static void
start_job (PfAutosave *self)
{
  if (self->job != NULL || !(self->dirty || self->suspect))
    return;

  self->job = g_new0 (Job, 1);
  self->job->owner = g_object_ref (self);
  self->job->match = pf_match_ref (pf_match_model_get_match (self->model));
  self->job->stored = copy_stored (&self->stored);
  self->job->only_if_changed = !self->dirty;
  self->dirty = self->suspect = FALSE;
  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->thread = g_thread_new ("autosave", run_job, self->job);
}

void
pf_autosave_verify (PfAutosave *self)
{
  self->suspect = TRUE;
  start_job (self);
}

/* Two computers that sync one open match would put their versions back for ever. So after doing it
 * once, this one waits until its match changes or is closed. */
static void
on_file_changed (PfAutosave *self)
{
  if (!self->yielded && self->problem == NULL)
    pf_autosave_verify (self);
}

void
pf_autosave_stop_watching (PfAutosave *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
watch_file (PfAutosave *self)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->stored.path);

  pf_autosave_stop_watching (self);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self,
                             G_CONNECT_SWAPPED);
}

static void
set_problem (PfAutosave *self, const char *problem)
{
  if (g_strcmp0 (self->problem, problem) == 0)
    return;

  g_free (self->problem);
  self->problem = g_strdup (problem);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static gboolean
on_retry (gpointer data)
{
  PfAutosave *self = data;

  self->retry_source = 0;
  start_job (self);
  return G_SOURCE_REMOVE;
}

static void
take_success (PfAutosave *self, Job *job)
{
  gboolean moved = !g_str_equal (job->stored.path, self->stored.path);

  pf_stored_clear (&self->stored);
  self->stored = copy_stored (&job->stored);
  self->yielded = job->only_if_changed && job->kept != NULL;
  if (moved || self->monitor == NULL)
    watch_file (self);
  if (moved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
  set_problem (self, NULL);
}

static void
finish_job (PfAutosave *self)
{
  g_autoptr (Job) job = g_steal_pointer (&self->job);
  gboolean outdated = self->dirty;

  g_thread_join (g_steal_pointer (&self->thread));

  if (job->error == NULL && job->wrote)
    take_success (self, job);
  else if (job->error != NULL)
    {
      self->dirty = TRUE;
      self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, on_retry, self);
      set_problem (self, job->error->message);
    }

  if (job->error == NULL || outdated)
    start_job (self);
  if (job->kept != NULL)
    g_signal_emit (self, kept_both_signal, 0);
  if (job->error == NULL)
    g_signal_emit (self, saved_signal, 0, job->match);
}

gboolean
pf_autosave_flush (PfAutosave *self)
{
  g_autoptr (PfAutosave) alive = g_object_ref (self);

  pf_autosave_verify (alive);
  while (alive->job != NULL)
    finish_job (alive);
  return pf_autosave_is_saved (alive);
}

static void
on_match_changed (PfAutosave *self)
{
  self->dirty = TRUE;
  start_job (self);
}

PfMatchModel *
pf_autosave_get_model (PfAutosave *self)
{
  return self->model;
}

const char *
pf_autosave_get_path (PfAutosave *self)
{
  return self->stored.path;
}

const char *
pf_autosave_get_problem (PfAutosave *self)
{
  return self->problem;
}

gboolean
pf_autosave_is_saved (PfAutosave *self)
{
  return !self->dirty && self->job == NULL;
}

static void
pf_autosave_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfAutosave *self = PF_AUTOSAVE (object);

  if (id == PROP_PROBLEM)
    g_value_set_string (value, self->problem);
  else if (id == PROP_PATH)
    g_value_set_string (value, self->stored.path);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pf_autosave_finalize (GObject *object)
{
  PfAutosave *self = PF_AUTOSAVE (object);

  pf_autosave_stop_watching (self);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_object_unref (self->model);
  pf_stored_clear (&self->stored);
  g_free (self->recovery);
  g_free (self->problem);

  G_OBJECT_CLASS (pf_autosave_parent_class)->finalize (object);
}

static void
pf_autosave_class_init (PfAutosaveClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pf_autosave_get_property;
  object_class->finalize = pf_autosave_finalize;

  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  saved_signal = g_signal_new ("saved", PF_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  kept_both_signal = g_signal_new ("kept-both", PF_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
pf_autosave_init (PfAutosave *self)
{
}

PfAutosave *
pf_autosave_new (PfMatchModel *model, const PfStored *stored, gboolean saved, const char *recovery)
{
  PfAutosave *self = g_object_new (PF_TYPE_AUTOSAVE, NULL);

  self->model = g_object_ref (model);
  self->stored = copy_stored (stored);
  self->recovery = g_strdup (recovery);
  g_signal_connect_object (model, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);

  if (saved)
    watch_file (self);
  else
    on_match_changed (self);
  return self;
}
