#include "ui/transfer/pf-transfer-job.h"

#include "ui/compat/pf-compat.h"
#include "ui/pf-toast.h"

#define PATIENCE_MS 500

typedef struct
{
  GtkWidget *owner; /* weak */
  GApplication *application;
  char *waiting;
  guint timeout;
  AdwToast *toast;

  PfTransferFunc func;
  gpointer data;
  GDestroyNotify free_data;
  const char *heading;
} Job;

static gboolean
can_tell (const Job *self)
{
  return self->owner != NULL && gtk_widget_get_mapped (self->owner);
}

static void
forget_toast (Job *self)
{
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static gboolean
show_waiting (gpointer data)
{
  Job *self = data;

  self->timeout = 0;
  if (can_tell (self))
    {
      self->toast = g_object_ref (pf_toast_show (self->owner, self->waiting));
      adw_toast_set_timeout (self->toast, 0);
      g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (forget_toast), self);
    }
  return G_SOURCE_REMOVE;
}

static void
free_job (Job *self)
{
  if (self->toast != NULL)
    forget_toast (self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_weak_pointer (&self->owner);
  g_application_release (self->application);
  g_object_unref (self->application);
  self->free_data (self->data);
  g_free (self->waiting);
  g_free (self);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *self = data;

  g_task_return_pointer (task, self->func (self->data, &self->heading), g_free);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autofree char *message = g_task_propagate_pointer (G_TASK (result), NULL);

  if (can_tell (self) && self->toast != NULL)
    adw_toast_dismiss (self->toast);

  if (can_tell (self) && self->heading != NULL)
    pf_compat_alert (self->owner, self->heading, message, NULL);
  else if (can_tell (self))
    pf_toast_show (self->owner, message);
  free_job (self);
}

void
pf_transfer_job_start (GtkWidget *owner,
                       const char *waiting,
                       PfTransferFunc func,
                       gpointer data,
                       GDestroyNotify free_data)
{
  Job *self = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, self);

  g_set_weak_pointer (&self->owner, owner);
  self->application = g_object_ref (g_application_get_default ());
  self->waiting = g_strdup (waiting);
  self->timeout = g_timeout_add (PATIENCE_MS, show_waiting, self);
  self->func = func;
  self->data = data;
  self->free_data = free_data;

  g_application_hold (self->application);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work);
}
