/* The input that enters no ball: getting about the sheet, repairs, and the offer of ten. */

#include "model/match/pf-input.h"

#include <glib/gi18n.h>

static gboolean
same_frame (PfPlace a, PfPlace b)
{
  return a.game == b.game && a.box.line == b.box.line && a.box.slot.frame == b.box.slot.frame;
}

static void
choose_box (PfMatchModel *model, PfPlace place)
{
  pf_correction_choose_box (pf_match_model_get_correction (model), place.box.slot.ball);
  pf_match_model_report (model, NULL);
}

void
pf_input_move (PfMatchModel *model, int across, int down)
{
  const PfCorrection *correction = pf_match_model_get_correction (model);
  const PfMatch *match = pf_match_model_get_match (model);
  PfPlace from = { 0 };
  gboolean has_cursor = pf_match_model_get_cursor (model, &from);
  gboolean stays =
      !has_cursor || (correction != NULL && correction->state == PF_CORRECTION_LOOKING);
  PfPlace to;

  if (!has_cursor)
    pf_match_model_get_subject (model, &from);
  to = from;
  if (!stays)
    to.box = pf_cursor_step (match->games[from.game], from.box, across, down);

  /* With nothing to its left, Left goes back to the latest ball. */
  if (correction == NULL && has_cursor && pf_box_equal (from.box, to.box)
      && (across >= 0 || !pf_match_model_get_subject (model, &to)))
    return;

  if (correction != NULL && same_frame (from, to))
    choose_box (model, to);
  else
    pf_match_model_open_correction (model, to, PF_CORRECTION_TYPING);
}

void
pf_input_click_frame (PfMatchModel *model, PfPlace place, gboolean in_box)
{
  const PfCorrection *correction = pf_match_model_get_correction (model);

  place.box.slot.ball = in_box ? place.box.slot.ball : 0;
  if (correction != NULL && !same_frame (correction->place, place))
    pf_match_model_close_correction (model, TRUE);
  else if (correction != NULL && in_box)
    choose_box (model, place);
  else if (correction == NULL
           && pf_cursor_can_correct (pf_match_model_get_match (model)->games[place.game],
                                     place.box))
    pf_match_model_open_correction (model, place,
                                    in_box ? PF_CORRECTION_TYPING : PF_CORRECTION_LOOKING);
}

void
pf_input_next_lane (PfMatchModel *model)
{
  PfLanes lanes = pf_game_list_lanes (pf_match_model_get_chosen (model));

  for (guint i = 0; i < lanes.length && pf_match_model_get_correction (model) == NULL; i++)
    if (lanes.numbers[i] == pf_match_model_get_lane (model))
      {
        pf_match_model_set_lane (model, lanes.numbers[(i + 1) % lanes.length]);
        return;
      }
}

void
pf_input_repair (PfMatchModel *model, PfCorrectionState repair, guint other_line)
{
  GError *error = NULL;

  if (pf_match_model_get_correction (model) == NULL)
    return;

  pf_correction_repair (pf_match_model_get_correction (model), repair, other_line, &error);
  pf_match_model_report (model, error);
}

gboolean
pf_input_find_ten (PfMatchModel *model, PfPlace *place)
{
  const PfGame *game = pf_match_model_get_game (model);
  gboolean found = FALSE;

  for (guint i = 0; i < game->n_lines; i++)
    {
      PfPlace row = { pf_match_model_get_game_index (model), { i } };

      if (game->lines[i].lane == pf_match_model_get_lane (model)
          && pf_slips_find_ten (pf_match_model_get_slips (model), pf_match_model_get_shown (model),
                                &row)
          && (!found || row.box.slot.frame >= place->box.slot.frame))
        {
          *place = row;
          found = TRUE;
        }
    }
  return found;
}

static void
mend_ten (PfMatchModel *model, PfPlace place)
{
  /* Translators: completes "Undo %s". The keys 1 and 0 were changed to one ball of ten pins. */
  const char *what = _ ("the change to all ten");
  guint n_lost;
  PfMatch *mended = pf_slips_mend_ten (pf_match_model_get_slips (model),
                                       pf_match_model_get_match (model), place, &n_lost);

  if (n_lost > 0)
    pf_match_model_replace (model, mended, what);
  else
    pf_match_model_apply_at (model, mended, what, place);
}

void
pf_input_take_ten (PfMatchModel *model, const PfPlace *row)
{
  const PfSlips *slips = pf_match_model_get_slips (model);
  const PfMatch *match = pf_match_model_get_match (model);
  PfPlace place = row != NULL ? *row : (PfPlace){ 0 };

  if (pf_match_model_get_correction (model) != NULL)
    {
      pf_correction_take_ten (pf_match_model_get_correction (model));
      pf_match_model_report (model, NULL);
    }
  else if (row != NULL ? pf_slips_find_ten (slips, match, &place)
                       : pf_input_find_ten (model, &place))
    mend_ten (model, place);
}

gboolean
pf_input_cancel (PfMatchModel *model)
{
  PfPlace offer;

  if (pf_match_model_get_correction (model) != NULL)
    pf_match_model_close_correction (model, FALSE);
  else if (pf_input_find_ten (model, &offer))
    pf_match_model_withdraw_offers (model);
  else
    return FALSE;
  return TRUE;
}
