/* The same work on many files at once. */

#pragma once

#include <glib.h>

/* A durable write mostly waits for the disk, which serves those that wait together. */
#define PF_PARALLEL_WRITES 16

typedef gboolean (*PfParallelFunc) (gpointer item, gpointer data, GError **error);

/* Calls @work for each of @items, on up to @n_threads threads if there are many, and waits. After
 * the first failure no further item is begun. */
gboolean pf_parallel_run (
    const GPtrArray *items, guint n_threads, PfParallelFunc work, gpointer data, GError **error);
