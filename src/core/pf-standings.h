/* Who is ahead, in a game or over the series, alone or in teams. Handicaps count; ties share a
 * rank.
 *
 * Each function returns a GArray of PfStanding, best first, to free with g_array_unref(). */

#pragma once

#include "core/pf-match.h"

typedef struct
{
  const char *name; /* of the bowler or the team */
  guint bowler;     /* for a team, its first member */
  guint rank;       /* from 1 */
  int scratch;
  int handicap;
  int total;
} PfStanding;

/* Leaves out a bowler with no ball who is away or whose game was ended. */
GArray *pf_standings_for_game (const PfMatch *match, guint game);

/* Adds up every line that has a ball or a total, each with its handicap. */
GArray *pf_standings_for_series (const PfMatch *match);

/* Adds up @standings by team. Empty when nobody is on one. */
GArray *pf_standings_by_team (const PfMatch *match, const GArray *standings);

/* The names of all who rank first, joined for a sentence, and how many they are. Free with
 * g_free(). */
char *pf_standings_dup_leaders (const GArray *standings, guint *n_leaders);

gboolean pf_match_has_handicaps (const PfMatch *match);
