/* What the two halves of PfMatchModel share: pf-match-model.c, which says where things stand, and
 * pf-match-model-changes.c, which has all that adds or takes back a step of Undo. */

#pragma once

#include "model/match/pf-match-model.h"
#include "model/match/pf-undo-stack.h"

struct _PfMatchModel
{
  GObject parent_instance;

  PfUndoStack undo;
  PfCorrection *correction;
  guint game;
  guint lane;
  int home_lane;              /* that the keys return to after the next ball, or -1 */
  guint8 rests[PF_MAX_LANES]; /* the lane has finished a game, and stays on it until told */
  gboolean after_one;
  char *notice;
  gboolean has_notice_place;
  PfPlace notice_place;

  PfMatch *told_match; /* as observers last heard of it */
  PfMatch *discarded;  /* that they have yet to hear of */
};

/* Ends a change, so that observers never see one half made. @notice and @place may be NULL. */
void pf_match_model_publish (PfMatchModel *self, const char *notice, const PfPlace *place);

/* Ends the correction, if there is one, and makes a step of it. It publishes nothing. */
void pf_match_model_keep_correction (PfMatchModel *self);
