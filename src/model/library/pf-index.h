/* What has been read of the library: its items in order, by path and by id. Private to PfLibrary.
 */

#pragma once

#include "model/library/pf-library-item.h"

typedef struct
{
  GPtrArray *items; /* owns them */
  GHashTable *by_path;
  GHashTable *by_id; /* those that are not deleted */

  guint revision;        /* counts changes */
  const char *latest_id; /* of the match that changed last */
  guint revision_before; /* as it was when another match last changed */
} PfIndex;

void pf_index_init (PfIndex *self);
void pf_index_clear (PfIndex *self);

/* @items were read from @paths. If they are versions of matches that have other files as well, adds
 * those to @paths and returns TRUE: all must then be read together. */
gboolean pf_index_complete (PfIndex *self, GPtrArray *paths, const GPtrArray *items);

/* Puts @items in place of what is known of @paths, and returns whether that changed anything. */
gboolean pf_index_update (PfIndex *self, const GPtrArray *paths, const GPtrArray *items);
