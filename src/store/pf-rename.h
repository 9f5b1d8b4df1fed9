/* Renaming a bowler in every match. Giving them a name that is in use merges the two. */

#pragma once

#include <glib.h>

/* Told after each file how far the work has come, from 0 to 1. */
typedef void (*PfProgressFunc) (double fraction, gpointer user_data);

/* Calls @from by the name @to, as spelt there, in all files of the library @folder, deleted ones
 * included, and adds the path of each file that it changes to @changed. Blocks.
 *
 * Nothing is written if the two ever bowled in one game.
 * Each file is replaced atomically, so an interruption leaves every match whole under one name or
 * the other, and the same call again finishes the work. Unreadable files are left alone. */
gboolean pf_rename_bowler (const char *folder,
                           const char *from,
                           const char *to,
                           GPtrArray *changed,
                           PfProgressFunc progress,
                           gpointer user_data,
                           GError **error);
