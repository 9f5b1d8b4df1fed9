/* What may have been a slip of the hand, remembered so that the sheet can point it out: a ball out
 * of turn, and "1" then "0" typed for ten. A plain value; all zeros knows of none. */

#pragma once

#include "model/match/pf-cursor.h"

typedef struct
{
  guint8 n_balls; /* that the two keys became; 0 for no such slip */
  guint8 game;
  guint8 frame; /* of the 1 */
  guint8 ball;
} PfTypedTen;

/* The masks and the array go by bowler. */
typedef struct
{
  guint64 ahead;  /* bowled out of turn, and the turn has not come round yet */
  guint64 passed; /* the latest ball made the turn pass them over */
  PfTypedTen tens[PF_MAX_BOWLERS];
} PfSlips;

/* Takes in the new ball at @place, which made @after of @before. */
void pf_slips_add_ball (PfSlips *self, const PfMatch *before, const PfMatch *after, PfPlace place);

/* The 1 at @place was followed by the key 0, and the two became @n_balls balls. */
void pf_slips_add_ten (PfSlips *self, const PfMatch *match, PfPlace place, guint n_balls);

/* Whether a line's 1 may have been meant as ten; if so it completes @place, of which the game and
 * line are given. */
gboolean pf_slips_find_ten (const PfSlips *self, const PfMatch *match, PfPlace *place);

/* Returns @match with ten for the 1 at @place, to free with pf_match_unref(). */
PfMatch *pf_slips_mend_ten (const PfSlips *self, const PfMatch *match, PfPlace place);
