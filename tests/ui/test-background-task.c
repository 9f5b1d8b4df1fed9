#include <adwaita.h>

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

static char *
run_until_told (gpointer told, const char **heading)
{
  while (!g_atomic_int_get ((int *) told))
    g_usleep (1000);
  return NULL;
}

static void
keep_data (gpointer data)
{
}

static void
note_time (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

/* libadwaita 1.2 can crash on a toast that is dismissed during the 300 ms in which it slides in. */
static void
test_toast_comes_to_rest (void)
{
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_autoptr (AdwToast) toast = NULL;
  GtkWidget *overlay, *window;
  gint64 shown, dismissed = 0;
  int told = FALSE;

  g_application_set_default (G_APPLICATION (application));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  overlay = adw_toast_overlay_new ();
  window = g_object_new (GTK_TYPE_WINDOW, "child", overlay, NULL);
  gtk_window_present (GTK_WINDOW (window));

  pf_background_task_start (&(PfBackgroundTask){ run_until_told, keep_data }, &told, overlay, "…");
  pf_test_wait_until (gtk_widget_get_first_child (overlay) != NULL);
  note_time (&shown);
  g_object_get (gtk_widget_get_first_child (overlay), "toast", &toast, NULL);
  g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (note_time), &dismissed);
  g_atomic_int_set (&told, TRUE);
  pf_test_wait_until (dismissed != 0);
  g_assert_cmpint (dismissed - shown, >=, 300 * G_TIME_SPAN_MILLISECOND);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/background-task/quit-waits", test_quit_waits);
  g_test_add_func ("/background-task/toast-comes-to-rest", test_toast_comes_to_rest);
  return g_test_run ();
}
