/* Which match is open, and the saving of it. A match that is closed stays here until it is on disk.
 *
 * Properties, all read-only and perhaps NULL:
 *   model     the open match
 *   path      its file
 *   problem   why some match cannot be saved
 *   notice    the latest thing that happened to a file and that the user should know
 *   previous  see pf_session_get_previous() */

#pragma once

#include <gio/gio.h>

#include "model/library/pf-autosave.h"

#define PF_TYPE_SESSION (pf_session_get_type ())
G_DECLARE_FINAL_TYPE (PfSession, pf_session, PF, SESSION, GObject)

/* Both are folders; see pf-folder.h and pf-recovery.h. */
PfSession *pf_session_new (const char *library, const char *recovery);

const char *pf_session_get_folder (PfSession *self);
PfMatchModel *pf_session_get_model (PfSession *self);
PfAutosave *pf_session_get_autosave (PfSession *self);
const char *pf_session_get_path (PfSession *self);
const char *pf_session_get_problem (PfSession *self);

/* A match that "problem" is about, or NULL. */
const PfMatch *pf_session_get_unsaved (PfSession *self);

/* The match that was closed last, or at first the newest in the library; or NULL. @path, if given,
 * receives its file. */
const PfMatch *pf_session_get_previous (PfSession *self, const char **path);

/* Takes up where the last run left off; see pf-startup-state.h. Finish with
 * pf_session_open_finish(). */
void pf_session_resume_async (PfSession *self,
                              const char *last_open,
                              const GDate *today,
                              GAsyncReadyCallback callback,
                              gpointer data);

void pf_session_open_async (PfSession *self,
                            const char *path,
                            GAsyncReadyCallback callback,
                            gpointer data);

gboolean pf_session_open_finish (PfSession *self, GAsyncResult *result, GError **error);

/* Opens @match, which is new. */
void pf_session_start (PfSession *self, const PfMatch *match);

void pf_session_close (PfSession *self);

/* Waits until every match is saved or has failed to be, and tells which. */
gboolean pf_session_flush (PfSession *self);

/* Bracket a change to the file at @path, or to any file if it is NULL, that this program makes
 * elsewhere: the match is saved and closed, and opened again afterwards if it is still there and
 * no other has been opened. */
void pf_session_let_go (PfSession *self, const char *path);
void pf_session_take_back (PfSession *self);
