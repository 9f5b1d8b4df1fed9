/* A piece of work on files that runs on a worker thread, and then says how it went. The program
 * does not quit under it. */

#pragma once

#include <gtk/gtk.h>

/* Runs on the worker. Returns what to tell the user, to free with g_free(): in a toast, or in an
 * alert if it has set @heading to a static string. */
typedef char *(*PfTransferFunc) (gpointer data, const char **heading);

/* Takes @data. If the work is slow, a toast says @waiting meanwhile. */
void pf_transfer_job_start (GtkWidget *owner,
                            const char *waiting,
                            PfTransferFunc func,
                            gpointer data,
                            GDestroyNotify free_data);
