#include "fixture.h"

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

const char *
store (Fixture *self, PfMatch *match)
{
  g_autofree char *path = pf_folder_add (self->folder, match, NULL, NULL);

  g_assert_nonnull (path);
  pf_match_unref (match);
  return g_intern_string (path);
}

const char *
add (Fixture *self, const char *date, const char *games)
{
  return store (self, pf_test_match (date, "tenpin", games));
}

const char *
write_file (Fixture *self, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_intern_string (path);
}

void
load (Fixture *self)
{
  pf_library_load (self->library);
  pf_test_wait_until (pf_library_get_loaded (self->library));
}

guint
count (Fixture *self)
{
  return pf_library_get_summaries (self->library)->len;
}

int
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

const char *
delete_match (Fixture *self, const char *path)
{
  pf_library_delete_async (self->library, path, on_done, self);
  return finish (self);
}

const char *
restore_match (Fixture *self, const char *path)
{
  pf_library_restore_async (self->library, path, on_done, self);
  return finish (self);
}

const char *
rename_bowler (Fixture *self, const char *from, const char *to)
{
  pf_library_rename_async (self->library, from, to, on_done, self);
  return finish (self);
}

void
assert_listed (Fixture *self, const char *query, gboolean deleted, const char *expected)
{
  g_autoptr (GListStore) list = g_list_store_new (PF_TYPE_LIBRARY_ITEM);
  g_autoptr (GString) days = g_string_new (NULL);

  pf_item_list_update (list, self->library, query, deleted, 9);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (PfLibraryItem) entry = g_list_model_get_item (G_LIST_MODEL (list), i);
      const PfSummary *summary = pf_library_item_get_summary (entry);

      if (summary == NULL)
        g_string_append (days, "! ");
      else
        g_string_append_printf (days, "%u ", g_date_get_day (&summary->date));
    }
  g_test_message ("Searching for “%s”", query);
  g_assert_cmpstr (g_strchomp (days->str), ==, expected);
}

void
assert_suggested (Fixture *self, const char *prefix, guint limit, const char *expected)
{
  g_auto (GStrv) names = pf_library_suggest_names (self->library, prefix, limit);
  g_autofree char *joined = g_strjoinv ("|", names);

  g_assert_cmpstr (joined, ==, expected);
}

void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}
