/* Whole files in and out. These calls block, so the window makes them on a worker thread.
 *
 * Errors are in G_FILE_ERROR, or PF_ERROR_LIMIT, with a message that a family can act on. They name
 * a file by its base name, since a portal's path means nothing to a user. */

#pragma once

#include <glib.h>

/* Refuses a @size of more than @max_mib MiB. */
gboolean pf_file_check_size (gsize size, guint max_mib, GError **error);

/* Reads at most @max_mib MiB. The data is followed by a NUL. Free with g_bytes_unref(). */
GBytes *pf_file_read (const char *path, guint max_mib, GError **error);

/* Replaces @path atomically and durably: after a failure or a power cut it is as it was, or whole.
 */
gboolean pf_file_write (const char *path, GBytes *contents, GError **error);

/* Makes @path and its parents unless they exist. */
gboolean pf_file_make_folder (const char *path, GError **error);

/* Puts "“name”: " before the message, for an error in the contents of @path. */
void pf_file_prefix_error (GError **error, const char *path);

/* Refuses a @path that is, or lies behind, a link to something that is not there. */
gboolean pf_file_check_link (const char *path, GError **error);

/* Moves a file or a folder. */
gboolean pf_file_move (const char *path, const char *target, GError **error);

gboolean pf_file_remove (const char *path, GError **error);

/* Whether @path is directly in @folder, going by their spelling. */
gboolean pf_file_is_in (const char *path, const char *folder);

/* Adds a copy of @path to @paths, unless that is NULL. */
void pf_file_note (GPtrArray *paths, const char *path);
