/* Enters the ball at the cursor by the pins that it left standing. */

#pragma once

#include "model/match/pf-match-model.h"
#include "ui/pf-keys.h"

#define PF_TYPE_PIN_DECK (pf_pin_deck_get_type ())
G_DECLARE_FINAL_TYPE (PfPinDeck, pf_pin_deck, PF, PIN_DECK, GtkBox)

GtkWidget *pf_pin_deck_new (PfMatchModel *model);

/* For while the deck has the focus: a digit stands that pin up or knocks it down, with 0 for pin
 * ten, and Enter enters the ball. Returns whether it has used @key. */
gboolean pf_pin_deck_handle_key (PfPinDeck *self, const PfKey *key);
