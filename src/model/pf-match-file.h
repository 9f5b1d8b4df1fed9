/* pf_format_load() and pf_format_save() on a worker thread, for a match that is not being opened.
 * @owner is the source object that @callback is given. */

#pragma once

#include <gio/gio.h>

#include "core/pf-match.h"

void pf_match_file_load_async (gpointer owner, const char *path, GAsyncReadyCallback callback);

/* Free with pf_match_unref(). */
PfMatch *pf_match_file_load_finish (GAsyncResult *result, GError **error);

void pf_match_file_save_async (gpointer owner,
                               const char *path,
                               const PfMatch *match,
                               GAsyncReadyCallback callback);

gboolean pf_match_file_save_finish (GAsyncResult *result, GError **error);
