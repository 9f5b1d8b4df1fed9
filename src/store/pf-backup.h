/* A backup is a dated folder with a copy of every match file, byte for byte. Importing it restores
 * the library. Both calls block, and return a path to free with g_free(). */

#pragma once

#include <glib.h>

/* Makes a new backup inside @folder, and counts its files in @n_files. A file that cannot be read
 * is left out, with a message in @problems. A backup has its final name only once it is written. */
char *pf_backup_make (const char *library,
                      const char *folder,
                      GDateTime *now,
                      guint *n_files,
                      GPtrArray *problems,
                      GError **error);

/* The latest backup inside @folder, or NULL. */
char *pf_backup_find_newest (const char *folder);
