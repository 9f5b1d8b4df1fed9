/* What the columns of a table mean, from their usual English and Chinese names. */

#pragma once

#include "core/pf-match.h"
#include "store/import/pf-csv.h"

#define PF_NO_COLUMN (-1)
#define PF_MAX_THROWS 21

typedef enum
{
  PF_ROLE_DATE,
  PF_ROLE_PLACE,
  PF_ROLE_BOWLER,
  PF_ROLE_GAME,
  PF_ROLE_TOTAL,
  PF_ROLE_STATUS,
  PF_ROLE_RULES,
  PF_ROLE_MATCH,
  PF_ROLE_TIME,
  PF_ROLE_TITLE,
  PF_ROLE_TEAM,
  PF_ROLE_HANDICAP,
  PF_ROLE_NO_TAP,
  PF_ROLE_BUMPERS,
  PF_ROLE_FIRST_FRAME,
  PF_ROLE_AWAY,
  PF_ROLE_ENDED,
  PF_ROLE_FOULS,
  PF_ROLE_SPLITS,
  PF_ROLE_LANE,
  PF_ROLE_FOR_FUN,
  PF_ROLE_EVEN_ODDS,
  PF_ROLE_ENTERING_AVERAGE,
  PF_ROLE_ABSENT_SCORE,
  PF_ROLE_SEASON,
  PF_ROLE_PERCENT,
  PF_ROLE_BASE,
  PF_ROLE_CAP,
  PF_ROLE_PENALTY,
  PF_ROLE_GAME_POINTS,
  PF_ROLE_SERIES_POINTS,
  PF_ROLE_SERIES,
  PF_N_ROLES,
} PfRole;

/* Where the scores are. A table that has several of these is read by the last. */
typedef enum
{
  PF_LAYOUT_NONE,
  PF_LAYOUT_TOTAL,  /* Score */
  PF_LAYOUT_GAMES,  /* Game 1, Game 2 */
  PF_LAYOUT_FRAMES, /* Frame 1, Frame 2 */
  PF_LAYOUT_THROWS, /* Ball 1 to Ball 21 */
  PF_LAYOUT_BALLS,  /* F1 B1, F1 B2 */
} PfLayout;

/* Each int is the index of a column, or PF_NO_COLUMN. */
typedef struct
{
  PfLayout layout;
  int fields[PF_N_ROLES];
  int games[PF_MAX_GAMES];
  int frames[PF_MAX_FRAMES];
  int throws[PF_MAX_THROWS];
  int balls[PF_MAX_FRAMES * PF_MAX_BALLS];
  int twins[2]; /* two columns that claim the same meaning */
  GStrv names;
} PfHeader;

/* Reads the current row of @csv as column names; NULL if it is no such row. @rules tell frames from
 * games where a name is a bare number. */
PfHeader *pf_header_new (const PfCsv *csv, const PfRules *rules);
void pf_header_free (PfHeader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfHeader, pf_header_free)

static inline gboolean
pf_header_has (const PfHeader *self, PfRole role)
{
  return self->fields[role] != PF_NO_COLUMN;
}

/* The columns that the layout takes its scores from, some of them PF_NO_COLUMN. */
const int *pf_header_get_scores (const PfHeader *self, guint *count);

/* "C (Score)": a column by its letter and its name. Free with g_free(). */
char *pf_header_describe (const PfHeader *self, int column);

/* The name that an export gives to @role. */
const char *pf_role_get_heading (PfRole role);

/* The role that @text names, or PF_N_ROLES. */
PfRole pf_role_lookup (const char *text);

/* The number in "Game 2" or "第二局", or 0. */
guint pf_header_read_game (const char *text);

/* The ball that "F3B2" names. */
gboolean pf_header_read_slot (const char *text, PfSlot *slot);
