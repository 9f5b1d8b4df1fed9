/* The keys and buttons that enter a ball or take one back. */

#include "model/match/pf-input.h"

#include <glib/gi18n.h>

static const PfRules *
get_rules (PfMatchModel *model)
{
  return pf_match_model_get_match (model)->rules;
}

static void
correct (PfMatchModel *model, gboolean (*change) (PfCorrection *, GError **))
{
  GError *error = NULL;

  change (pf_match_model_get_correction (model), &error);
  pf_match_model_report (model, error);
}

gboolean
pf_input_get_target (PfMatchModel *model, PfPlace *place)
{
  const PfCorrection *correction = pf_match_model_get_correction (model);

  return correction != NULL ? pf_correction_get_target (correction, place, NULL)
                            : pf_match_model_get_cursor (model, place);
}

static gboolean
need_cursor (PfMatchModel *model, PfPlace *place)
{
  if (pf_match_model_get_cursor (model, place))
    return TRUE;

  if (pf_game_list_lanes (pf_match_model_get_game (model)).length > 1
      && !pf_game_is_over (pf_match_model_get_chosen (model)))
    pf_match_model_set_notice (
        model, _ ("This lane has finished. Press Enter for its next game, or L for another lane."));
  else
    pf_match_model_set_notice (model, _ ("This game is over. Press Enter for the next one."));
  return FALSE;
}

gboolean
pf_input_enter (PfMatchModel *model, PfBall ball)
{
  PfCorrection *correction = pf_match_model_get_correction (model);
  GError *error = NULL;
  gboolean entered;
  PfPlace place;

  if (correction == NULL)
    return need_cursor (model, &place) && pf_match_model_bowl (model, place, ball);

  entered = pf_correction_enter (correction, ball, &error);
  pf_match_model_report (model, error);
  return entered;
}

gboolean
pf_input_preview (PfMatchModel *model, PfBall ball, PfMark *mark)
{
  const PfMatch *match = pf_match_model_get_shown (model);
  PfPlace place;
  PfRack rack;

  if (!pf_input_get_target (model, &place))
    return FALSE;

  rack = pf_place_get_rack (place, match);
  if (!pf_rack_fit (&rack, pf_place_get_line (place, match)->rules, &ball, NULL))
    return FALSE;

  *mark = pf_mark_for_count (&rack, pf_place_get_line (place, match)->rules, ball.pins);
  return TRUE;
}

void
pf_input_toggle_split (PfMatchModel *model)
{
  g_autoptr (GError) error = NULL;
  PfMatch *edited;
  PfPlace place;

  if (pf_match_model_get_correction (model) != NULL)
    correct (model, pf_correction_toggle_split);
  else if (need_cursor (model, &place))
    {
      if (!pf_match_model_get_latest (model, &place))
        pf_match_model_get_subject (model, &place);
      edited =
          pf_edit_toggle_split (pf_match_model_get_match (model), place.game, place.box, &error);
      if (edited != NULL)
        /* Translators: completes "Undo %s". */
        pf_match_model_apply_at (model, edited, _ ("the mark for a split"), place);
      else
        pf_match_model_set_notice_at (model, place, error->message);
    }
}

/* Where a foul keeps its pins, it is a remark on a ball and no ball of its own. */
static void
toggle_foul (PfMatchModel *model, PfPlace place)
{
  const PfMatch *match = pf_match_model_get_match (model);
  PfBall ball = pf_place_get_ball (place, match);

  ball.foul = !ball.foul;
  if (ball.thrown)
    /* Translators: completes "Undo %s". */
    pf_match_model_apply_at (model, pf_edit_set_ball (match, place.game, place.box, ball, NULL),
                             _ ("the mark for a foul"), place);
  else
    pf_match_model_set_notice_at (model, place,
                                  _ ("Enter the ball first, and then mark it as a foul."));
}

