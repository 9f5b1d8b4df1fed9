#include "ui/pf-background-task.h"

#include "ui/compat/pf-compat.h"
#include "ui/pf-toast.h"

#define PATIENCE_MS 500

typedef struct
{
  PfBackgroundTask work;
  gpointer data;
  const char *heading;

  GtkWidget *owner; /* weak, like the next */
  GtkWidget *parent;
  GApplication *application;
  char *waiting;
  guint timeout;
  AdwToast *toast; /* weak */
} Job;

/* Where to speak, or NULL. */
static GtkWidget *
find_stage (const Job *self)
{
  if (self->owner != NULL && gtk_widget_get_mapped (self->owner))
    return self->owner;
  if (self->parent != NULL && gtk_widget_get_mapped (self->parent))
    return self->parent;
  return NULL;
}

static gboolean
show_waiting (gpointer data)
{
  Job *self = data;

  self->timeout = 0;
  if (self->waiting != NULL && find_stage (self) != NULL)
    {
      g_set_weak_pointer (&self->toast, pf_toast_show (find_stage (self), self->waiting));
      adw_toast_set_timeout (self->toast, 0);
    }
  return G_SOURCE_REMOVE;
}

static void
free_job (Job *self)
{
  pf_toast_withdraw (&self->toast);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_weak_pointer (&self->owner);
  g_clear_weak_pointer (&self->parent);
  g_application_release (self->application);
  g_object_unref (self->application);
  self->work.free (self->data);
  g_free (self->waiting);
  g_free (self);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *self = data;

  g_task_return_pointer (task, self->work.run (self->data, &self->heading), g_free);
}

static void
tell (Job *self, GtkWidget *stage, const char *message)
{
  if (self->heading != NULL)
    pf_compat_alert (stage, self->heading, message, NULL);
  else if (message != NULL)
    pf_toast_show (stage, message);
  if (self->heading == NULL && self->work.finish != NULL)
    self->work.finish (self->data, stage);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autofree char *message = g_task_propagate_pointer (G_TASK (result), NULL);

  if (find_stage (self) != NULL)
    tell (self, find_stage (self), message);
  g_signal_handlers_disconnect_by_data (self->application, result);
  free_job (self);
}

/* Holding the application only outlasts its last window: g_application_quit() ignores it. */
static void
wait_for (GTask *task)
{
  g_autoptr (GTask) alive = g_object_ref (task);

  while (!g_task_get_completed (alive))
    g_main_context_iteration (NULL, TRUE);
}

void
pf_background_task_start (const PfBackgroundTask *work,
                          gpointer data,
                          GtkWidget *owner,
                          const char *waiting)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (owner));
  Job *self = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, self);

  self->work = *work;
  self->data = data;
  g_set_weak_pointer (&self->owner, owner);
  g_set_weak_pointer (&self->parent, GTK_WIDGET (gtk_window_get_transient_for (window)));
  self->application = g_object_ref (g_application_get_default ());
  self->waiting = g_strdup (waiting);
  self->timeout = g_timeout_add (PATIENCE_MS, show_waiting, self);

  g_application_hold (self->application);
  g_signal_connect_swapped (self->application, "shutdown", G_CALLBACK (wait_for), task);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}
