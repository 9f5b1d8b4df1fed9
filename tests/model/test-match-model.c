#include "core/pf-test-edits.h"
#include "model/pf-test-model.h"

static void
assert_cursor (PfMatchModel *model, guint line, guint frame, guint ball)
{
  PfBox box;

  g_assert_true (pf_match_model_get_cursor (model, &box));
  g_assert_cmpuint (box.line, ==, line);
  g_assert_cmpuint (box.slot.frame, ==, frame);
  g_assert_cmpuint (box.slot.ball, ==, ball);
}

static void
test_correction_returns_to_the_turn (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 72 81 X; Bo: 9- 45");

  pf_match_model_select (model, (PfBox){ 0, { 0, 1 } });
  type (model, "/");
  assert_marks (model, 0, "7/ 81 X");
  g_assert_false (pf_match_model_get_selection (model, NULL));
  g_assert_null (pf_match_model_get_notice (model));
  assert_cursor (model, 1, 2, 0);
}

static void
test_correction_goes_to_its_gap (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: X 81 X; Bo: 9- 45");

  pf_match_model_select (model, (PfBox){ 0, { 0, 0 } });
  type (model, "7");
  assert_cursor (model, 0, 0, 1);
  type (model, "2");
  assert_marks (model, 0, "72 81 X");
  assert_cursor (model, 1, 2, 0);
}

static void
test_removed_ball_is_told (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 72 81");

  pf_match_model_select (model, (PfBox){ 0, { 0, 0 } });
  type (model, "x");
  assert_marks (model, 0, "X 81");
  g_assert_cmpstr (pf_match_model_get_notice (model), ==,
                   "1 later ball no longer fitted and was removed. Undo brings it back.");
  pf_match_model_undo (model);
  assert_marks (model, 0, "72 81");
  g_assert_null (pf_match_model_get_notice (model));
}

static void
test_arrows (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 72 X 8/; Bo: 9-");

  assert_cursor (model, 1, 1, 0);
  type (model, ">v");
  g_assert_false (pf_match_model_get_selection (model, NULL));
  type (model, "^");
  assert_cursor (model, 0, 1, 0);
  type (model, ">>>>>");
  assert_cursor (model, 0, 3, 0);
  type (model, "<<<<");
  assert_cursor (model, 0, 0, 1);
  type (model, "<<<^");
  assert_cursor (model, 0, 0, 0);
  pf_match_model_deselect (model);
  assert_cursor (model, 1, 1, 0);

  pf_match_model_select (model, (PfBox){ 0, { 9, 2 } });
  assert_cursor (model, 0, 3, 0);
}

static void
test_clear (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 72 81; Bo: =150");

  pf_match_model_clear_ball (model);
  g_assert_nonnull (pf_match_model_get_notice (model));
  g_assert_false (pf_match_model_can_undo (model));

  type (model, "<<<<");
  pf_match_model_clear_ball (model);
  assert_cursor (model, 0, 0, 0);
  type (model, "6");
  assert_marks (model, 0, "62 81");

  type (model, "v");
  pf_match_model_clear_ball (model);
  g_assert_true (pf_line_is_empty (pf_match_model_get_line (model, 1)));
}

static void
test_clear_from_the_left (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: 72 81");

  for (guint ball = 0; ball < 2; ball++)
    {
      pf_match_model_select (model, (PfBox){ 0, { 1, ball } });
      pf_match_model_clear_ball (model);
    }
  assert_marks (model, 0, "72");
  assert_cursor (model, 0, 1, 0);
}

static void
test_undo_shows_the_game (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann: XXXXXXXXXXXX");

  pf_match_model_next_game (model);
  pf_match_model_next_game (model);
  g_assert_cmpuint (pf_match_model_get_match (model)->n_games, ==, 2);
  type (model, "5");
  pf_match_model_show_game (model, 0);
  type (model, "<9");
  pf_match_model_next_game (model);

  pf_match_model_undo (model);
  assert_marks (model, 0, "X X X X X X X X X XXX");
  pf_match_model_undo (model);
  g_assert_cmpuint (pf_match_model_get_game_index (model), ==, 1);
  pf_match_model_undo (model);
  g_assert_cmpuint (pf_match_model_get_game_index (model), ==, 0);

  pf_match_model_redo (model);
  pf_match_model_redo (model);
  assert_marks (model, 0, "5");
  pf_match_model_redo (model);
  assert_marks (model, 0, "X X X X X X X X X XX9");
}

