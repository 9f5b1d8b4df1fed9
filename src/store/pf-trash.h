/* Deleted matches wait in a folder inside the library, for as long as it exists, so that they can
 * be restored. The desktop's own trash is out of a sandbox's reach.
 *
 * Listing and moving block. Strings that are returned are freed with g_free(). */

#pragma once

#include <glib.h>

/* Where the deleted matches of the library @folder are. */
char *pf_trash_dup_folder (const char *folder);

/* Fills @paths with the files of the library, newest first, and then with the deleted ones.
 * @n_kept, if given, receives the number of the former. */
gboolean pf_trash_list_all (const char *folder, GPtrArray *paths, guint *n_kept, GError **error);

/* Moves the file at @path there, over nothing, and returns its new path. */
char *pf_trash_put (const char *folder, const char *path, GError **error);

/* Returns the match at @path to the library as pf_folder_add() does, and gives its path there. */
char *pf_trash_restore (const char *folder, const char *path, GError **error);
