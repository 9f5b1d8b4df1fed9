#include "model/match/pf-undo-stack.h"

#include <glib/gi18n.h>

static void
clear_step (gpointer data)
{
  PfStep *step = data;

  pf_match_unref (step->match);
  g_free (step->what);
}

void
pf_undo_stack_init (PfUndoStack *self, const PfMatch *match)
{
  PfStep first = { pf_match_ref (match) };

  *self = (PfUndoStack){ g_array_new (FALSE, FALSE, sizeof (PfStep)) };
  g_array_set_clear_func (self->steps, clear_step);
  g_array_append_val (self->steps, first);
}

void
pf_undo_stack_clear (PfUndoStack *self)
{
  g_clear_pointer (&self->steps, g_array_unref);
}

PfStep *
pf_undo_stack_peek (const PfUndoStack *self, int offset)
{
  guint position = self->position + offset;

  return position < self->steps->len ? &g_array_index (self->steps, PfStep, position) : NULL;
}

void
pf_undo_stack_push (PfUndoStack *self, PfStep step)
{
  g_array_set_size (self->steps, ++self->position);
  g_array_append_val (self->steps, step);
}

void
pf_undo_stack_prepend (PfUndoStack *self, PfMatch *earlier, const PfPlace *place, guint game)
{
  PfStep *first = pf_undo_stack_peek (self, 0);
  PfStep added = { earlier, .game_on_leaving = MIN (game, earlier->n_games - 1) };

  first->game_on_arrival = game;
  first->has_place = place != NULL;
  if (place != NULL)
    first->place = *place;
  g_array_prepend_val (self->steps, added);
  self->position++;
}

static char *
describe_ball (const PfMatch *match, PfPlace place)
{
  const PfLine *line = pf_place_get_line (place, match);
  g_autofree char *name = pf_match_dup_name (match, line);
  PfClear clear = pf_line_play (line, place.box.slot.frame).clears[place.box.slot.ball];
  PfBall ball = pf_place_get_ball (place, match);

  /* Translators: this and the next three complete "Undo %s". The %s here is a bowler. */
  if (ball.foul)
    return g_strdup_printf (_ ("%s’s foul"), name);
  if (clear == PF_CLEAR_STRIKE)
    return g_strdup_printf (_ ("%s’s strike"), name);
  if (clear == PF_CLEAR_SPARE)
    return g_strdup_printf (_ ("%s’s spare"), name);
  return g_strdup_printf (_ ("%s’s %u"), name, ball.pins);
}

char *
pf_step_describe (const PfStep *self)
{
  if (self->what != NULL)
    return g_strdup (self->what);
  if (self->has_place)
    return describe_ball (self->match, self->place);
  /* Translators: completes "Undo %s". */
  return g_strdup (_ ("the last change"));
}
