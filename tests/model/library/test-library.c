#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "model/library/pf-entry-list.h"
#include "model/library/pf-rename.h"
#include "store/pf-folder.h"
#include "support/pf-test.h"

typedef struct
{
  char *folder;
  PfLibrary *library;
  GString *signals;
  gboolean done;
  char *outcome;
  GError *error;
} Fixture;

static void
on_rewriting (Fixture *self, const char *path)
{
  g_string_append (self->signals, path == NULL                             ? "<any"
                                  : g_file_test (path, G_FILE_TEST_EXISTS) ? "<one"
                                                                           : "<gone");
}

static void
on_rewritten (Fixture *self)
{
  g_string_append (self->signals, ">");
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autofree char *parent = pf_test_make_folder ();

  self->folder = g_build_filename (parent, "matches", NULL);
  self->library = pf_library_new (self->folder);
  self->signals = g_string_new (NULL);
  g_signal_connect_swapped (self->library, "rewriting", G_CALLBACK (on_rewriting), self);
  g_signal_connect_swapped (self->library, "rewritten", G_CALLBACK (on_rewritten), self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (self->library), (gpointer *) &self->library);
  g_object_unref (self->library);
  while (g_atomic_pointer_get (&self->library) != NULL)
    g_main_context_iteration (NULL, FALSE);
  g_string_free (self->signals, TRUE);
  g_clear_error (&self->error);
  g_free (self->outcome);
  g_free (self->folder);
}

/* Takes @match. The path is interned. */
static const char *
store (Fixture *self, PfMatch *match)
{
  g_autofree char *path = pf_folder_add (self->folder, match, NULL, NULL);

  g_assert_nonnull (path);
  pf_match_unref (match);
  return g_intern_string (path);
}

static const char *
add (Fixture *self, const char *date, const char *games)
{
  return store (self, pf_test_match (date, "tenpin", games));
}

static const char *
write_file (Fixture *self, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_intern_string (path);
}

static void
load (Fixture *self)
{
  pf_library_load (self->library);
  pf_test_wait_until (pf_library_get_loaded (self->library));
}

static guint
count (Fixture *self)
{
  return pf_library_get_summaries (self->library)->len;
}

static int
average (Fixture *self, const char *name)
{
  return pf_library_get_average (self->library, name, pf_rules_get_default (), NULL);
}

static void
on_done (GObject *library, GAsyncResult *result, gpointer user_data)
{
  Fixture *self = user_data;

  g_free (self->outcome);
  g_clear_error (&self->error);
  self->outcome = pf_library_finish (PF_LIBRARY (library), result, &self->error);
  self->done = TRUE;
}

/* The outcome, interned. */
static const char *
finish (Fixture *self)
{
  pf_test_wait_until (self->done);
  self->done = FALSE;
  return g_intern_string (self->outcome);
}

static const char *
delete_match (Fixture *self, const char *path)
{
  pf_library_delete_async (self->library, path, on_done, self);
  return finish (self);
}

static const char *
restore_match (Fixture *self, const char *path)
{
  pf_library_restore_async (self->library, path, on_done, self);
  return finish (self);
}

static const char *
rename_bowler (Fixture *self, const char *from, const char *to)
{
  pf_library_rename_async (self->library, from, to, on_done, self);
  return finish (self);
}

/* @expected has the day of the month of each entry found, or ! for one that cannot be read. */
static void
assert_listed (Fixture *self, const char *query, gboolean deleted, const char *expected)
{
  g_autoptr (GListStore) list = g_list_store_new (PF_TYPE_ENTRY);
  g_autoptr (GString) days = g_string_new (NULL);

  pf_entry_list_update (list, self->library, query, deleted, 9);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (PfEntry) entry = g_list_model_get_item (G_LIST_MODEL (list), i);
      const PfSummary *summary = pf_entry_get_summary (entry);

      if (summary == NULL)
        g_string_append (days, "! ");
      else
        g_string_append_printf (days, "%u ", g_date_get_day (&summary->date));
    }
  g_test_message ("Searching for “%s”", query);
  g_assert_cmpstr (g_strchomp (days->str), ==, expected);
}

