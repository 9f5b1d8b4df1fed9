#include <glib/gstdio.h>

#include "model/library/pf-session.h"
#include "model/pf-test-model.h"
#include "support/pf-test-disk.h"

typedef struct
{
  char *library;
  char *recovery;
  PfSession *session;
  gboolean done;
  GError *error;
} Fixture;

static PfMatchModel *
get_model (Fixture *self)
{
  return pf_session_get_model (self->session);
}

static gboolean
is_saved (Fixture *self)
{
  return pf_autosave_is_saved (pf_session_get_autosave (self->session));
}

static gboolean
has_notice (Fixture *self, const char *pattern)
{
  g_autofree char *notice = NULL;

  g_object_get (self->session, "notice", &notice, NULL);
  return notice != NULL && g_pattern_match_simple (pattern, notice);
}

/* Ann's last line in every file of @folder, in order of text. */
static char *
dup_stored (const char *folder)
{
  g_auto (GStrv) names = pf_folder_list (folder, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (PfMatch) match = pf_format_load (path, NULL, NULL);

      g_free (*name);
      *name = match != NULL ? pf_notation_write (pf_match_get_line (match, match->n_games - 1, 0))
                            : g_strdup ("unreadable");
    }
  if (names[0] != NULL && names[1] != NULL && strcmp (names[0], names[1]) > 0)
    return g_strjoin ("|", names[1], names[0], names[2], NULL);
  return g_strjoinv ("|", names);
}

static void
on_opened (GObject *session, GAsyncResult *result, gpointer data)
{
  Fixture *self = data;

  pf_session_open_finish (PF_SESSION (session), result, &self->error);
  self->done = TRUE;
}

static void
open_file (Fixture *self, const char *path)
{
  self->done = FALSE;
  pf_session_open_async (self->session, path, on_opened, self);
  pf_test_wait_until (self->done);
}

