#include "ui/print/pf-paper-share.h"

#include <glib/gi18n.h>

#include "render/paper/pf-paper-export.h"
#include "store/pf-file.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-toast.h"

#define WHOLE_PDF G_MAXUINT

typedef struct
{
  PfPaper *paper;
  guint page; /* to make a picture of, or WHOLE_PDF */
  char *path; /* NULL for the clipboard */
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  pf_paper_unref (job->paper);
  g_free (job->path);
  g_free (job);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (GBytes) contents = job->page == WHOLE_PDF
                                    ? pf_paper_to_pdf (job->paper, &error)
                                    : pf_paper_to_png (job->paper, job->page, &error);

  if (contents != NULL && (job->path == NULL || pf_file_write (job->path, contents, &error)))
    g_task_return_pointer (task, g_steal_pointer (&contents), (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
copy (GtkWidget *widget, GBytes *picture)
{
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("image/png", picture);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  pf_toast_show (widget, _ ("Picture copied"));
}

static void
tell_saved (GtkWidget *widget, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  pf_toast_show (widget, text);
}

static void
report (GtkWidget *widget, GTask *task)
{
  const Job *job = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_task_propagate_pointer (task, &error);

  if (contents == NULL)
    pf_compat_alert (widget, _ ("Could Not Export the Sheet"), error->message, NULL);
  else if (job->path == NULL)
    copy (widget, contents);
  else
    tell_saved (widget, job->path);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) owner = data;
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (source));

  if (gtk_widget_get_mapped (owner))
    report (owner, G_TASK (result));
  else if (window != NULL)
    report (GTK_WIDGET (window), G_TASK (result));
  g_application_release (G_APPLICATION (source));
}

static void
start (PfPaper *paper, guint page, const char *path, GtkWidget *owner)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GTask) task = g_task_new (application, NULL, on_finished, g_object_ref (owner));
  Job job = { pf_paper_ref (paper), page, g_strdup (path) };

  g_application_hold (application);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, run);
}

void
pf_paper_save_pdf (PfPaper *paper, const char *path, GtkWidget *owner)
{
  start (paper, WHOLE_PDF, path, owner);
}

void
pf_paper_save_picture (PfPaper *paper, guint page, const char *path, GtkWidget *owner)
{
  start (paper, page, path, owner);
}

void
pf_paper_copy_picture (PfPaper *paper, guint page, GtkWidget *owner)
{
  start (paper, page, NULL, owner);
}
