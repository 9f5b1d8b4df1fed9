/* The reading that comes before a match can be shown. It blocks, so PfSession has a job do it. */

#pragma once

#include "store/pf-folder.h"

/* A match, and the version of it in the library, which may have neither path nor match. */
typedef struct
{
  PfMatch *match;
  PfStored *stored;
} PfLoadedMatch;

PfLoadedMatch *pf_loaded_match_new (const PfMatch *match, const char *path, const PfMatch *base);

void pf_loaded_match_free (PfLoadedMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfLoadedMatch, pf_loaded_match_free)

/* Reads @path, or a version in @library that has gone on from it. A file from elsewhere is added to
 * the library, and is itself left alone. The match's files are added to @touched, if given. */
PfLoadedMatch *
pf_loaded_match_load (const char *library, const char *path, GPtrArray *touched, GError **error);

/* The newest match up to @today, or NULL. @error is about a newer file that could not be read, and
 * may be set in either case. */
PfLoadedMatch *pf_loaded_match_load_newest (const char *library,
                                            const GDate *today,
                                            GPtrArray *touched,
                                            GError **error);

/* How the last run left things. */
typedef struct
{
  GPtrArray *rescued;       /* of PfLoadedMatch, from the recovery folder, newest first */
  PfLoadedMatch *last_open; /* these two may be NULL */
  PfLoadedMatch *newest;
  char *notice; /* about a newer file than that, which could not be read; or NULL */
} PfStartupState;

/* @last_open is the path of the match that was open then, or empty. */
PfStartupState *pf_startup_state_read (const char *library,
                                       const char *recovery,
                                       const char *last_open,
                                       const GDate *today,
                                       GPtrArray *touched);

/* The match to go straight back into, or NULL. */
const PfLoadedMatch *pf_startup_state_choose (const PfStartupState *self, const GDate *today);

void pf_startup_state_free (PfStartupState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfStartupState, pf_startup_state_free)
