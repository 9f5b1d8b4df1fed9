/* How a match that is coming in relates to a stored one of the same day. A table has no ids and
 * knows less than a match file, so the two are compared by what was bowled. */

#pragma once

#include "core/pf-match.h"

typedef enum
{
  PF_OVERLAP_NONE,   /* another outing */
  PF_OVERLAP_PARTLY, /* the same bowlers at the same place, with other or further scores */
  PF_OVERLAP_WITHIN, /* the stored match has all of its scores */
  PF_OVERLAP_SAME,   /* and no others */
} PfOverlap;

PfOverlap pf_overlap_compare (const PfMatch *incoming, const PfMatch *stored);

/* @stored with the scores of @incoming. Lines that it lacks or agrees with stay as they are. Free
 * with pf_match_unref(). */
PfMatch *pf_overlap_merge (const PfMatch *incoming, const PfMatch *stored, GError **error);
