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
} PfFound;

void pf_found_free (PfFound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfFound, pf_found_free)

/* For a match that has no file yet. */
PfFound *pf_found_new (const char *library, const PfMatch *match);

/* Reads @path. A file from elsewhere is added to @library, and is itself left alone. */
PfFound *pf_found_load (const char *library, const char *path, GError **error);

/* How the last run left things. */
typedef struct
{
  GPtrArray *rescued; /* of PfFound, from the refuge */
  PfFound *last_open; /* these two may be NULL */
  PfFound *newest;
  GError *error; /* about a newer file than that, which could not be read */
} PfOpening;

/* @last_open is the path of the match that was open then, or empty. */
PfOpening *pf_opening_read (const char *library, const char *refuge, const char *last_open);

/* The match to go straight back into, or NULL. */
const PfFound *pf_opening_choose (const PfOpening *self, const GDate *today);

void pf_opening_free (PfOpening *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfOpening, pf_opening_free)