static void
drop_session (Fixture *self)
{
  g_clear_object (&self->session);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
restart (Fixture *self, const char *last_open, GDateDay day_in_june)
{
  GDate today = { 0 };

  pf_session_flush (self->session);
  drop_session (self);
  self->session = pf_session_new (self->library, self->recovery);
  self->done = FALSE;
  g_date_set_dmy (&today, day_in_june, G_DATE_JUNE, 2026);
  pf_session_resume_async (self->session, last_open, &today, on_opened, self);
  pf_test_wait_until (self->done);
}

static void
start (Fixture *self, const char *date, const char *games)
{
  g_autoptr (PfMatch) match = pf_test_match (date, "tenpin", games);

  pf_session_start (self->session, match);
  pf_test_wait_until (is_saved (self));
}

static void
set_up (Fixture *self, gconstpointer unused)
{
  self->library = pf_test_make_folder ();
  self->recovery = pf_test_make_folder ();
  self->session = pf_session_new (self->library, self->recovery);
  start (self, "2026-06-06", "Ann: 72");
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  g_assert_true (pf_session_flush (self->session));
  assert_text (dup_stored (self->recovery), "");
  drop_session (self);
  g_free (self->library);
  g_free (self->recovery);
  g_clear_error (&self->error);
}

static void
test_every_change (Fixture *self, gconstpointer unused)
{
  type (get_model (self), "x 9/ 8");
  pf_match_model_undo (get_model (self));
  pf_test_wait_until (is_saved (self));
  assert_text (dup_stored (self->library), "72 X 9/");
}

static void
test_quit_during_save (Fixture *self, gconstpointer unused)
{
  type (get_model (self), "x 9/ 8");
  g_assert_false (is_saved (self));
  restart (self, "", 20);
  assert_marks (get_model (self), 0, "72 X 9/ 8");
}

static void
test_resume (Fixture *self, gconstpointer unused)
{
  g_autofree char *older = g_strdup (pf_session_get_path (self->session));

  start (self, "2026-06-10", "Ann: =120");
  restart (self, older, 20);
  assert_marks (get_model (self), 0, "72");

  restart (self, "", 20);
  g_assert_null (get_model (self));
  g_assert_cmpuint (g_date_get_day (&pf_session_get_previous (self->session, NULL)->date), ==, 10);

  start (self, "2026-06-12", "Ann: =120 | Ann:");
  restart (self, "", 13);
  g_assert_cmpuint (pf_match_model_get_game_index (get_model (self)), ==, 1);
  restart (self, "", 20);
  g_assert_null (get_model (self));
}

static void
test_damaged (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (self->library, "2026-06-07.pinfall.json", NULL);

  g_assert_true (g_file_set_contents (path, "{\"format\": ", -1, NULL));
  restart (self, path, 20);
  g_assert_true (
      has_notice (self, "The latest match could not be opened*“2026-06-07.pinfall.json”*"));
  open_file (self, path);
  g_assert_nonnull (self->error);
  assert_marks (get_model (self), 0, "72");
  assert_text (dup_stored (self->library), "72|unreadable");
}

static void
test_open_from_elsewhere (Fixture *self, gconstpointer unused)
{
  g_autofree char *folder = pf_test_make_folder ();
  g_autoptr (PfMatch) match = pf_test_match ("2026-05-05", "tenpin", "Ann: 81");
  g_autofree char *path = pf_folder_add (folder, match, NULL, NULL);

  open_file (self, path);
  open_file (self, path);
  type (get_model (self), "x");
  g_assert_true (pf_session_flush (self->session));
  assert_text (dup_stored (self->library), "72|81 X");
  assert_text (dup_stored (folder), "81");
}

static void
test_full_disk (Fixture *self, gconstpointer unused)
{
  pf_test_fill_disk (TRUE);
  type (get_model (self), "x");
  pf_test_wait_until (pf_session_get_problem (self->session) != NULL);
  pf_test_fill_disk (FALSE);
  g_assert_nonnull (strstr (pf_session_get_problem (self->session), "The disk is full."));
  assert_text (dup_stored (self->library), "72");

  /* It is tried again with no further ball. */
  pf_test_wait_until (pf_session_get_problem (self->session) == NULL);
  assert_text (dup_stored (self->library), "72 X");
}

static void
test_read_only (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = g_strdup (pf_session_get_path (self->session));

  pf_test_protect_folder (self->library, TRUE);
  type (get_model (self), "x");
  pf_session_close (self->session);
  g_assert_false (pf_session_flush (self->session));
  g_assert_nonnull (strstr (pf_session_get_problem (self->session), "The folder is read-only."));
  g_assert_nonnull (pf_session_get_unsaved (self->session));
  open_file (self, path);
  assert_marks (get_model (self), 0, "72 X");

  restart (self, "", 20);
  assert_marks (get_model (self), 0, "72 X");
  pf_test_wait_until (pf_session_get_problem (self->session) != NULL);

  pf_test_protect_folder (self->library, FALSE);
  g_assert_true (pf_session_flush (self->session));
  assert_text (dup_stored (self->library), "72 X");
}

static void
test_vanished (Fixture *self, gconstpointer unused)
{
  const char *path = pf_session_get_path (self->session);

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (self->library));
  pf_test_wait_until (is_saved (self)
                      && g_file_test (pf_session_get_path (self->session), G_FILE_TEST_EXISTS));
  assert_text (dup_stored (self->library), "72");
}

static void
test_changed_by_another (Fixture *self, gconstpointer unused)
{
  g_autoptr (PfMatchModel) theirs =
      pf_match_model_new (pf_match_model_get_match (get_model (self)));

  type (theirs, "9/");
  g_assert_true (pf_format_save (pf_session_get_path (self->session),
                                 pf_match_model_get_match (theirs), NULL));
  pf_test_wait_until (has_notice (self, "Another program changed*Both versions are kept*"));
  type (get_model (self), "x");
  g_assert_true (pf_session_flush (self->session));
  assert_text (dup_stored (self->library), "72 9/|72 X");
}

static void
test_new_date (Fixture *self, gconstpointer unused)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, 1, G_DATE_MAY, 2020);
  pf_match_model_apply (
      get_model (self),
      pf_edit_set_details (pf_match_model_get_match (get_model (self)), &date, "", "", NULL), NULL);
  type (get_model (self), "x");
  g_assert_true (pf_session_flush (self->session));
  g_assert_nonnull (strstr (pf_session_get_path (self->session), "/2020-05-01-"));
  assert_text (dup_stored (self->library), "72 X");
}