static void
log_notify (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
log_changed (GString *log)
{
  g_string_append (log, "changed|");
}

static void
log_bowled (GString *log, const PfBox *box)
{
  g_string_append_printf (log, "bowled %u|", box->slot.ball);
}

static void
test_signals (void)
{
  g_autoptr (PfMatchModel) model = new_model ("tenpin", "Ann:");
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (model, "notify", G_CALLBACK (log_notify), log);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (log_changed), log);
  g_signal_connect_swapped (model, "bowled", G_CALLBACK (log_bowled), log);
  type (model, "7 9 2 <1 <1");
  pf_match_model_undo (model);
  g_assert_cmpstr (log->str, ==,
                   "match can-undo changed|bowled 0|"
                   "notice changed|"
                   "match notice changed|bowled 1|"
                   "changed|match changed|"
                   "changed|changed|"
                   "match can-redo changed|");
}

static void
do_anything (GRand *rand, PfMatchModel *model)
{
  static const char keys[] = "0123456789xx//-fs<>^v";
  const PfMatch *match = pf_match_model_get_match (model);
  guint line = g_rand_int_range (rand, 0, (int) pf_match_model_get_game (model)->n_lines);
  int choice = g_rand_int_range (rand, 0, 20);
  PfMatch *edited = choice < 4 ? pf_test_random_edit (rand, match) : NULL;

  if (edited != NULL)
    pf_match_model_apply (model, edited, NULL);
  else if (choice == 4)
    pf_match_model_clear_ball (model);
  else if (choice == 5)
    pf_match_model_show_game (model, g_rand_int_range (rand, 0, (int) match->n_games));
  else if (choice == 6)
    pf_match_model_select (model,
                           (PfBox){ line, { g_rand_int (rand) % match->rules->n_frames, 2 } });
  else if (choice < 10)
    pf_input_press_button (model, line, g_rand_int_range (rand, 0, PF_MAX_BUTTONS));
  else
    type (model, (char[]){ keys[g_rand_int_range (rand, 0, sizeof keys - 1)], '\0' });
}

static void
record_version (PfMatchModel *model, GParamSpec *pspec, GPtrArray *versions)
{
  pf_test_assert_legal (pf_match_model_get_match (model));
  g_ptr_array_add (versions, pf_match_copy (pf_match_model_get_match (model)));
}

static void
check_undo (GRand *rand, const PfRules *rules)
{
  g_autoptr (PfMatch) first = pf_test_random_match (rand, rules);
  g_autoptr (PfMatchModel) model = pf_match_model_new (first);
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func ((GDestroyNotify) pf_match_unref);

  record_version (model, NULL, versions);
  g_signal_connect (model, "notify::match", G_CALLBACK (record_version), versions);
  for (guint i = 0; i < 400; i++)
    do_anything (rand, model);
  g_signal_handlers_disconnect_by_data (model, versions);
  g_assert_cmpuint (versions->len, >, 20);

  for (guint i = versions->len; i-- > 0; pf_match_model_undo (model))
    g_assert_true (pf_match_equal (pf_match_model_get_match (model), versions->pdata[i]));
  g_assert_false (pf_match_model_can_undo (model));
  for (guint i = 0; i < versions->len; i++, pf_match_model_redo (model))
    g_assert_true (pf_match_equal (pf_match_model_get_match (model), versions->pdata[i]));
  g_assert_false (pf_match_model_can_redo (model));
}

static void
test_undo_restores_anything (gconstpointer rules)
{
  for (guint seed = 0; seed < pf_test_count_trials (4); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      check_undo (rand, rules);
    }
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/model/correction/returns", test_correction_returns_to_the_turn);
  g_test_add_func ("/model/correction/gap", test_correction_goes_to_its_gap);
  g_test_add_func ("/model/correction/removed", test_removed_ball_is_told);
  g_test_add_func ("/model/arrows", test_arrows);
  g_test_add_func ("/model/clear", test_clear);
  g_test_add_func ("/model/clear-from-the-left", test_clear_from_the_left);
  g_test_add_func ("/model/signals", test_signals);
  g_test_add_func ("/model/undo/game", test_undo_shows_the_game);
  pf_test_add_for_rules ("/model/undo/anything", test_undo_restores_anything);
  return g_test_run ();
}
