#include <glib/gi18n.h>

#include "model/start/pf-deal.h"
#include "model/start/pf-line-up-private.h"

static PfEntrant *
get_entrant (const GPtrArray *entrants, guint index)
{
  return entrants->pdata[index];
}

/* Numbers the teams in the order in which they appear. Returns how many there are. */
static guint
number_teams (const GPtrArray *entrants, guint *teams)
{
  guint n_teams = 0;

  for (guint i = 0; i < entrants->len; i++)
    {
      guint first = 0;

      while (get_entrant (entrants, first)->bowler.team != get_entrant (entrants, i)->bowler.team)
        first++;
      if (*get_entrant (entrants, i)->bowler.team == '\0')
        teams[i] = PF_MAX_BOWLERS;
      else
        teams[i] = first < i ? teams[first] : n_teams++;
    }
  return n_teams;
}

PfShares
pf_shares_count (const GPtrArray *entrants)
{
  guint teams[PF_MAX_BOWLERS];
  guint n_teams = number_teams (entrants, teams);
  PfShares self = { 1, CLAMP (n_teams, 1, PF_MAX_DRAWN_TEAMS), PF_SHARING_IN_ORDER, TRUE, TRUE };

  for (guint i = 0; i < entrants->len; i++)
    self.n_lanes = MAX (self.n_lanes, get_entrant (entrants, i)->lane + 1);
  return self;
}

/* Someone with no average is taken to be as good as the others are on average. */
static void
list_averages (const GPtrArray *entrants, int *averages)
{
  int sum = 0;
  int n_known = 0;

  for (guint i = 0; i < entrants->len; i++)
    {
      const PfEntrant *entrant = get_entrant (entrants, i);

      averages[i] =
          entrant->average >= 0 ? entrant->average : (int) entrant->bowler.entering_average;
      sum += averages[i];
      n_known += averages[i] > 0;
    }
  for (guint i = 0; i < entrants->len; i++)
    if (averages[i] == 0 && n_known > 0)
      averages[i] = sum / n_known;
}

static void
deal (PfSharing sharing, const GPtrArray *entrants, guint n_groups, guint *groups)
{
  int keys[PF_MAX_BOWLERS] = { 0 };

  for (guint i = 0; sharing == PF_SHARING_BY_LOT && i < entrants->len; i++)
    keys[i] = get_entrant (entrants, i)->lot;

  if (sharing == PF_SHARING_BY_AVERAGE)
    {
      list_averages (entrants, keys);
      pf_deal_evenly (keys, entrants->len, n_groups, groups);
    }
  else
    pf_deal_in_order (keys, entrants->len, n_groups, groups);
}

static void
share_teams (const PfShares *self, const GPtrArray *entrants)
{
  const char *names[PF_MAX_DRAWN_TEAMS] = { _ ("Team Tiger"), _ ("Team Panda"), _ ("Team Shark"),
                                            _ ("Team Eagle"), _ ("Team Fox"),   _ ("Team Dolphin"),
                                            _ ("Team Owl"),   _ ("Team Bear") };
  guint teams[PF_MAX_BOWLERS];

  deal (self->sharing, entrants, self->n_teams, teams);
  for (guint i = 0; i < entrants->len; i++)
    pf_bowler_set_team (&get_entrant (entrants, i)->bowler,
                        self->n_teams > 1 ? names[teams[i]] : "", NULL);
}

static void
share_lanes (const PfShares *self, const GPtrArray *entrants)
{
  guint teams[PF_MAX_BOWLERS];
  guint lanes[PF_MAX_BOWLERS];
  int keys[PF_MAX_BOWLERS] = { 0 };
  guint n_teams = number_teams (entrants, teams);

  for (guint i = 0; i < entrants->len; i++)
    keys[i] = -(int) teams[i];
  if (n_teams > 1)
    pf_deal_in_order (keys, entrants->len, self->n_lanes, lanes);
  else
    deal (self->sharing, entrants, self->n_lanes, lanes);

  for (guint i = 0; i < entrants->len; i++)
    get_entrant (entrants, i)->lane = n_teams >= self->n_lanes && teams[i] < n_teams
                                          ? teams[i] * self->n_lanes / n_teams
                                          : lanes[i];
}

void
pf_shares_apply (const PfShares *self, const GPtrArray *entrants)
{
  if (!self->keep_teams)
    share_teams (self, entrants);
  if (!self->keep_lanes)
    share_lanes (self, entrants);
}

guint
pf_shares_find_room (const PfShares *self, const GPtrArray *entrants)
{
  guint sizes[PF_MAX_LANES] = { 0 };
  guint emptiest = 0;

  for (guint i = 0; i < entrants->len; i++)
    sizes[get_entrant (entrants, i)->lane]++;
  for (guint lane = 0; lane < self->n_lanes; lane++)
    if (sizes[emptiest] == 0 || (sizes[lane] > 0 && sizes[lane] < sizes[emptiest]))
      emptiest = lane;
  return emptiest;
}
