/* How a game stands in its last two frames: what the bowler who is up needs to take the lead, or
 * that it is out of reach, or that the game is decided. Handicaps count. */

#pragma once

#include "core/pf-match.h"

#define PF_MAX_NEED_STEPS 5

typedef enum
{
  PF_NEED_NOTHING_TO_SAY, /* too early, over, bowled alone, or waiting for a gap to be filled */
  PF_NEED_DECIDED,        /* no ball can change who wins */
  PF_NEED_AHEAD,          /* the bowler who is up leads alone */
  PF_NEED_STEPS,          /* they can pass the best of the other totals */
  PF_NEED_TIE_AT_BEST,
  PF_NEED_OUT_OF_REACH,
} PfNeedKind;

/* A strike, a spare made in any way, or else one ball of at least @pins. */
typedef struct
{
  PfClear clear;
  guint pins;
} PfNeedStep;

typedef struct
{
  PfNeedKind kind;
  guint line;             /* of the bowler who is up */
  guint rival;            /* the line with the best total among the others */
  int margin;             /* how far @line is ahead of @rival; negative when behind */
  gboolean barring_fouls; /* the tie or the loss holds only if no rival pays for a foul */

  /* The easiest way into the lead: the fewest strikes, then the fewest steps, then the fewest
   * spares, then the fewest pins from the first ball on. */
  PfNeedStep steps[PF_MAX_NEED_STEPS];
  guint n_steps;
} PfNeed;

PfNeed pf_need_find (const PfMatch *match, guint game);

/* The same as a translated sentence in plain text, such as "Ann needs a spare and 7 to take the
 * lead.", or NULL when there is nothing to say. Free with g_free(). */
char *pf_need_describe (const PfMatch *match, guint game);
