/* Opening, saving and taking up matches on one computer. */

#include <glib/gstdio.h>
#include <utime.h>

#include "fixture.h"
#include "support/pf-test-disk.h"

static gboolean
is_saved (Fixture *self)
{
  return pf_autosave_is_saved (pf_session_get_autosave (self->session));
}

static guint
get_previous_day (Fixture *self)
{
  return g_date_get_day (&pf_session_get_previous (self->session)->date);
}

static void
test_every_change (Fixture *self, gconstpointer unused)
{
  start (self, "2026-06-06", "Ann: 72");
  type (get_model (self), "x 9/ 8");
  pf_match_model_undo (get_model (self));
  pf_test_wait_until (is_saved (self));
  assert_files (self, "Ann: 72 X 9/");
  assert_deleted (self, "");
}

static void
test_quit_during_save (Fixture *self, gconstpointer unused)
{
  start (self, "2026-06-06", "Ann: 72");
  type (get_model (self), "x 9/ 8");
  g_assert_false (is_saved (self));
  restart (self, "", 20);
  assert_marks (get_model (self), 0, "72 X 9/ 8");
}

static void
test_resume (Fixture *self, gconstpointer unused)
{
  const char *older = add (self, "2026-06-06", "Ann: 72");

  start (self, "2026-06-10", "Ann: =120");
  restart (self, older, 20);
  assert_marks (get_model (self), 0, "72");

  restart (self, "", 20);
  g_assert_null (get_model (self));
  g_assert_cmpuint (get_previous_day (self), ==, 10);

  start (self, "2026-06-12", "Ann: =120 | Ann:");
  restart (self, "", 13);
  g_assert_cmpuint (pf_match_model_get_game_index (get_model (self)), ==, 1);
  restart (self, "", 20);
  g_assert_null (get_model (self));
}

static void
test_match_dated_ahead (Fixture *self, gconstpointer unused)
{
  const char *ahead = add (self, "2062-06-06", "Ann: 72");

  add (self, "2026-06-10", "Ann: =120");
  restart (self, "", 20);
  g_assert_null (get_model (self));
  g_assert_cmpuint (get_previous_day (self), ==, 10);

  restart (self, ahead, 20);
  assert_marks (get_model (self), 0, "72");
}

static void
test_old_match_gives_no_line_up (Fixture *self, gconstpointer unused)
{
  const char *old = add (self, "2019-03-03", "Old: =90");

  add (self, "2020-06-10", "Ann: =120");
  restart (self, "", 20);
  open_file (self, old);
  pf_session_close (self->session);
  g_assert_cmpuint (get_previous_day (self), ==, 10);

  pf_session_go_back (self->session);
  g_assert_cmpstr (get_path (self), ==, old);
}

static void
test_undo_outlasts_other_matches (Fixture *self, gconstpointer unused)
{
  const char *path;

  start (self, "2026-06-06", "Ann: 72");
  bowl (self, "x");
  path = get_path (self);
  pf_session_close (self->session);
  start (self, "2026-06-07", "Bo: 81");
  open_file (self, path);
  pf_match_model_undo (get_model (self));
  assert_marks (get_model (self), 0, "72");
}

static void
test_empty_match_leaves_nothing (Fixture *self, gconstpointer unused)
{
  start (self, "2026-06-06", "Ann:; Bo:");
  load (self);
  assert_listed (self, "", FALSE, "");
  restart (self, "", 6);
  g_assert_cmpuint (get_match (self)->n_bowlers, ==, 2);

  pf_session_close (self->session);
  g_assert_true (pf_session_flush (self->session));
  assert_files (self, "");
  assert_deleted (self, "");

  pf_session_go_back (self->session);
  bowl (self, "x");
  assert_files (self, "Ann: X; Bo:");
}

