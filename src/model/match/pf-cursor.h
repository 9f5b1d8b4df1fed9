/* Which boxes of a game can be selected, and how the arrows move between them: every ball thrown,
 * every gap, and each line's next box. */

#pragma once

#include "core/pf-turn.h"

/* Whether a ball can be entered at @box. One that is parked behind a gap can only be emptied. */
gboolean pf_cursor_takes_ball (const PfGame *game, PfBox box);

/* The box that a click on @box means. A click beyond a line's next box means that one. */
PfBox pf_cursor_snap (const PfGame *game, PfBox box);

/* One step from @box: @across and @down are -1, 0 or 1. At an edge it stays. */
PfBox pf_cursor_step (const PfGame *game, PfBox box, int across, int down);

/* The last ball that counts in @line, if it has any. */
gboolean pf_cursor_find_last_ball (const PfGame *game, guint line, PfBox *box);

/* The ball that was thrown last if everyone bowled in turn. */
gboolean pf_cursor_guess_latest (const PfGame *game, PfBox *box);
