/* The reading that comes before a match can be shown. It blocks, so PfSession has a worker do it.
 */

#pragma once

#include "store/pf-folder.h"

/* A match, and its place in the library. */
typedef struct
{
  PfMatch *match;
  PfStored stored;
  gboolean saved; /* the file holds it already */
} PfLoadedMatch;

void pf_loaded_match_free (PfLoadedMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfLoadedMatch, pf_loaded_match_free)

/* For a match that has no file yet. */
PfLoadedMatch *pf_loaded_match_new (const char *library, const PfMatch *match);

/* Reads @path. A file from elsewhere is added to @library, and is itself left alone. */
PfLoadedMatch *pf_loaded_match_load (const char *library, const char *path, GError **error);

/* How the last run left things. */
typedef struct
{
  GPtrArray *rescued;       /* of PfLoadedMatch, from the recovery folder */
  PfLoadedMatch *last_open; /* these two may be NULL */
  PfLoadedMatch *newest;
  GError *error; /* about a newer file than that, which could not be read */
} PfStartupState;

/* @last_open is the path of the match that was open then, or empty. */
PfStartupState *
pf_startup_state_read (const char *library, const char *recovery, const char *last_open);

/* The match to go straight back into, or NULL. */
const PfLoadedMatch *pf_startup_state_choose (const PfStartupState *self, const GDate *today);

void pf_startup_state_free (PfStartupState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfStartupState, pf_startup_state_free)
