#include "ui/print/pf-paper-share.h"

#include <glib/gi18n.h>

#include "render/paper/pf-paper-export.h"
#include "store/pf-file.h"
#include "ui/pf-background-task.h"

#define WHOLE_PDF G_MAXUINT

typedef struct
{
  PfPaper *paper;
  guint page; /* to make a picture of, or WHOLE_PDF */
  char *path; /* NULL for the clipboard */
  GBytes *contents;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  pf_paper_unref (job->paper);
  g_free (job->path);
  g_clear_pointer (&job->contents, g_bytes_unref);
  g_free (job);
}

static char *
describe_success (const Job *job)
{
  g_autofree char *name = job->path != NULL ? g_filename_display_basename (job->path) : NULL;

  return name != NULL ? g_strdup_printf (_ ("Saved “%s”"), name) : g_strdup (_ ("Picture copied"));
}

static char *
run (gpointer data, const char **heading)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  job->contents = job->page == WHOLE_PDF ? pf_paper_to_pdf (job->paper, &error)
                                         : pf_paper_to_png (job->paper, job->page, &error);
  if (job->contents != NULL
      && (job->path == NULL || pf_file_write (job->path, job->contents, &error)))
    return describe_success (job);

  *heading = _ ("Could Not Export the Sheet");
  return g_strdup (error->message);
}

static void
copy (gpointer data, GtkWidget *widget)
{
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("image/png", ((Job *) data)->contents);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

static void
start (PfPaper *paper, guint page, const char *path, GtkWidget *owner)
{
  const PfBackgroundTask work = { run, job_free, path == NULL ? copy : NULL };
  Job job = { pf_paper_ref (paper), page, g_strdup (path) };

  pf_background_task_start (&work, g_memdup2 (&job, sizeof job), owner, NULL);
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
