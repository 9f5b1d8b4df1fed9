/* What the files of PfLineUp share. */

#pragma once

#include "model/match/pf-line-up.h"

typedef struct
{
  guint n_lanes;
  guint n_teams;
  PfSharing sharing;
  gboolean keep_lanes; /* they were set by hand, or come from an earlier match */
  gboolean keep_teams;
} PfShares;

/* The shares that @entrants, an array of PfEntrant, already have. */
PfShares pf_shares_count (const GPtrArray *entrants);

/* Gives @entrants their teams and lanes. A team stays on one lane where there are enough teams. */
void pf_shares_apply (const PfShares *self, const GPtrArray *entrants);

/* Of the lanes in use, the one with the fewest of @entrants. */
guint pf_shares_find_room (const PfShares *self, const GPtrArray *entrants);

enum
{
  PROP_EVEN_ODDS = 1,
  PROP_FOR_FUN,
  PROP_BUMPERS,
  PROP_NO_TAP,
  PROP_N_LANES,
  PROP_N_TEAMS,
  PROP_SHARING,
  N_PROPS
};

struct _PfLineUp
{
  GObject parent_instance;

  PfLibrary *library;
  GPtrArray *entrants;
  const PfRules *rules;
  gboolean switches[PROP_NO_TAP + 1]; /* by property */
  PfShares shares;
  PfSeasonTerms season; /* as in PfMatch */
  PfMatch *preview;
};

/* Brings all that follows from the choices up to date: averages, teams, lanes and handicaps. */
void pf_line_up_refresh (PfLineUp *self);

/* Gives everyone the no-tap that its switch stands for. */
void pf_line_up_apply_no_tap (PfLineUp *self);

void pf_line_up_notify_all (PfLineUp *self);

/* Sets each entrant's average to the one that they bring to the season, if there is one. */
void pf_line_up_find_season_averages (PfLineUp *self);

/* Gives @draft, which has a line for each entrant, the season, its absentees and its handicaps. */
void pf_line_up_apply_season (PfLineUp *self, PfMatch *draft);

/* Gives @bowler the team that they last had in the season, if any. */
void pf_line_up_find_season_team (PfLineUp *self, PfBowler *bowler);
