#include "core/pf-test-edits.h"
#include "model/pf-test-model.h"

#define MOST_BALLS (4 * PF_MAX_FRAMES * PF_MAX_BALLS)

static void
test_missed_turn (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann:; Bo:; Cy:");
  g_autoptr (PfMatch) shifted = NULL;

  type (model, "72    X 81 9/");
  shifted = pf_match_ref (pf_match_model_get_match (model));
  click_box (model, 1, 0, 0);
  pf_input_repair (model, PF_CORRECTION_MISSED, 0);
  type (model, "34");
  assert_marks (model, 1, "34 9/");
  g_assert_true (pf_match_model_get_match (model) == shifted);

  type (model, ".");
  assert_marks (model, 0, "72 81");
  assert_marks (model, 2, "X");
  pf_match_model_undo (model);
  g_assert_true (pf_match_model_get_match (model) == shifted);
}

static void
note_discarded (gboolean *discarded)
{
  *discarded = TRUE;
}

static void
test_misfit_leaves_a_gap (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 81 72 11");
  const PfRepairOutcome *outcome;
  gboolean discarded = FALSE;

  g_signal_connect_swapped (model, "discarded", G_CALLBACK (note_discarded), &discarded);
  click_box (model, 0, 0, 0);
  pf_input_repair (model, PF_CORRECTION_MISSED, 0);
  type (model, "5");
  outcome = &pf_match_model_get_correction (model)->outcome;
  g_assert_cmpuint (outcome->n_lost, ==, 1);
  g_assert_cmpuint (outcome->misfits[0][0], ==, 1 + 8);
  type (model, ".");
  assert_marks (model, 0, "5_ 17 21 1");
  g_assert_true (discarded);
}

static void
test_others_are_left_alone (void)
{
  g_autoptr (PfMatch) one_lane =
      pf_test_match ("2026-06-06", "tenpin", "Ann: 11 11 33; Bo: 7_ 22; Cy: 44 44; Di:");
  g_autoptr (PfMatch) match = pf_edit_set_lane (one_lane, 0, 2, 1);
  g_autoptr (PfMatchModel) model = pf_match_model_new (match);

  click_box (model, 0, 0, 1);
  pf_input_repair (model, PF_CORRECTION_FRAME_TWICE, 0);
  assert_marks (model, 0, "11 22");
  assert_marks (model, 1, "7_ 33");
  assert_marks (model, 2, "44 44");
  assert_marks (model, 3, "");
}

/* A game bowled in turn, as the keys of each ball and the box that it belongs in. */
typedef struct
{
  PfMatch *start;
  char keys[MOST_BALLS][8];
  PfBox boxes[MOST_BALLS + 1];
  guint n_balls;
} Game;

static void
choose_keys (GRand *rand, PfMatchModel *model, char *keys)
{
  const PfRules *rules = pf_match_model_get_match (model)->rules;
  int kind = g_rand_int_range (rand, 0, 20);
  guint pins = g_rand_int_range (rand, 0, (int) (kind < 12 ? rules->rack / 2 : rules->rack));

  if (kind < 3)
    g_strlcpy (keys, kind < 2 ? "x" : "/", 8);
  else if (kind == 3)
    g_snprintf (keys, 8, rules->foul_penalty > 0 ? "%uf" : "f", pins);
  else
    g_snprintf (keys, 8, "%u", pins);
}

/* Returns whether every key was accepted. */
static gboolean
type_balls (PfMatchModel *model, const Game *game, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      guint before = pf_match_count_balls (pf_match_model_get_match (model));

      type (model, game->keys[i]);
      if (pf_match_model_get_correction (model) == NULL
          && (pf_match_model_get_notice (model) != NULL
              || pf_match_count_balls (pf_match_model_get_match (model)) != before + 1))
        return FALSE;
    }
  return TRUE;
}

static void
bowl_game (Game *game, GRand *rand, const PfRules *rules)
{
  g_autoptr (PfMatchModel) model = NULL;
  PfPlace place;

  game->start = pf_test_random_match (rand, rules);
  model = pf_match_model_new (game->start);
  while (pf_match_model_get_cursor (model, &place))
    {
      game->boxes[game->n_balls] = place.box;
      choose_keys (rand, model, game->keys[game->n_balls]);
      if (type_balls (model, game, game->n_balls, game->n_balls + 1))
        game->n_balls++;
      else if (pf_match_count_balls (pf_match_model_get_match (model)) > game->n_balls)
        pf_match_model_undo (model);
      pf_match_model_set_notice (model, NULL);
    }
}

/* The balls from @first to @end are missed or typed twice, and this is noticed at @noticed. Returns
 * whether the keys in between were accepted. */
static gboolean
check_repair (const Game *game, guint first, guint end, guint noticed, PfCorrectionState repair)
{
  g_autoptr (PfMatchModel) truth = pf_match_model_new (game->start);
  g_autoptr (PfMatchModel) model = pf_match_model_new (game->start);
  gboolean missed = repair == PF_CORRECTION_MISSED;
  PfBox box = game->boxes[first];

  g_assert_true (type_balls (truth, game, 0, noticed));
  if (!type_balls (model, game, 0, missed ? first : end)
      || !type_balls (model, game, missed ? end : first, noticed))
    return FALSE;

  click_box (model, box.line, box.slot.frame, box.slot.ball);
  pf_input_repair (model, repair, 0);
  type_balls (model, game, first, missed ? end : first);
  type (model, ".");
  g_assert_true (
      pf_match_equal (pf_match_model_get_match (model), pf_match_model_get_match (truth)));
  return TRUE;
}

static void
test_one_repair_gives_the_true_game (gconstpointer rules)
{
  guint n_checked = 0;

  for (guint seed = 0; seed < pf_test_count_trials (3); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      Game game = { 0 };

      bowl_game (&game, rand, rules);
      for (guint first = 0; first + 1 < game.n_balls; first += g_rand_int_range (rand, 1, 7))
        {
          guint wait = seed % 3 == 0 ? MOST_BALLS : (guint) g_rand_int_range (rand, 1, 12);
          guint end = first + 1;

          n_checked += check_repair (&game, first, end, MIN (end + wait, game.n_balls),
                                     PF_CORRECTION_MISSED);
          n_checked += check_repair (&game, first, end, MIN (end + wait, game.n_balls),
                                     PF_CORRECTION_BALL_TWICE);
          while (game.boxes[end].slot.ball > 0)
            end++;
          if (game.boxes[first].slot.ball > 0 || end == game.n_balls)
            continue;
          n_checked += check_repair (&game, first, end, MIN (end + wait, game.n_balls),
                                     PF_CORRECTION_MISSED);
          n_checked += check_repair (&game, first, end, MIN (end + wait, game.n_balls),
                                     PF_CORRECTION_FRAME_TWICE);
        }
      pf_match_unref (game.start);
    }
  g_test_message ("%u repairs", n_checked);
  g_assert_cmpuint (n_checked, >, 5);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/repair/missed-turn", test_missed_turn);
  g_test_add_func ("/repair/misfit", test_misfit_leaves_a_gap);
  g_test_add_func ("/repair/others-are-left-alone", test_others_are_left_alone);
  pf_test_add_for_rules ("/repair/true-game", test_one_repair_gives_the_true_game);
  return g_test_run ();
}
