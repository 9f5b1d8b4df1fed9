#include "support/pf-test.h"
#include "ui/pf-background-task.h"

typedef struct
{
  gboolean ran;
  gboolean freed;
} Progress;

static char *
run_slowly (gpointer data, const char **heading)
{
  g_usleep (G_USEC_PER_SEC / 5);
  ((Progress *) data)->ran = TRUE;
  return NULL;
}

static void
mark_freed (gpointer data)
{
  ((Progress *) data)->freed = TRUE;
}

static void
start_and_quit (GApplication *application, Progress *progress)
{
  GtkWidget *window = gtk_window_new ();

  pf_background_task_start (&(PfBackgroundTask){ run_slowly, mark_freed }, progress, window, NULL);
  gtk_window_destroy (GTK_WINDOW (window));
  g_application_quit (application);
}

static void
test_quit_waits (void)
{
  g_autoptr (GtkApplication) application = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  Progress progress = { 0 };

  g_signal_connect (application, "activate", G_CALLBACK (start_and_quit), &progress);
  g_application_run (G_APPLICATION (application), 0, NULL);
  g_assert_true (progress.ran);
  g_assert_true (progress.freed);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/background-task/quit-waits", test_quit_waits);
  return g_test_run ();
}
