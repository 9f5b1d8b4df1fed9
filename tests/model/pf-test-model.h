/* A model for a test, and keys typed into it. */

#pragma once

#include "core/pf-notation.h"
#include "model/match/pf-input.h"
#include "support/pf-test.h"

static inline PfMatchModel *
new_model (const char *rules, const char *games)
{
  g_autoptr (PfMatch) match = pf_test_match ("2026-06-06", rules, games);

  return pf_match_model_new (match);
}

/* Scoring keys, and < > ^ v for the arrows. Spaces are only for the reader. */
static inline void
type (PfMatchModel *model, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    if (strchr ("<>^v", *key) != NULL)
      pf_match_model_move_cursor (model, (*key == '>') - (*key == '<'),
                                  (*key == 'v') - (*key == '^'));
    else if (*key != ' ')
      pf_input_press_key (model, *key);
}

/* Takes over @text. */
#define assert_text(text, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = (text);                                                              \
    g_assert_cmpstr (actual, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

#define assert_marks(model, line, expected)                                                        \
  assert_text (pf_notation_write (pf_match_model_get_line (model, line)), expected)
