/* The edits that change what was bowled. */

#include <glib/gi18n.h>

#include "core/pf-edit.h"
#include "core/pf-error.h"

static PfMatch *
replace_line (const PfMatch *match, guint game, guint index, const PfLine *line)
{
  PfMatch *draft = pf_match_copy (match);

  pf_draft_edit_game (draft, game)->lines[index] = *line;
  return draft;
}

PfMatch *
pf_edit_set_ball (const PfMatch *match, guint game, PfBox box, PfBall ball, GError **error)
{
  PfLine line = *pf_match_get_line (match, game, box.line);

  if (!pf_line_set_ball (&line, box.slot, ball, error))
    return NULL;
  return replace_line (match, game, box.line, &line);
}

PfMatch *
pf_edit_clear_ball (const PfMatch *match, guint game, PfBox box)
{
  PfLine line = *pf_match_get_line (match, game, box.line);

  pf_frame_clear_ball (&line.frames[box.slot.frame], box.slot.ball);
  line.total_only = FALSE;
  line.total = 0;
  return replace_line (match, game, box.line, &line);
}

PfMatch *
pf_edit_toggle_split (const PfMatch *match, guint game, PfBox box, GError **error)
{
  PfLine line = *pf_match_get_line (match, game, box.line);
  PfPlay play = pf_line_play (&line, box.slot.frame);
  guint position = MIN (box.slot.ball, play.n_balls - play.complete);
  PfBall *ball;

  position -= play.racks[position].n_balls;
  ball = &line.frames[box.slot.frame].balls[position];

  if (ball->has_leave)
    pf_fail (error, PF_ERROR_IMPOSSIBLE, _ ("The pins that stood decide whether this is a split."));
  else if (!ball->thrown || !pf_rack_can_split (&play.racks[position], line.rules, ball->pins))
    pf_fail (error, PF_ERROR_IMPOSSIBLE,
             _ ("A split is a first ball that leaves two or more pins apart."));
  else
    {
      ball->split = !ball->split;
      return replace_line (match, game, box.line, &line);
    }
  return NULL;
}

static gboolean
put_frame (PfLine *line, guint index, PfFrame frame, GError **error)
{
  if (line->total_only)
    return pf_fail (error, PF_ERROR_IMPOSSIBLE, _ ("This game is known only by its total."));
  if (!pf_frame_check (&frame, line->rules, index, error))
    return FALSE;

  line->frames[index] = frame;
  line->first_frame = MIN (line->first_frame, index);
  return TRUE;
}

static guint
find_destination (const PfLine *line, guint frame)
{
  guint index = MIN (line->first_frame, frame);

  if (pf_frame_count_balls (&line->frames[frame]) > 0)
    return frame;
  while (pf_frame_count_balls (&line->frames[index]) > 0)
    index++;
  return index;
}

PfMatch *
pf_edit_move_frame (const PfMatch *match, guint game, PfBox box, guint to_line, GError **error)
{
  g_autoptr (PfMatch) draft = pf_match_copy (match);
  PfLine *lines = pf_draft_edit_game (draft, game)->lines;
  guint destination = find_destination (&lines[to_line], box.slot.frame);
  PfFrame moved = lines[box.line].frames[box.slot.frame];
  PfFrame displaced = lines[to_line].frames[destination];

  if (pf_frame_count_balls (&moved) == 0)
    pf_fail (error, PF_ERROR_IMPOSSIBLE, _ ("There is no ball in this frame."));
  else if (put_frame (&lines[to_line], destination, moved, error)
           && put_frame (&lines[box.line], box.slot.frame, displaced, error))
    return g_steal_pointer (&draft);
  return NULL;
}

PfMatch *
pf_edit_set_line (const PfMatch *match, guint game, guint line, const PfLine *play)
{
  PfLine after = *pf_match_get_line (match, game, line);

  g_return_val_if_fail (play->rules == after.rules, NULL);

  pf_line_set_play (&after, play);
  return replace_line (match, game, line, &after);
}
