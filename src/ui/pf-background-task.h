/* A piece of work on files that runs on a worker thread, and then says how it went. The program
 * does not end under it, even when told to quit. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  /* Runs on the worker. Returns what to tell the user, to free with g_free(): in a toast, or in an
   * alert if it has set @heading to a static string. NULL tells nothing. */
  char *(*run) (gpointer data, const char **heading);

  GDestroyNotify free;

  /* May be NULL. Runs on the main thread if there is no alert, with the widget that was told. */
  void (*finish) (gpointer data, GtkWidget *widget);
} PfBackgroundTask;

/* Copies @work and takes @data. The outcome is told over @owner or, once its dialog has
 * closed, over the parent window. If the work is slow, a toast says @waiting, which may be NULL. */
void pf_background_task_start (const PfBackgroundTask *work,
                               gpointer data,
                               GtkWidget *owner,
                               const char *waiting);
