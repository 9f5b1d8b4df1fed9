#include "core/pf-need.h"

#include "core/pf-score.h"
#include "core/pf-turn.h"

/* A way to bowl on, one step at a time. */
typedef struct
{
  PfLine line;
  PfNeedStep steps[PF_MAX_NEED_STEPS];
  guint n_steps;
  guint n_strikes;
  guint n_spares;
} Way;

typedef struct
{
  int target; /* the scratch total that takes the lead */
  Way best;   /* has no steps until one is found */
} Search;

/* The totals, with handicap, that a line has now and could end on. */
typedef struct
{
  gboolean counts;
  int now;
  int least;
  int most;
} Range;

static gboolean
is_easier (const Way *way, const Way *other)
{
  if (other->n_steps == 0)
    return TRUE;
  if (way->n_strikes != other->n_strikes)
    return way->n_strikes < other->n_strikes;
  if (way->n_steps != other->n_steps)
    return way->n_steps < other->n_steps;
  return way->n_spares < other->n_spares;
}

/* Any first ball will do before a spare, so a first ball of nothing is not a step. */
static Way
throw_ball (const Way *way, PfSlot slot, const PfRack *rack, guint pins)
{
  PfClear clear = pins == rack->standing && rack->n_balls < 2 ? rack->n_balls + 1 : PF_CLEAR_NONE;
  Way next = *way;

  next.line.frames[slot.frame].balls[slot.ball] = pf_ball_count (pins);
  next.n_strikes += clear == PF_CLEAR_STRIKE;
  next.n_spares += clear == PF_CLEAR_SPARE;
  if (pins > 0)
    next.steps[next.n_steps++] = (PfNeedStep){ clear, pins };
  return next;
}

/* Tries low counts first, so that of equally easy ways the one with the fewest pins is kept. No way
 * leaves a rack standing and goes on, since clearing it would score more. */
static void
explore (Search *search, const Way *way, gboolean must_clear)
{
  const PfRules *rules = way->line.rules;
  PfSlot slot;
  PfRack rack;

  if (!pf_line_find_next (&way->line, &slot))
    return;

  rack = pf_line_play (&way->line, slot.frame).racks[slot.ball];
  for (guint pins = must_clear ? rack.standing : 0; pins <= rack.standing; pins++)
    {
      Way next = throw_ball (way, slot, &rack, pins);

      if (!is_easier (&next, &search->best) || pf_rack_get_worth (&rack, rules, pins) != pins
          || !pf_rack_can_fall (&rack, rules, pins))
        continue;

      if (pf_line_get_total (&next.line) >= search->target)
        search->best = next;
      else if ((pins == rack.standing || rack.n_balls == 0)
               && pf_line_get_max (&next.line) >= search->target)
        explore (search, &next, pins < rack.standing);
    }
}

static void
find_steps (PfNeed *self, const PfLine *line)
{
  Search search = { .target = pf_line_get_total (line) - self->margin + 1 };

  explore (&search, &(Way){ .line = *line }, FALSE);
  memcpy (self->steps, search.best.steps, sizeof self->steps);
  self->n_steps = search.best.n_steps;
}

static int
get_least_total (const PfLine *line)
{
  PfLine worst = *line;
  PfSlot slot;

  while (line->rules->foul_penalty > 0 && pf_line_find_next (&worst, &slot))
    worst.frames[slot.frame].balls[slot.ball] = pf_ball_foul ();
  return pf_line_get_total (&worst);
}

/* The game ends without a bowler who is away, so their total stays as it is. */
static Range
get_range (const PfLine *line)
{
  int handicap = (int) line->handicap;
  int now = pf_line_get_total (line) + handicap;

  if (line->away)
    return (Range){ !pf_line_is_empty (line), now, now, now };
  return (Range){ TRUE, now, get_least_total (line) + handicap, pf_line_get_max (line) + handicap };
}

/* Whether those who have the @top total are sure to keep it among themselves. */
static gboolean
is_decided (const Range *ranges, guint n_lines, int top)
{
  for (const Range *leader = ranges; leader < ranges + n_lines; leader++)
    for (const Range *other = ranges; other < ranges + n_lines; other++)
      if (leader != other && leader->counts && other->counts && leader->now == top
          && other->most >= leader->least + (other->now == top))
        return FALSE;
  return TRUE;
}

static gboolean
has_gap (const PfGame *game)
{
  for (guint i = 0; i < game->n_lines; i++)
    if (!game->lines[i].away && pf_line_has_gap (&game->lines[i]))
      return TRUE;
  return FALSE;
}

static void
judge (PfNeed *self, const Range *ranges, guint n_lines)
{
  const Range *own = &ranges[self->line];
  const Range *rival = NULL;
  int surest = 0;

  for (const Range *other = ranges; other < ranges + n_lines; other++)
    if (other != own && other->counts)
      {
        rival = rival == NULL || other->now > rival->now ? other : rival;
        surest = MAX (surest, other->least);
      }
  if (rival == NULL)
    return;

  self->rival = rival - ranges;
  self->margin = own->now - rival->now;
  if (is_decided (ranges, n_lines, MAX (own->now, rival->now)))
    self->kind = PF_NEED_DECIDED;
  else if (self->margin > 0)
    self->kind = PF_NEED_AHEAD;
  else if (own->most > rival->now)
    self->kind = PF_NEED_STEPS;
  else
    {
      self->kind = own->most == rival->now ? PF_NEED_TIE_AT_BEST : PF_NEED_OUT_OF_REACH;
      self->barring_fouls = own->most >= surest + (self->kind == PF_NEED_TIE_AT_BEST);
    }
}

PfNeed
pf_need_find (const PfMatch *match, guint game)
{
  const PfGame *played = match->games[game];
  Range ranges[PF_MAX_BOWLERS] = { 0 };
  PfNeed self = { PF_NEED_NOTHING_TO_SAY };
  PfBox turn;

  if (!pf_game_find_turn (played, &turn) || turn.slot.frame + 2 < match->rules->n_frames
      || has_gap (played))
    return self;

  for (guint i = 0; i < played->n_lines; i++)
    ranges[i] = get_range (&played->lines[i]);

  self.line = turn.line;
  judge (&self, ranges, played->n_lines);
  if (self.kind == PF_NEED_STEPS)
    find_steps (&self, &played->lines[turn.line]);
  return self;
}
