/* What one bowler did well in a match, for their keepsake. There is something kind to say of
 * anyone who has bowled a ball. */

#pragma once

#include "core/stats/pf-bests.h"

#define PF_MAX_FEATS 4

/* A figure and what it counts: "3", "strikes". */
typedef struct
{
  int figure;
  const char *caption; /* translated, and static like all strings here */
} PfFeat;

typedef struct
{
  PfFeat medal;               /* their best game; the caption is NULL before their first ball */
  const char *headline;       /* a personal best or a win; may be NULL */
  PfFeat feats[PF_MAX_FEATS]; /* the proudest first */
  guint n_feats;
  int record_game; /* the game that is now their personal best, or -1 */
} PfPraise;

/* @bests may be NULL. Scores are without handicap. */
PfPraise pf_praise_bowler (const PfMatch *match, guint bowler, const PfBests *bests);