static void
press_foul (PfMatchModel *model)
{
  PfPlace place;

  if (get_rules (model)->foul_penalty == 0)
    pf_input_enter (model, pf_ball_foul ());
  else if (pf_match_model_get_correction (model) != NULL)
    correct (model, pf_correction_toggle_foul);
  else if (pf_match_model_get_latest (model, &place))
    toggle_foul (model, place);
  else if (need_cursor (model, &place))
    {
      pf_match_model_get_subject (model, &place);
      toggle_foul (model, place);
    }
}

/* Buttons */

/* Where the buttons of @row enter their ball. */
static gboolean
find_row_target (const PfMatch *match, PfPlace *row)
{
  const PfLine *line = pf_place_get_line (*row, match);

  return !match->games[row->game]->ended && !line->away
         && (pf_line_find_next (line, &row->box.slot)
             || pf_line_find_missing (line, &row->box.slot));
}

static gboolean
find_ball_to_foul (const PfMatch *match, PfPlace *row)
{
  return !pf_game_is_over (match->games[row->game])
         && pf_cursor_find_last_ball (match->games[row->game], row->box.line, &row->box);
}

static PfMark
get_face (const PfRack *rack, const PfRules *rules, guint pins)
{
  PfMark face = pf_mark_for_count (rack, rules, pins);

  /* The real count is stored, so no-tap's strikes have to be told apart. */
  if (face.helped)
    g_snprintf (face.text, sizeof face.text, "%u", pins);
  return face;
}

guint
pf_input_get_buttons (PfMatchModel *model,
                      const PfPlace *row,
                      PfPinButtonState buttons[PF_MAX_BUTTONS])
{
  const PfMatch *match = pf_match_model_get_shown (model);
  PfPlace place = row != NULL ? *row : (PfPlace){ 0 };
  gboolean live =
      row != NULL ? find_row_target (match, &place) : pf_input_get_target (model, &place);
  const PfRules *rules = pf_place_get_line (place, match)->rules;
  const PfRack fresh = pf_rack_new (rules);
  PfRack rack = live ? pf_place_get_rack (place, match) : fresh;
  guint count = 0;

  for (guint pins = 0; pins <= rules->rack; pins++)
    if (pf_rack_can_fall (&fresh, rules, pins))
      {
        gboolean possible = pf_rack_can_fall (&rack, rules, pins);

        buttons[count++] = (PfPinButtonState){ get_face (possible ? &rack : &fresh, rules, pins),
                                               live && possible };
      }

  if (rules->foul_penalty > 0)
    live = row == NULL || find_ball_to_foul (match, &place);
  buttons[count++] = (PfPinButtonState){ { PF_MARK_COUNT, "F", .foul = TRUE }, live };
  return count;
}

static void
press_row_button (PfMatchModel *model, PfPlace row, PfBall ball)
{
  const PfMatch *match = pf_match_model_get_match (model);

  if (pf_match_model_get_correction (model) != NULL)
    pf_match_model_close_correction (model, TRUE);
  else if (ball.foul && match->rules->foul_penalty > 0 && find_ball_to_foul (match, &row))
    toggle_foul (model, row);
  else if (find_row_target (match, &row))
    pf_match_model_bowl (model, row, ball);
}

void
pf_input_press_button (PfMatchModel *model, const PfPlace *row, guint index)
{
  PfPinButtonState buttons[PF_MAX_BUTTONS];
  const PfMark *face = &buttons[index].face;
  PfBall ball;

  if (index >= pf_input_get_buttons (model, row, buttons) || !buttons[index].enabled)
    return;

  ball = face->foul                    ? pf_ball_foul ()
         : face->kind == PF_MARK_SPARE ? pf_ball_rest ()
                                       : pf_ball_count (face->pins);
  if (row != NULL)
    press_row_button (model, *row, ball);
  else if (face->foul)
    press_foul (model);
  else
    pf_input_enter (model, ball);
}

/* Keys */