static void
assert_suggested (Fixture *self, const char *prefix, guint limit, const char *expected)
{
  g_auto (GStrv) names = pf_library_suggest_names (self->library, prefix, limit);
  g_autofree char *joined = g_strjoinv ("|", names);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_lazy (Fixture *self, gconstpointer data)
{
  g_assert_false (g_main_context_pending (NULL));
  g_assert_false (g_file_test (self->folder, G_FILE_TEST_EXISTS));
  g_assert_cmpint (average (self, "Ann"), ==, -1);

  pf_library_load (self->library);
  load (self);
  g_assert_cmpuint (count (self), ==, 0);
  g_assert_null (pf_library_get_problem (self->library));
}

static void
test_newest_first (Fixture *self, gconstpointer data)
{
  g_autoptr (PfMatch) match = pf_test_match ("2026-01-01", "tenpin", "Ann: =100");
  const PfSummary *first;

  g_assert_no_errno (g_mkdir (self->folder, 0700));
  for (guint i = 0; i < 450; i++)
    {
      g_autofree char *name = pf_folder_name_file (match);
      g_autoptr (GBytes) bytes = pf_format_write (match);
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      write_file (self, name, text);
      match->time++;
    }

  pf_library_load (self->library);
  pf_test_wait_until (count (self) > 0);
  first = pf_library_get_summaries (self->library)->pdata[0];
  g_assert_cmpuint (first->time, ==, 449);
  g_assert_false (pf_library_get_loaded (self->library));
  g_assert_cmpfloat (pf_library_get_progress (self->library), >, 0);
  g_assert_cmpfloat (pf_library_get_progress (self->library), <, 1);

  load (self);
  g_assert_cmpuint (count (self), ==, 450);
}

static void
test_unreadable (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;
  const char *path;

  add (self, "2026-01-01", "Ann: =100");
  path = write_file (self, "torn.pinfall.json", "{\"Ann\": ");
  write_file (self, "notes.txt", "");
  load (self);

  assert_listed (self, "", FALSE, "! 1");
  assert_listed (self, "torn", FALSE, "!");
  g_assert_cmpstr (rename_bowler (self, "Ann", "Anne"), ==, "Anne");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "{\"Ann\": ");
}

static void
test_folder_is_a_file (Fixture *self, gconstpointer data)
{
  g_assert_true (g_file_set_contents (self->folder, "", 0, NULL));
  load (self);
  g_assert_nonnull (pf_library_get_problem (self->library));
}

static void
on_items_changed (GString *log, guint position, guint removed, guint added)
{
  if (removed + added > 0)
    g_string_append_printf (log, "(%u -%u +%u)", position, removed, added);
}

static void
test_monitor (Fixture *self, gconstpointer data)
{
  g_autoptr (GListStore) list = g_list_store_new (PF_TYPE_ENTRY);
  g_autoptr (PfMatch) changed = pf_test_match ("2026-01-02", "tenpin", "Bo: =70");
  const char *path;

  changed->time = 60;
  add (self, "2026-01-01", "Ann: =100");
  add (self, "2026-01-03", "Ann: =100");
  load (self);
  path = add (self, "2026-01-02", "Bo: =50");
  pf_test_wait_until (average (self, "Bo") == 50);
  pf_entry_list_update (list, self->library, "", FALSE, 9);
  g_signal_connect_swapped (list, "items-changed", G_CALLBACK (on_items_changed), self->signals);

  g_assert_true (pf_format_save (path, changed, NULL));
  pf_test_wait_until (average (self, "Bo") == 70);
  pf_entry_list_update (list, self->library, "", FALSE, 9);
  g_assert_cmpstr (self->signals->str, ==, "(1 -0 +1)(2 -1 +0)");
  g_assert_cmpuint (pf_entry_list_update (list, self->library, "", FALSE, 1), ==, 3);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, 1);

  g_assert_no_errno (g_unlink (path));
  pf_test_wait_until (count (self) == 2);
  assert_listed (self, "", FALSE, "3 1");
}

static void
test_folder_replaced (Fixture *self, gconstpointer data)
{
  g_autofree char *elsewhere = g_strconcat (self->folder, "-old", NULL);

  add (self, "2026-01-01", "Ann: =100");
  load (self);
  g_assert_no_errno (g_rename (self->folder, elsewhere));
  add (self, "2026-01-02", "Bo: =50");
  pf_test_wait_until (average (self, "Bo") == 50);
  add (self, "2026-01-03", "Cy: =50");
  pf_test_wait_until (average (self, "Cy") == 50);
  assert_listed (self, "", FALSE, "3 2");
}

