/* The library: a folder with one file for each match, and nothing else to keep in step.
 *
 * A file is named for its match's date, time and id, so the newest match, or the one with a given
 * id, is found without reading the others. A file under any other name counts all the same.
 * Everything here blocks. Strings that are returned are freed with g_free(). */

#pragma once

#include "store/pf-format.h"

/* $XDG_DATA_HOME/pinfall/matches */
char *pf_folder_dup_default (void);

/* The name that the library gives to the file of @match. */
char *pf_folder_name_file (const PfMatch *match);

/* The names of the match files, newest first; none if @folder does not exist. Free with
 * g_strfreev(). */
GStrv pf_folder_list (const char *folder, GError **error);

/* The path of the readable file that holds the match with @id, or NULL. @match, if given, receives
 * that match. */
char *pf_folder_find (const char *folder, const char *id, PfMatch **match);

/* Makes sure that the library holds @match, and returns its path. It never alters a stored match:
 * another version of one comes in beside it, under an id made from its contents, so that adding it
 * again changes nothing. @added, if given, tells whether a file was written. */
char *pf_folder_add (const char *folder, const PfMatch *match, gboolean *added, GError **error);

/* One match file, and what it is believed to hold. */
typedef struct
{
  char *path;
  GBytes *contents; /* as last read or written, or NULL if there is no file yet */
} PfStored;

void pf_stored_clear (PfStored *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfStored, pf_stored_clear)

/* Writes @match over the file and updates @self; a new date gives it a new name. If another program
 * has changed the file meanwhile, that version is first kept as a match of its own, whose path goes
 * to @kept, if given. A folder that has vanished is made again. */
gboolean pf_stored_save (PfStored *self, const PfMatch *match, char **kept, GError **error);