/* After the key 1, where ten pins stood, the key 0 may have meant ten. */
static void
press_zero_after_one (PfMatchModel *model)
{
  PfCorrection *correction = pf_match_model_get_correction (model);
  PfPlace one, zero;
  gboolean live;

  if (correction == NULL)
    {
      pf_match_model_get_subject (model, &one);
      live = pf_match_model_get_cursor (model, &zero);
      pf_input_enter (model, pf_ball_count (0));
      pf_match_model_offer_ten (model, one, live ? &zero.box : NULL);
      return;
    }

  correction->one = correction->state == PF_CORRECTION_MISSED ? correction->n_missed - 1
                                                              : correction->latest.ball;
  pf_correction_enter (correction, pf_ball_count (0), NULL);
  correction->offers_ten = TRUE;
  pf_match_model_report (model, NULL);
}

static void
press_digit (PfMatchModel *model, guint digit)
{
  gboolean two_digits = get_rules (model)->rack > PF_MAX_PINS;
  guint lane = pf_match_model_get_lane (model);
  gboolean after_one = pf_match_model_get_after_one (model);
  PfPlace place;
  gboolean live = pf_input_get_target (model, &place);
  gboolean ten_stand =
      live && pf_place_get_rack (place, pf_match_model_get_shown (model)).standing == PF_MAX_PINS;

  if (two_digits && after_one)
    pf_input_enter (model, pf_ball_count (10 + digit));
  else if (two_digits && digit == 1 && live)
    {
      pf_match_model_set_notice_at (model, place, _ ("Type the second digit."));
      pf_match_model_set_after_one (model);
    }
  else if (digit == 0 && after_one)
    press_zero_after_one (model);
  else if (pf_input_enter (model, pf_ball_count (digit)) && digit == 1 && ten_stand
           && lane == pf_match_model_get_lane (model))
    pf_match_model_set_after_one (model);
}

/* Candlepin writes X for a rack cleared with the third ball too. */
static PfBall
call_cross (PfMatchModel *model)
{
  const PfRules *rules = get_rules (model);
  PfPlace place;

  if (rules->marks == PF_MARKS_CORNERS && pf_input_get_target (model, &place)
      && pf_place_get_rack (place, pf_match_model_get_shown (model)).n_balls == 2)
    return pf_ball_rest ();
  return pf_ball_count (rules->rack);
}

gboolean
pf_input_is_key (gunichar key)
{
  return g_unichar_isdigit (key)
         || (key != 0 && g_utf8_strchr ("x*/-gfs", -1, g_unichar_tolower (key)) != NULL);
}

void
pf_input_press_key (PfMatchModel *model, gunichar key)
{
  const PfCorrection *correction = pf_match_model_get_correction (model);
  gunichar letter = g_unichar_tolower (key);
  GError *error = NULL;

  g_return_if_fail (pf_input_is_key (key));

  /* Whoever types on after a stray click is not looking; whoever clicks in the panel is. */
  if (correction != NULL && correction->state == PF_CORRECTION_LOOKING
      && !pf_correction_need_box (correction, &error))
    pf_match_model_report (model, error);
  else if (g_unichar_isdigit (key))
    press_digit (model, g_unichar_digit_value (key));
  else if (letter == 'x' || letter == '*')
    pf_input_enter (model, call_cross (model));
  else if (letter == '/')
    pf_input_enter (model, pf_ball_rest ());
  else if (letter == '-' || letter == 'g')
    pf_input_enter (model, pf_ball_count (0));
  else if (letter == 's')
    pf_input_toggle_split (model);
  else
    press_foul (model);
}

void
pf_input_empty (PfMatchModel *model)
{
  if (pf_match_model_get_correction (model) != NULL)
    correct (model, pf_correction_empty);
  else
    pf_match_model_set_notice (model,
                               _ ("Click a box to empty it. Backspace takes back the last ball."));
}

void
pf_input_take_back (PfMatchModel *model)
{
  if (pf_match_model_get_after_one (model) && get_rules (model)->rack > PF_MAX_PINS)
    pf_match_model_set_notice (model, NULL);
  else if (pf_match_model_get_correction (model) != NULL)
    pf_input_empty (model);
  else
    pf_match_model_take_back (model);
}