static void
test_search (Fixture *self, gconstpointer data)
{
  static const char *const cases[][2] = {
    { " ", "16 6 26" },    { "ZOE", "6" },           { "ann star", "6" },   { "ann nobody", "" },
    { "明", "16" },        { "o'b", "26" },          { "ｐａｒｔｙ", "6" }, { "june", "16 6" },
    { "June 6", "6" },     { "jun 16, 2026", "16" }, { "2025", "26" },      { "26", "26" },
    { "2026-06", "16 6" }, { "2026-06-16", "16" },   { "06/16", "16" },     { "friday", "26" },
    { "\377", "" },
  };
  PfMatch *party = pf_test_match ("2026-06-06", "tenpin", "Ann:; Zoë:");

  pf_draft_set_details (party, "Party", "Star Bowl", NULL);
  store (self, party);
  add (self, "2026-06-16", "Ann:; 小明:");
  add (self, "2025-12-26", "Pat O’Brien:");
  load (self);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_listed (self, cases[i][0], FALSE, cases[i][1]);
}

static void
test_queries (Fixture *self, gconstpointer data)
{
  g_autoptr (PfMatch) latest = pf_test_match ("2026-01-03", "tenpin", "ANN: =131; 王小明: X");
  PfBowler bowler;
  PfBests bests;

  latest->bowlers[0].bumpers = TRUE;
  store (self, pf_match_ref (latest));
  add (self, "2026-01-02", "Ann: =100; Aunt Émilie: =90 | Ann: =120; Joanna:");
  store (self, pf_test_match ("2026-01-01", "duckpin", "Ann: =200"));
  load (self);

  assert_suggested (self, "", 3, "ANN|王小明|Aunt Émilie");
  assert_suggested (self, " a", 9, "ANN|Aunt Émilie");
  assert_suggested (self, "em", 9, "Aunt Émilie");
  assert_suggested (self, "小", 9, "王小明");
  g_assert_true (pf_library_find_bowler (self->library, " ann ", &bowler));
  g_assert_true (pf_bowler_equal (&bowler, &latest->bowlers[0]));
  g_assert_false (pf_library_find_bowler (self->library, "", &bowler));

  g_assert_cmpint (average (self, "ann"), ==, 117);
  g_assert_cmpint (average (self, "王小明"), ==, -1);
  g_assert_cmpint (pf_library_get_average (self->library, "Ann", latest->rules, latest->id), ==,
                   110);
  pf_library_get_bests (self->library, latest, &bests);
  g_assert_true (pf_bests_is_best_game (&bests, latest, 0, 0));
}

static void
test_delete_and_restore (Fixture *self, gconstpointer data)
{
  const char *path = add (self, "2026-01-02", "Ann: =200");
  g_autoptr (PfLibrary) later = pf_library_new (self->folder);
  const char *deleted;

  add (self, "2026-01-01", "Ann: =100");
  load (self);
  deleted = delete_match (self, path);
  g_assert_cmpstr (self->signals->str, ==, "<one>");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpint (average (self, "Ann"), ==, 100);
  g_assert_null (delete_match (self, path));
  g_assert_error (self->error, G_FILE_ERROR, G_FILE_ERROR_NOENT);

  g_set_object (&self->library, later);
  load (self);
  assert_listed (self, "", FALSE, "1");
  assert_listed (self, "", TRUE, "2");
  g_assert_cmpstr (restore_match (self, deleted), ==, path);
  assert_listed (self, "", FALSE, "2 1");
  assert_listed (self, "", TRUE, "");
}

static void
test_versions_of_a_deleted_match (Fixture *self, gconstpointer data)
{
  PfMatch *other = pf_test_match ("2026-01-02", "tenpin", "Ann: =100");
  PfMatch *match = pf_test_match ("2026-01-02", "tenpin", "Ann: =200");
  const char *first;
  const char *second;

  other->id = match->id;
  load (self);
  first = delete_match (self, store (self, match));
  second = delete_match (self, store (self, other));
  assert_listed (self, "", TRUE, "2 2");

  g_assert_nonnull (restore_match (self, first));
  g_assert_nonnull (restore_match (self, second));
  g_assert_cmpint (average (self, "Ann"), ==, 150);
}

static void
test_rename (Fixture *self, gconstpointer data)
{
  const char *deleted = delete_match (self, add (self, "2026-01-03", "Jon: =10"));

  add (self, "2026-01-01", "Ann: =90; Jon: =100");
  add (self, "2026-01-02", "JON: =120");
  load (self);
  g_assert_cmpstr (rename_bowler (self, "jon", " Jonny  B "), ==, "Jonny B");
  g_assert_cmpstr (self->signals->str, ==, "<one><any>");
  g_assert_cmpint (average (self, "Jonny B"), ==, 110);
  restore_match (self, deleted);
  assert_suggested (self, "", 9, "Jonny B|Ann");

  rename_bowler (self, "ann", "ANN");
  assert_suggested (self, "a", 9, "ANN");
  g_assert_null (rename_bowler (self, "Ann", " "));
}

