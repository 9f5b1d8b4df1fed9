#include "model/match/pf-match-commands.h"
#include "model/pf-test-model.h"

static void
test_line (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann:");
  const char *ann = pf_name_get_key ("Ann");

  pf_input_enter (model, pf_ball_leave (PF_PIN (10)));
  type (model, "/");
  assert_text (pf_match_command_preview_line (model, ann, "9/ X", ""),
               "30 so far. The game goes on in frame 3.");
  assert_text (pf_match_command_preview_line (model, ann, "9/ 66", ""),
               "Frame 2, ball 2: Only 4 pins are standing.");
  assert_text (pf_match_command_preview_line (model, ann, "", "12x"),
               "A game’s total is from 0 to 300.");
  g_assert_false (pf_match_command_set_line (model, pf_name_get_key ("Bo"), "X", "", NULL));

  g_assert_true (pf_match_command_set_line (model, ann, "9/ X", "", NULL));
  g_assert_cmpuint (pf_match_model_get_line (model, 0)->frames[0].balls[0].leave, ==, PF_PIN (10));
  g_assert_true (pf_match_command_set_line (model, ann, "", " １５０", NULL));
  assert_marks (model, 0, "150");
  pf_match_model_undo (model);
  assert_marks (model, 0, "9/ X");
}

static void
test_bowler (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 9/ 72");
  PfBowler bowler;

  pf_bowler_init (&bowler, "Bo", NULL);
  g_assert_true (pf_match_command_add_bowler (model, &bowler, PF_JOIN_CURRENT_FRAME, NULL));
  g_assert_cmpuint (pf_match_model_get_line (model, 1)->first_frame, ==, 2);
  g_assert_false (pf_match_command_add_bowler (model, &bowler, PF_JOIN_CURRENT_FRAME, NULL));
  g_assert_false (
      pf_match_command_set_bowler (model, pf_name_get_key ("Ann"), &bowler, FALSE, NULL));

  pf_bowler_set_name (&bowler, "Anna", NULL);
  bowler.no_tap = 9;
  g_assert_true (
      pf_match_command_set_bowler (model, pf_name_get_key ("Ann"), &bowler, FALSE, NULL));
  g_assert_cmpstr (
      pf_match_model_get_notice (model), ==,
      "With this no-tap, 1 ball no longer fitted and was removed. Undo brings it back.");
  pf_match_model_undo (model);
  pf_match_model_undo (model);
  g_assert_false (pf_match_model_can_undo (model));
}

static void
test_between_games (void)
{
  g_autoptr (PfMatchModel) model = new_model ("home-6x3", "Ann: 5/ 5- 5-");
  PfBowler bowler = pf_match_model_get_match (model)->bowlers[0];

  bowler.no_tap = 5;
  pf_bowler_set_team (&bowler, "Reds", NULL);
  g_assert_true (pf_match_command_set_bowler (model, bowler.key, &bowler, FALSE, NULL));
  g_assert_cmpstr (pf_match_model_get_notice (model), ==,
                   "The change of no-tap starts with the next game.");
  assert_marks (model, 0, "5/ 5- 5-");

  pf_bowler_init (&bowler, "Bo", NULL);
  pf_bowler_set_team (&bowler, "reds", NULL);
  g_assert_true (pf_match_command_add_bowler (model, &bowler, PF_JOIN_NEW_GAME, NULL));
  g_assert_cmpstr (pf_match_model_get_match (model)->bowlers[1].team, ==, "Reds");
  g_assert_cmpuint (pf_match_model_get_match (model)->games[0]->n_lines, ==, 1);
  g_assert_cmpuint (pf_match_model_get_game (model)->n_lines, ==, 2);
  g_assert_cmpuint (pf_match_model_get_line (model, 0)->rules->no_tap, ==, 5);
  pf_match_model_undo (model);
  g_assert_cmpuint (pf_match_model_get_match (model)->n_games, ==, 1);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/forms/line", test_line);
  g_test_add_func ("/forms/bowler", test_bowler);
  g_test_add_func ("/forms/between-games", test_between_games);
  return g_test_run ();
}
