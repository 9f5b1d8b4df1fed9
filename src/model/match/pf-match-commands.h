/* What the forms of the window do to the shown game. Each is one step of Undo, or else changes
 * nothing. The match may change while a form is open, so a bowler is known by their @key. */

#pragma once

#include "model/match/pf-match-model.h"

/* Replaces the bowler's line by @total, or if that is empty by @marks. */
gboolean pf_match_command_set_line (
    PfMatchModel *model, const char *key, const char *marks, const char *total, GError **error);

/* A sentence on what pf_match_command_set_line() would do, or why it would refuse. Free with
 * g_free(). */
char *pf_match_command_preview_line (PfMatchModel *model,
                                     const char *key,
                                     const char *marks,
                                     const char *total);

typedef enum
{
  PF_JOIN_FIRST_FRAME, /* and catch up */
  PF_JOIN_CURRENT_FRAME,
  PF_JOIN_NEW_GAME,
} PfJoin;

/* See pf_edit_add_bowler(). One who has bowled another game of the match gets these settings. */
gboolean pf_match_command_add_bowler (PfMatchModel *model,
                                      const PfBowler *bowler,
                                      PfJoin join,
                                      GError **error);

/* A change of no-tap leaves the shown game alone if it is over. A change of handicap, or of the
 * average that evens the odds, leaves all finished games alone unless it is to hold @throughout. */
gboolean pf_match_command_set_bowler (PfMatchModel *model,
                                      const char *key,
                                      const PfBowler *bowler,
                                      gboolean throughout,
                                      GError **error);