static void
test_merge (Fixture *self, gconstpointer data)
{
  add (self, "2026-01-01", "Jon: =100; Ann: =7 | John: =110; Ann: =9");
  add (self, "2026-01-02", "Jon: =150");
  add (self, "2026-01-03", "john: =40");
  load (self);
  rename_bowler (self, "Jon", "John");

  assert_suggested (self, "", 9, "John|Ann");
  g_assert_cmpint (average (self, "John"), ==, 100);
  g_assert_cmpint (average (self, "Ann"), ==, 8);
}

static void
test_merge_refused (Fixture *self, gconstpointer data)
{
  PfMatch *uneven = pf_test_match ("2026-01-02", "tenpin", "Jon: =100 | Jo: =110");

  uneven->bowlers[0].handicap = 20;
  store (self, uneven);
  add (self, "2026-01-01", "Jon: =100; John: =110");
  add (self, "2026-01-03", "Jon: =160");
  load (self);

  g_assert_null (rename_bowler (self, "Jon", "John"));
  g_assert_cmpstr (
      self->error->message, ==,
      "Jon and John bowled in the same game on Jan 1, 2026, so they cannot be merged.");
  g_assert_null (rename_bowler (self, "Jon", "Jo"));
  g_assert_nonnull (strstr (self->error->message, "handicaps"));
  g_assert_cmpint (average (self, "Jon"), ==, 120);
  g_assert_cmpstr (self->signals->str, ==, "<any><any>");
}

static void
die_halfway (double fraction, gpointer changed)
{
  if (((GPtrArray *) changed)->len == 2)
    (void) raise (SIGKILL);
}

static void
test_rename_interrupted (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  pid_t child;

  add (self, "2026-01-01", "Jon: =10");
  add (self, "2026-01-02", "Jon: =20");
  add (self, "2026-01-03", "Jon: =60");
  child = fork ();
  if (child == 0)
    _exit (pf_rename_bowler (self->folder, "Jon", "John", changed, die_halfway, changed, NULL));
  g_assert_cmpint (waitpid (child, NULL, 0), ==, child);

  load (self);
  g_assert_cmpint (average (self, "John"), ==, 40);
  g_assert_cmpint (average (self, "Jon"), ==, 10);
  rename_bowler (self, "Jon", "John");
  g_assert_cmpint (average (self, "John"), ==, 30);
  assert_listed (self, "", FALSE, "3 2 1");
}

static void
limit_file_size (double fraction, gpointer changed)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = changed != NULL && ((GPtrArray *) changed)->len > 0 ? 10 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_rename_runs_out_of_room (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_free);

  add (self, "2026-01-01", "Jon: =10");
  add (self, "2026-01-02", "Jon: =20");
  (void) signal (SIGXFSZ, SIG_IGN);
  pf_rename_bowler (self->folder, "Jon", "John", changed, limit_file_size, changed, &self->error);
  limit_file_size (0, NULL);

  g_assert_true (g_str_has_prefix (self->error->message, "Only some matches"));
  load (self);
  g_assert_cmpint (average (self, "Jon"), ==, 10);
  g_assert_cmpint (average (self, "John"), ==, 20);
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  /* First, because forking is safe only before there are threads. */
  add_test ("/library/rename-interrupted", test_rename_interrupted);
  add_test ("/library/lazy", test_lazy);
  add_test ("/library/newest-first", test_newest_first);
  add_test ("/library/unreadable", test_unreadable);
  add_test ("/library/folder-is-a-file", test_folder_is_a_file);
  add_test ("/library/monitor", test_monitor);
  add_test ("/library/folder-replaced", test_folder_replaced);
  add_test ("/library/search", test_search);
  add_test ("/library/queries", test_queries);
  add_test ("/library/delete-and-restore", test_delete_and_restore);
  add_test ("/library/versions-of-a-deleted-match", test_versions_of_a_deleted_match);
  add_test ("/library/rename", test_rename);
  add_test ("/library/merge", test_merge);
  add_test ("/library/merge-refused", test_merge_refused);
  add_test ("/library/rename-runs-out-of-room", test_rename_runs_out_of_room);
  return g_test_run ();
}
