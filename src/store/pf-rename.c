#include "store/pf-rename.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/pf-error.h"
#include "store/pf-folder.h"
#include "store/pf-trash.h"

/* Reading a file takes a fraction of the time that writing one durably does. */
#define READING_SHARE 0.3

typedef struct
{
  PfBowler from;
  PfBowler to;
  PfProgressFunc progress;
  gpointer user_data;
} Rename;

static gboolean
can_merge (const PfMatch *match, guint a, guint b, GError **error)
{
  g_autofree char *date = pf_date_format_short (&match->date);
  g_autofree char *first = pf_text_isolate (match->bowlers[a].name);
  g_autofree char *second = pf_text_isolate (match->bowlers[b].name);

  for (guint i = 0; i < match->n_games; i++)
    if (pf_game_find_line (match->games[i], a) >= 0 && pf_game_find_line (match->games[i], b) >= 0)
      return pf_fail (error, PF_ERROR_AMBIGUOUS,
                      /* Translators: two names and a date. */
                      _ ("%s and %s bowled in the same game on %s, so they cannot be merged."),
                      first, second, date);
  return TRUE;
}

static void
merge (PfMatch *draft, guint from, guint to)
{
  for (guint game = 0; game < draft->n_games; game++)
    {
      int line = pf_game_find_line (draft->games[game], from);

      if (line >= 0)
        pf_draft_edit_game (draft, game)->lines[line].bowler = to;
    }
  pf_draft_prune_bowlers (draft);
}

/* The match at @path under the new name. NULL with no error if there is nothing to change. */
static PfMatch *
read_renamed (const Rename *self, const char *path, GError **error)
{
  g_autoptr (PfMatch) match = pf_format_load (path, NULL, NULL);
  int from = match != NULL ? pf_match_find_bowler (match, self->from.key) : -1;
  int to = match != NULL ? pf_match_find_bowler (match, self->to.key) : -1;
  gboolean both = from >= 0 && to >= 0 && from != to;
  g_autoptr (PfMatch) draft = NULL;

  if ((from < 0 && to < 0) || (both && !can_merge (match, from, to, error)))
    return NULL;

  draft = pf_match_copy (match);
  draft->bowlers[to >= 0 ? to : from].name = self->to.name;
  draft->bowlers[to >= 0 ? to : from].key = self->to.key;
  if (both)
    merge (draft, from, to);
  return pf_match_equal (draft, match) ? NULL : g_steal_pointer (&draft);
}

/* The files that need changing. A deleted match that cannot be merged is no reason to refuse. */
static GPtrArray *
plan (const Rename *self, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) due = g_ptr_array_new_with_free_func (g_free);
  guint n_kept;

  if (!pf_trash_list_all (folder, paths, &n_kept, error))
    return NULL;

  for (guint i = 0; i < paths->len; i++)
    {
      GError *problem = NULL;
      g_autoptr (PfMatch) renamed =
          read_renamed (self, paths->pdata[i], i < n_kept ? &problem : NULL);

      if (problem != NULL)
        {
          g_propagate_error (error, problem);
          return NULL;
        }
      if (renamed != NULL)
        g_ptr_array_add (due, g_strdup (paths->pdata[i]));
      self->progress (READING_SHARE * (i + 1) / paths->len, self->user_data);
    }
  return g_steal_pointer (&due);
}

static gboolean
fail_writing (gboolean partly_done, GError **error)
{
  if (partly_done)
    g_prefix_error (error, "%s\n", _ ("Only some matches have the new name. Try again to finish."));
  return FALSE;
}

gboolean
pf_rename_bowler (const char *folder,
                  const char *from,
                  const char *to,
                  GPtrArray *changed,
                  PfProgressFunc progress,
                  gpointer user_data,
                  GError **error)
{
  Rename self = { .progress = progress, .user_data = user_data };
  g_autoptr (GPtrArray) due = NULL;

  if (pf_bowler_init (&self.from, from, error) && pf_bowler_init (&self.to, to, error))
    due = plan (&self, folder, error);

  for (guint i = 0; due != NULL && i < due->len; i++)
    {
      /* Read afresh, so that nothing that was saved since the planning is lost. */
      g_autoptr (PfMatch) renamed = read_renamed (&self, due->pdata[i], NULL);

      if (renamed != NULL && !pf_format_save (due->pdata[i], renamed, error))
        return fail_writing (i > 0, error);
      g_ptr_array_add (changed, g_strdup (due->pdata[i]));
      progress (READING_SHARE + (1 - READING_SHARE) * (i + 1) / due->len, user_data);
    }
  return due != NULL;
}
