/* What the scoring keys and the pin buttons mean under each rule set. */

#pragma once

#include "core/pf-mark.h"
#include "model/match/pf-match-model.h"

/* One for each count, and the foul. */
#define PF_MAX_BUTTONS (PF_MAX_RACK + 2)

typedef struct
{
  PfMark face; /* its count is @face.pins, unless it is the foul button */
  gboolean enabled;
} PfPinButton;

/* Fills in the buttons of @line and returns how many there are. Their number and order depend on
 * the rule set alone, so that they never move. */
guint pf_input_get_buttons (PfMatchModel *model, guint line, PfPinButton buttons[PF_MAX_BUTTONS]);

void pf_input_press_button (PfMatchModel *model, guint line, guint index);

/* Whether @key, in either case, is one of the scoring keys. */
gboolean pf_input_is_key (gunichar key);

/* Acts on a scoring key. No five-pin ball is worth 1, so there that key waits for a second digit.
 */
void pf_input_press_key (PfMatchModel *model, gunichar key);

/* Backspace: takes back a first digit that is waiting, or else the last change. */
void pf_input_take_back (PfMatchModel *model);

/* Enters @ball at the cursor. */
void pf_input_enter (PfMatchModel *model, PfBall ball);

/* Whether @ball is possible at the cursor, and if so its @mark. */
gboolean pf_input_preview (PfMatchModel *model, PfBall ball, PfMark *mark);

/* Circles the selected or latest ball as a split, or takes the circle away. */
void pf_input_toggle_split (PfMatchModel *model);

/* The pins that the ball at @box faces. */
PfRack pf_input_get_rack (PfMatchModel *model, PfBox box);
