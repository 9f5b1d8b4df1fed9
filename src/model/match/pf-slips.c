#include "model/match/pf-slips.h"

#include "core/pf-repair.h"

static guint
number_turn (guint frame, guint line)
{
  return frame * PF_MAX_BOWLERS + line;
}

/* The earliest turn that is still to be finished on @lane, or G_MAXUINT. */
static guint
find_due_turn (const PfGame *game, guint lane)
{
  guint due = G_MAXUINT;
  PfSlot next;

  for (guint i = 0; i < game->n_lines; i++)
    if (game->lines[i].lane == lane && !game->lines[i].away
        && pf_line_find_next (&game->lines[i], &next))
      due = MIN (due, number_turn (next.frame, i));
  return due;
}

void
pf_slips_add_ball (PfSlips *self, const PfMatch *before, const PfMatch *after, PfPlace place)
{
  const PfGame *game = after->games[place.game];
  const PfLine *own = &game->lines[place.box.line];
  PfTypedTen *ten = &self->tens[own->bowler];
  guint due = find_due_turn (game, own->lane);
  PfBox turn;

  if (ten->game != place.game || ten->frame != place.box.slot.frame)
    ten->n_balls = 0;
  if (pf_game_find_lane_turn (before->games[place.game], own->lane, &turn)
      && turn.line != place.box.line)
    self->ahead |= G_GUINT64_CONSTANT (1) << own->bowler;

  for (guint i = 0; i < game->n_lines; i++)
    if (game->lines[i].lane == own->lane)
      {
        guint64 bit = G_GUINT64_CONSTANT (1) << game->lines[i].bowler;
        int last = pf_line_get_last_frame (&game->lines[i]);

        self->passed &= ~bit;
        if ((self->ahead & bit) != 0 && number_turn (MAX (last, 0), i) < due)
          {
            self->ahead &= ~bit;
            self->passed |= due != G_MAXUINT && i != place.box.line ? bit : 0;
          }
      }
}

void
pf_slips_add_ten (PfSlips *self, const PfMatch *match, PfPlace place, guint n_balls)
{
  self->tens[pf_place_get_line (place, match)->bowler] =
      (PfTypedTen){ n_balls, place.game, place.box.slot.frame, place.box.slot.ball };
}

gboolean
pf_slips_find_ten (const PfSlips *self, const PfMatch *match, PfPlace *place)
{
  const PfTypedTen *ten = &self->tens[pf_place_get_line (*place, match)->bowler];

  place->box.slot = (PfSlot){ ten->frame, ten->ball };
  return ten->n_balls > 0 && ten->game == place->game
         && pf_place_get_ball (*place, match).pins == 1;
}

PfMatch *
pf_slips_mend_ten (const PfSlips *self, const PfMatch *match, PfPlace place)
{
  PfBall ten = pf_ball_count (PF_MAX_PINS);
  PfRepair repair = { place.box, self->tens[pf_place_get_line (place, match)->bowler].n_balls, &ten,
                      1 };
  PfRepairOutcome outcome;

  return pf_repair_apply (&repair, match, place.game, &outcome);
}
