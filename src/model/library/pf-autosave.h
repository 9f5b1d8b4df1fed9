/* Keeps the file of an open match up to date. Every change is written at once on a worker thread,
 * and a save that fails is tried again until it works. Meanwhile the match is kept in a second
 * folder, the recovery folder, from which the next start picks it up.
 *
 * Properties: "problem", why the last save failed or NULL, and "path"; both read-only.
 * Signals: "saved", with the const PfMatch * that is now on disk, and "kept-both" when another
 * program had changed the file and its version has become a match of its own. */

#pragma once

#include "model/match/pf-match-model.h"
#include "store/pf-folder.h"

#define PF_TYPE_AUTOSAVE (pf_autosave_get_type ())
G_DECLARE_FINAL_TYPE (PfAutosave, pf_autosave, PF, AUTOSAVE, GObject)

/* Copies @stored. Unless its file is known to hold the match, @saved is FALSE and saving begins. */
PfAutosave *
pf_autosave_new (PfMatchModel *model, const PfStored *stored, gboolean saved, const char *recovery);

PfMatchModel *pf_autosave_get_model (PfAutosave *self);
const char *pf_autosave_get_path (PfAutosave *self);
const char *pf_autosave_get_problem (PfAutosave *self);

/* Whether the file holds the match as it is now, and no work is under way. */
gboolean pf_autosave_is_saved (PfAutosave *self);

/* Starts a save, unless the file proves to hold the match already. */
void pf_autosave_verify (PfAutosave *self);

/* As above, and waits for the outcome. */
gboolean pf_autosave_flush (PfAutosave *self);

/* Leaves the file to others at once. Dropping @self is not enough: a save that has just ended keeps
 * it alive a little longer, and it would put back a file that was deleted meanwhile. */
void pf_autosave_stop_watching (PfAutosave *self);
