#include "core/pf-error.h"
#include "model/match/pf-line-up.h"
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
  g_assert_false (pf_match_command_set_bowler (model, pf_name_get_key ("Ann"), &bowler, NULL));

  pf_bowler_set_name (&bowler, "Anna", NULL);
  bowler.no_tap = 9;
  g_assert_true (pf_match_command_set_bowler (model, pf_name_get_key ("Ann"), &bowler, NULL));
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
  g_assert_true (pf_match_command_set_bowler (model, bowler.key, &bowler, NULL));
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

typedef struct
{
  PfMatch *earlier;
  PfLibrary *library;
  PfSession *session;
  PfLineUp *line_up;
} Fixture;

static void
set_up (Fixture *self, gconstpointer unused)
{
  g_autofree char *folder = pf_test_make_folder ();
  g_autofree char *recovery = pf_test_make_folder ();

  self->earlier = pf_test_match ("2026-01-01", "duckpin", "Ann: =90; Cy: =7 | Bo: =50; Ann: =111");
  self->earlier->bowlers[0].formula = (PfHandicapFormula){ 200, 90, 0 };
  self->earlier->bowlers[1].bumpers = TRUE;
  g_free (pf_folder_add (folder, self->earlier, NULL, NULL));
  self->library = pf_library_new (folder);
  self->session = pf_session_new (self->library, recovery);
  self->line_up = pf_line_up_new (self->library);
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  g_assert_true (pf_session_flush (self->session));
  g_object_unref (self->line_up);
  g_object_unref (self->session);
  g_object_unref (self->library);
  pf_match_unref (self->earlier);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static PfMatchModel *
start (Fixture *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_utc (2026, 6, 6, 19, 30, 0);

  g_assert_true (pf_line_up_start (self->line_up, self->session, now, " Party ", "", NULL));
  return pf_session_get_model (self->session);
}

static void
test_same_line_up (Fixture *self, gconstpointer unused)
{
  const PfMatch *match;
  PfMatchModel *model;

  pf_line_up_reset (self->line_up, self->earlier);
  model = start (self);
  pf_test_wait_until (pf_library_get_loaded (self->library));

  match = pf_match_model_get_match (model);
  g_assert_cmpstr (match->rules->id, ==, "duckpin");
  g_assert_cmpstr (match->title, ==, "Party");
  g_assert_cmpuint (match->n_bowlers, ==, 2);
  g_assert_cmpstr (match->bowlers[0].name, ==, "Bo");
  g_assert_cmpuint (match->bowlers[1].handicap, ==, (200 - 100) * 90 / 100);
}

static void
test_typed_line_up (Fixture *self, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;
  const PfMatch *match;

  pf_library_load (self->library);
  pf_test_wait_until (pf_library_get_loaded (self->library));
  g_assert_true (pf_line_up_add (self->line_up, "Di", NULL));
  g_assert_true (pf_line_up_add (self->line_up, "Ann", NULL));
  g_assert_true (pf_line_up_add (self->line_up, " cy", NULL));
  g_assert_false (pf_line_up_add (self->line_up, "ANN", &error));
  g_assert_error (error, PF_ERROR, PF_ERROR_INVALID);
  names = pf_line_up_suggest (self->line_up, "", 4);
  g_assert_cmpstrv (names, ((const char *[]){ "Bo", NULL }));

  pf_line_up_move_up (self->line_up, 2);
  pf_line_up_remove (self->line_up, 0);
  match = pf_match_model_get_match (start (self));
  g_assert_cmpstr (match->bowlers[0].name, ==, "Cy");
  g_assert_true (match->bowlers[0].bumpers);
  /* Her average is in duckpin, and this is ten-pin. */
  g_assert_cmpuint (match->bowlers[1].formula.base, ==, 200);
  g_assert_cmpuint (match->bowlers[1].handicap, ==, 0);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/forms/line", test_line);
  g_test_add_func ("/forms/bowler", test_bowler);
  g_test_add_func ("/forms/between-games", test_between_games);
  g_test_add ("/line-up/same", Fixture, NULL, set_up, test_same_line_up, tear_down);
  g_test_add ("/line-up/typed", Fixture, NULL, set_up, test_typed_line_up, tear_down);
  return g_test_run ();
}
