#include "model/match/pf-input.h"

#include <glib/gi18n.h>

#include "model/match/pf-cursor.h"

PfRack
pf_input_get_rack (PfMatchModel *model, PfBox box)
{
  const PfLine *line = pf_match_model_get_line (model, box.line);

  return pf_line_play (line, box.slot.frame).racks[box.slot.ball];
}

static PfBall
get_ball (PfMatchModel *model, PfBox box)
{
  return pf_match_model_get_line (model, box.line)->frames[box.slot.frame].balls[box.slot.ball];
}

static const PfRules *
get_rules (PfMatchModel *model)
{
  return pf_match_model_get_match (model)->rules;
}

/* Where a foul keeps its pins, it is a remark on a ball and no ball of its own. */
static gboolean
find_ball_to_foul (PfMatchModel *model, guint line, PfBox *box)
{
  const PfGame *game = pf_match_model_get_game (model);

  if (pf_match_model_get_selection (model, box) && box->line == line)
    return get_ball (model, *box).thrown;
  if (pf_game_is_over (game))
    return FALSE;
  if (pf_match_model_get_subject (model, box) && box->line == line)
    return get_ball (model, *box).thrown;
  return pf_cursor_find_last_ball (game, line, box);
}

static void
toggle_foul (PfMatchModel *model, guint line)
{
  PfBox box;

  if (find_ball_to_foul (model, line, &box))
    {
      PfBall ball = get_ball (model, box);

      ball.foul = !ball.foul;
      pf_match_model_set_ball (model, box, ball);
    }
  else
    pf_match_model_set_notice (model, _ ("Enter the ball first, and then mark it as a foul."));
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
pf_input_get_buttons (PfMatchModel *model, guint line, PfPinButton buttons[PF_MAX_BUTTONS])
{
  const PfRules *rules = pf_match_model_get_line (model, line)->rules;
  const PfRack fresh = pf_rack_new (rules);
  PfBox box;
  gboolean live = pf_match_model_get_target (model, line, &box);
  PfRack rack = live ? pf_input_get_rack (model, box) : fresh;
  guint count = 0;

  for (guint pins = 0; pins <= rules->rack; pins++)
    if (pf_rack_can_fall (&fresh, rules, pins))
      {
        gboolean possible = pf_rack_can_fall (&rack, rules, pins);

        buttons[count++] =
            (PfPinButton){ get_face (possible ? &rack : &fresh, rules, pins), live && possible };
      }

  if (rules->foul_penalty > 0)
    live = find_ball_to_foul (model, line, &box);
  buttons[count++] = (PfPinButton){ { PF_MARK_COUNT, "F", .foul = TRUE }, live };
  return count;
}

void
pf_input_press_button (PfMatchModel *model, guint line, guint index)
{
  PfPinButton buttons[PF_MAX_BUTTONS];
  guint n_buttons = pf_input_get_buttons (model, line, buttons);
  const PfMark *face = &buttons[index].face;
  PfBox box;

  if (index >= n_buttons || !buttons[index].enabled)
    return;
  if (face->foul && get_rules (model)->foul_penalty > 0)
    toggle_foul (model, line);
  else if (pf_match_model_get_target (model, line, &box))
    pf_match_model_set_ball (model, box, face->foul ? pf_ball_foul () : pf_ball_count (face->pins));
}

static gboolean
need_cursor (PfMatchModel *model, PfBox *box)
{
  if (pf_match_model_get_cursor (model, box))
    return TRUE;

  pf_match_model_set_notice (model, _ ("This game is over. To correct a ball, select its box."));
  return FALSE;
}

void
pf_input_enter (PfMatchModel *model, PfBall ball)
{
  PfBox box;

  if (need_cursor (model, &box))
    pf_match_model_set_ball (model, box, ball);
}

gboolean
pf_input_preview (PfMatchModel *model, PfBall ball, PfMark *mark)
{
  const PfLine *line;
  PfRack rack;
  PfBox box;

  if (!pf_match_model_get_cursor (model, &box)
      || !pf_cursor_takes_ball (pf_match_model_get_game (model), box))
    return FALSE;

  line = pf_match_model_get_line (model, box.line);
  rack = pf_input_get_rack (model, box);
  if (!pf_rack_fit (&rack, line->rules, &ball, NULL))
    return FALSE;

  *mark = pf_mark_for_count (&rack, line->rules, ball.pins);
  return TRUE;
}

void
pf_input_toggle_split (PfMatchModel *model)
{
  const PfMatch *match = pf_match_model_get_match (model);
  guint game = pf_match_model_get_game_index (model);
  g_autoptr (GError) error = NULL;
  PfMatch *edited;
  PfBox box;

  if (!need_cursor (model, &box))
    return;
  pf_match_model_get_subject (model, &box);

  edited = pf_edit_toggle_split (match, game, box, &error);
  if (edited != NULL)
    pf_match_model_apply_at (model, edited, &box);
  else
    pf_match_model_set_notice (model, error->message);
}

/* The prompt is all the state there is: whatever else happens takes it away. */
static const char *
get_tens_prompt (void)
{
  return _ ("Type the second digit.");
}

static gboolean
awaits_digit (PfMatchModel *model)
{
  return g_strcmp0 (pf_match_model_get_notice (model), get_tens_prompt ()) == 0;
}

void
pf_input_take_back (PfMatchModel *model)
{
  if (awaits_digit (model))
    pf_match_model_set_notice (model, NULL);
  else
    pf_match_model_undo (model);
}

static gboolean
follows_a_one (PfMatchModel *model)
{
  PfBox box;

  return get_rules (model)->rack == PF_MAX_PINS && pf_match_model_get_cursor (model, &box)
         && box.slot.ball == 1 && pf_input_get_rack (model, box).standing == PF_MAX_PINS - 1;
}

static void
press_digit (PfMatchModel *model, guint digit)
{
  if (awaits_digit (model))
    pf_input_enter (model, pf_ball_count (10 + digit));
  else if (digit == 1 && get_rules (model)->rack > PF_MAX_PINS)
    pf_match_model_set_notice (model, get_tens_prompt ());
  else if (digit == 0 && follows_a_one (model))
    {
      pf_input_enter (model, pf_ball_count (0));
      pf_match_model_set_notice (
          model,
          _ ("That was one pin and then none. For all ten, press Backspace twice and then X."));
    }
  else
    pf_input_enter (model, pf_ball_count (digit));
}

/* Candlepin writes X for a rack cleared with the third ball too. */
static PfBall
call_cross (PfMatchModel *model, PfBox box)
{
  const PfRules *rules = get_rules (model);

  if (rules->marks == PF_MARKS_CORNERS && pf_input_get_rack (model, box).n_balls == 2)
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
  gunichar letter = g_unichar_tolower (key);
  PfBox box;

  g_return_if_fail (pf_input_is_key (key));

  if (!need_cursor (model, &box))
    return;

  if (g_unichar_isdigit (key))
    press_digit (model, g_unichar_digit_value (key));
  else if (letter == 'x' || letter == '*')
    pf_input_enter (model, call_cross (model, box));
  else if (letter == '/')
    pf_input_enter (model, pf_ball_rest ());
  else if (letter == '-' || letter == 'g')
    pf_input_enter (model, pf_ball_count (0));
  else if (letter == 's')
    pf_input_toggle_split (model);
  else if (get_rules (model)->foul_penalty == 0)
    pf_input_enter (model, pf_ball_foul ());
  else
    {
      pf_match_model_get_subject (model, &box);
      toggle_foul (model, box.line);
    }
}
