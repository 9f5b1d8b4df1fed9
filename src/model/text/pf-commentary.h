/* What the window says about the shown game. Every result is translated plain text, never NULL but
 * perhaps empty, to free with g_free(). */

#pragma once

#include "model/library/pf-library.h"
#include "model/match/pf-match-model.h"

/* "Ann is up", or who has won. */
char *pf_commentary_headline (PfMatchModel *model);

/* What goes under the headline: the frame and the pins standing, what is needed to take the lead,
 * or, once the game is over, the personal bests in it. Those are known only once @library is
 * loaded. */
char *pf_commentary_situation (PfMatchModel *model, PfLibrary *library);

/* The sum of the selected or latest frame. */
char *pf_commentary_explanation (PfMatchModel *model);

/* "Ann, frame 3, spare, 48", for a screen reader. */
char *pf_commentary_frame (PfMatchModel *model, guint line, guint frame);

/* The latest result and whose turn it is, for a screen reader. */
char *pf_commentary_announcement (PfMatchModel *model, PfLibrary *library);

/* "Turkey!" and the like, if the new ball at @box deserves it. */
char *pf_commentary_cheer (PfMatchModel *model, PfBox box, PfLibrary *library);