static void
test_removed_game_is_kept (Fixture *self, gconstpointer unused)
{
  start (self, "2026-06-06", "Ann: =100 | Ann: 72");
  load (self);
  pf_match_model_replace (get_model (self), pf_edit_remove_game (get_match (self), 1, NULL), NULL);
  g_assert_true (pf_session_flush (self->session));
  assert_files (self, "Ann: =100");
  assert_deleted (self, "Ann: =100 | Ann: 72");

  act (self, PF_FILE_RESTORE, find_deleted (self));
  assert_files (self, "Ann: =100 | Ann: 72");
  g_assert_cmpuint (get_match (self)->n_games, ==, 2);
}

static void
test_damaged (Fixture *self, gconstpointer unused)
{
  const char *path;

  add (self, "2026-06-06", "Ann: 72");
  path = write_file (self, "2026-06-07.pinfall.json", "{\"format\": ");
  restart (self, path, 20);
  g_assert_true (g_pattern_match_simple (
      "The latest match could not be opened*“2026-06-07.pinfall.json”*", get_notice (self)));
  open_file (self, path);
  g_assert_nonnull (self->error);
  assert_marks (get_model (self), 0, "72");
  assert_files (self, "Ann: 72 + unreadable");
}

static void
test_temporary_files_are_swept (Fixture *self, gconstpointer unused)
{
  const char *left, *fresh;

  add (self, "2026-06-06", "Ann: 72");
  left = write_file (self, "a.pinfall.json.X1Y2Z3", "{\"form");
  fresh = write_file (self, "b.pinfall.json.X1Y2Z3", "{\"form");
  g_assert_no_errno (g_utime (left, &(struct utimbuf){ 0, time (NULL) - 3600 }));
  restart (self, "", 20);
  g_assert_false (g_file_test (left, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (fresh, G_FILE_TEST_EXISTS));
}

static void
test_open_from_elsewhere (Fixture *self, gconstpointer unused)
{
  g_autoptr (PfMatch) match = pf_test_match ("2026-05-05", "tenpin", "Ann: 81");
  const char *path = write_match (NULL, "copy.pinfall", match);
  g_autoptr (PfMatch) after = NULL;

  open_file (self, path);
  open_file (self, path);
  bowl (self, "x");
  assert_files (self, "Ann: 81 X");
  after = pf_format_load (path, NULL, NULL);
  g_assert_true (pf_match_equal (after, match));
}

static void
on_ignored (GObject *session, GAsyncResult *result, gpointer data)
{
}

static void
test_started_while_opening (Fixture *self, gconstpointer unused)
{
  const char *path = add (self, "2026-06-01", "Bo: 9");

  start (self, "2026-06-06", "Ann: 72");
  pf_session_open_async (self->session, path, on_ignored, NULL);
  start (self, "2026-06-07", "Ann: 81");
  assert_marks (get_model (self), 0, "81");
}

static void
test_full_disk (Fixture *self, gconstpointer unused)
{
  start (self, "2026-06-06", "Ann: 72");
  pf_test_fill_disk (TRUE);
  bowl (self, "x");
  pf_test_fill_disk (FALSE);
  g_assert_nonnull (strstr (pf_session_get_problem (self->session), "The disk is full."));
  assert_files (self, "Ann: 72");

  /* It is tried again with no further ball. */
  pf_test_wait_until (pf_session_get_problem (self->session) == NULL);
  assert_files (self, "Ann: 72 X");
}

static void
test_read_only (Fixture *self, gconstpointer unused)
{
  const char *path;

  start (self, "2026-06-06", "Ann: 72");
  path = get_path (self);
  pf_test_protect_folder (self->folder, TRUE);
  type (get_model (self), "x");
  pf_session_close (self->session);
  g_assert_false (pf_session_flush (self->session));
  g_assert_nonnull (strstr (pf_session_get_problem (self->session), "The folder is read-only."));
  g_assert_nonnull (pf_session_get_unsaved (self->session));
  open_file (self, path);
  assert_marks (get_model (self), 0, "72 X");

  restart (self, "", 20);
  assert_marks (get_model (self), 0, "72 X");
  g_assert_nonnull (pf_session_get_problem (self->session));

  pf_test_protect_folder (self->folder, FALSE);
  g_assert_true (pf_session_flush (self->session));
  assert_files (self, "Ann: 72 X");
}

static void
test_newer_rescued_match_opens (Fixture *self, gconstpointer unused)
{
  load (self);
  pf_test_protect_folder (self->folder, TRUE);
  for (guint day = 1; day <= 6; day++)
    {
      g_autofree char *date = g_strdup_printf ("2026-06-%02u", day);

      start (self, date, "Ann: 72");
    }
  restart (self, "", 20);
  pf_test_protect_folder (self->folder, FALSE);
  g_assert_cmpuint (g_date_get_day (&get_match (self)->date), ==, 6);
}

static void
test_vanished (Fixture *self, gconstpointer unused)
{
  start (self, "2026-06-06", "Ann: 72");
  g_assert_no_errno (g_unlink (get_path (self)));
  g_assert_no_errno (g_rmdir (self->folder));
  pf_test_wait_until (is_saved (self) && g_file_test (get_path (self), G_FILE_TEST_EXISTS));
  assert_files (self, "Ann: 72");
}

static void
test_new_date (Fixture *self, gconstpointer unused)
{
  GDate date = { 0 };

  start (self, "2026-06-06", "Ann: 72");
  g_date_set_dmy (&date, 1, G_DATE_MAY, 2020);
  pf_match_model_apply (get_model (self),
                        pf_edit_set_details (get_match (self), &date, "", "", NULL), NULL);
  bowl (self, "x");
  g_assert_nonnull (strstr (get_path (self), "/2020-05-01-"));
  assert_files (self, "Ann: 72 X");
}

/* A flush does at once what the monitor and the timers would do later. */
static void
test_deleted_stays_deleted (Fixture *self, gconstpointer unused)
{
  const char *deleted;

  start (self, "2026-06-06", "Ann: 72");
  bowl (self, "x");
  deleted = act (self, PF_FILE_DELETE, get_path (self));
  g_assert_null (get_model (self));
  g_assert_true (pf_session_flush (self->session));
  g_assert_false (pf_session_can_go_back (self->session));
  g_assert_cmpstr (get_notice (self), ==, "");
  assert_files (self, "");

  open_file (self, act (self, PF_FILE_RESTORE, deleted));
  pf_match_model_undo (get_model (self));
  assert_marks (get_model (self), 0, "72");
}

/* The library and GIO tidy a path, and $XDG_DATA_HOME need not be tidy. */
static void
test_other_spelling (Fixture *self, gconstpointer unused)
{
  const char *path = add (self, "2026-06-06", "Ann: 72");
  g_autofree char *tidy = self->folder;

  self->folder = g_strconcat (tidy, "/.", NULL);
  restart (self, "", 20);
  g_assert_cmpstr (get_path (self), ==, path);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  add_test ("/session/every-change", test_every_change);
  add_test ("/session/quit-during-save", test_quit_during_save);
  add_test ("/session/resume", test_resume);
  add_test ("/session/match-dated-ahead", test_match_dated_ahead);
  add_test ("/session/old-match-gives-no-line-up", test_old_match_gives_no_line_up);
  add_test ("/session/undo-outlasts-other-matches", test_undo_outlasts_other_matches);
  add_test ("/session/empty-match-leaves-nothing", test_empty_match_leaves_nothing);
  add_test ("/session/removed-game-is-kept", test_removed_game_is_kept);
  add_test ("/session/damaged", test_damaged);
  add_test ("/session/temporary-files-are-swept", test_temporary_files_are_swept);
  add_test ("/session/open-from-elsewhere", test_open_from_elsewhere);
  add_test ("/session/started-while-opening", test_started_while_opening);
  add_test ("/session/full-disk", test_full_disk);
  add_test ("/session/read-only", test_read_only);
  add_test ("/session/newer-rescued-match-opens", test_newer_rescued_match_opens);
  add_test ("/session/vanished", test_vanished);
  add_test ("/session/new-date", test_new_date);
  add_test ("/session/deleted-stays-deleted", test_deleted_stays_deleted);
  add_test ("/session/other-spelling", test_other_spelling);
  return g_test_run ();
}