static void
test_let_go (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = g_strdup (pf_session_get_path (self->session));

  type (get_model (self), "x");
  pf_session_let_go (self->session, NULL);
  g_assert_null (get_model (self));
  pf_session_take_back (self->session);
  pf_test_wait_until (get_model (self) != NULL);
  assert_marks (get_model (self), 0, "72 X");

  pf_session_let_go (self->session, path);
  g_assert_no_errno (g_unlink (path));
  pf_session_take_back (self->session);
  pf_test_wait_until (pf_session_get_previous (self->session, NULL) == NULL);
  g_assert_true (pf_session_flush (self->session));
  assert_text (dup_stored (self->library), "");
}

/* Lets the news of a changed file arrive before the main loop runs, as it does on a busy machine.
 */
static void
let_monitors_speak (void)
{
  for (guint i = 0; i < 3; i++)
    {
      g_usleep (G_USEC_PER_SEC / 20);
      while (g_main_context_iteration (NULL, FALSE))
        ;
    }
}

static void
test_deleted_stays_deleted (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = g_strdup (pf_session_get_path (self->session));

  pf_session_let_go (self->session, path);
  g_assert_no_errno (g_unlink (path));
  let_monitors_speak ();
  assert_text (dup_stored (self->library), "");
}

static void
test_let_go_twice (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = g_strdup (pf_session_get_path (self->session));
  g_autoptr (PfMatchModel) theirs =
      pf_match_model_new (pf_match_model_get_match (get_model (self)));

  pf_session_let_go (self->session, NULL);
  pf_session_take_back (self->session);
  pf_session_let_go (self->session, NULL);
  let_monitors_speak ();
  g_assert_null (get_model (self));

  type (theirs, "9/");
  g_assert_true (pf_format_save (path, pf_match_model_get_match (theirs), NULL));
  pf_session_take_back (self->session);
  pf_test_wait_until (get_model (self) != NULL);
  assert_marks (get_model (self), 0, "72 9/");
}

static void
test_started_while_let_go (Fixture *self, gconstpointer unused)
{
  pf_session_let_go (self->session, NULL);
  start (self, "2026-06-07", "Ann: 81");
  pf_session_take_back (self->session);
  let_monitors_speak ();
  assert_marks (get_model (self), 0, "81");
}

static void
test_let_go_with_no_file (Fixture *self, gconstpointer unused)
{
  g_autoptr (PfMatch) match = pf_test_match ("2026-06-07", "tenpin", "Ann: 81");

  pf_test_protect_folder (self->library, TRUE);
  pf_session_start (self->session, match);
  pf_session_let_go (self->session, NULL);
  pf_session_take_back (self->session);
  pf_test_wait_until (get_model (self) != NULL);
  assert_marks (get_model (self), 0, "81");
  pf_test_protect_folder (self->library, FALSE);
}

/* The library and GIO tidy a path, and $XDG_DATA_HOME need not be tidy. */
static void
test_other_spelling (Fixture *self, gconstpointer unused)
{
  g_autofree char *path = g_strdup (pf_session_get_path (self->session));
  g_autofree char *tidy = self->library;
  PfMatchModel *model;

  self->library = g_strconcat (tidy, "/.", NULL);
  restart (self, "", 20);
  model = get_model (self);
  open_file (self, path);
  g_assert_true (get_model (self) == model);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  add ("/session/every-change", test_every_change);
  add ("/session/quit-during-save", test_quit_during_save);
  add ("/session/resume", test_resume);
  add ("/session/damaged", test_damaged);
  add ("/session/open-from-elsewhere", test_open_from_elsewhere);
  add ("/session/full-disk", test_full_disk);
  add ("/session/read-only", test_read_only);
  add ("/session/vanished", test_vanished);
  add ("/session/changed-by-another", test_changed_by_another);
  add ("/session/new-date", test_new_date);
  add ("/session/let-go", test_let_go);
  add ("/session/deleted-stays-deleted", test_deleted_stays_deleted);
  add ("/session/twice-let-go", test_let_go_twice);
  add ("/session/started-while-let-go", test_started_while_let_go);
  add ("/session/no-file-let-go", test_let_go_with_no_file);
  add ("/session/other-spelling", test_other_spelling);
  return g_test_run ();
}
