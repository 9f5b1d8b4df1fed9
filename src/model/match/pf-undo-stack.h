/* Every version of an open match, for Undo and Redo. Private to PfMatchModel. */

#pragma once

#include "model/match/pf-slips.h"

/* One version, and the change that made it. Undo and Redo show the game in which that was made. */
typedef struct
{
  PfMatch *match;
  char *what; /* completes "Undo …"; NULL for a new ball, or if it is not known */
  gboolean has_place;
  PfPlace place; /* of the ball that was entered or changed */
  PfSlips slips;
  guint game_on_arrival;
  guint game_on_leaving;
} PfStep;

typedef struct
{
  GArray *steps;  /* Undo goes towards the front, Redo towards the end */
  guint position; /* of the current step */
} PfUndoStack;

void pf_undo_stack_init (PfUndoStack *self, const PfMatch *match);
void pf_undo_stack_clear (PfUndoStack *self);

/* The current step, or the one @offset from it; NULL if there is none. */
PfStep *pf_undo_stack_peek (const PfUndoStack *self, int offset);

/* Takes over @step, makes it the current one, and forgets what Redo could reach. */
void pf_undo_stack_push (PfUndoStack *self, PfStep step);

/* At the first step: takes over @earlier, so that Undo reaches a version from before the match was
 * opened. @place is that of the ball that it lacks, or NULL. */
void pf_undo_stack_prepend (PfUndoStack *self, PfMatch *earlier, const PfPlace *place, guint game);

/* "Ella’s 7", to complete "Undo …". Free with g_free(). */
char *pf_step_describe (const PfStep *self);
