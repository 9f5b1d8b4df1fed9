/* The folder of matches, kept in memory as summaries and in step with the disk.
 *
 * Nothing is read until pf_library_load(). Files are read and changed on a worker thread, one job
 * at a time; every call here is for the main thread, and answers from what has been read so far.
 *
 * Properties:
 *   loaded     every file that was there at first has been read
 *
 * Signals:
 *   changed    entries came, went or were replaced
 *   rewriting  (const char *path) the library is about to change or remove that file, or any
 *              file if it is NULL: whoever has one open saves it and lets go before returning
 *   rewritten  it is done, well or badly. The two come in pairs that never overlap */

#pragma once

#include <gio/gio.h>

#include "core/stats/pf-bests.h"
#include "model/library/pf-library-item.h"

#define PF_TYPE_LIBRARY (pf_library_get_type ())
G_DECLARE_FINAL_TYPE (PfLibrary, pf_library, PF, LIBRARY, GObject)

PfLibrary *pf_library_new (const char *folder);

/* Starts reading, newest first, and watching the folder. Later calls do nothing. */
void pf_library_load (PfLibrary *self);

gboolean pf_library_get_loaded (PfLibrary *self);

/* How far the loading or a renaming has come, from 0 to 1. */
double pf_library_get_progress (PfLibrary *self);

/* Why the folder itself cannot be read, or NULL. */
const char *pf_library_get_problem (PfLibrary *self);

/* Every PfLibraryItem, deleted ones too, in the order of pf_library_item_compare(). The library
 * owns this array and the next, and they last until it changes. */
const GPtrArray *pf_library_get_items (PfLibrary *self);

/* The PfSummary of each match that is readable and not deleted, newest first. */
const GPtrArray *pf_library_get_summaries (PfLibrary *self);

/* Up to @limit names that have a word beginning with @prefix, which may be empty, whatever the case
 * and accents. Whoever bowled last comes first. Free with g_strfreev(). */
GStrv pf_library_suggest_names (PfLibrary *self, const char *prefix, guint limit);

/* Sets @bowler to the spelling and settings in the latest match of @name. FALSE, leaving it alone,
 * if there is none. */
gboolean pf_library_find_bowler (PfLibrary *self, const char *name, PfBowler *bowler);

/* The average of @name under @rules, their no-tap included, or -1 if they have no whole game. The
 * match with the id @except, which may be NULL, is left out. */
int pf_library_get_average (PfLibrary *self,
                            const char *name,
                            const PfRules *rules,
                            const char *except);

/* What the bowlers of @match had achieved before it. Trust it only once the library is loaded. */
void pf_library_get_bests (PfLibrary *self, const PfMatch *match, PfBests *bests);

/* Moves the file at @path among the deleted matches. */
void pf_library_delete_async (PfLibrary *self,
                              const char *path,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Brings the deleted match at @path back. */
void pf_library_restore_async (PfLibrary *self,
                               const char *path,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Calls the bowler @from by the name @to in every match; see pf_rename_bowler(). */
void pf_library_rename_async (PfLibrary *self,
                              const char *from,
                              const char *to,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* The outcome of any of the three: the file's new path or the bowler's new name, or else NULL and
 * the reason. Free with g_free(). */
char *pf_library_finish (PfLibrary *self, GAsyncResult *result, GError **error);
