#include "model/library/pf-startup-state.h"

#include <gio/gio.h>

#include "core/pf-turn.h"
#include "store/pf-recovery.h"

void
pf_loaded_match_free (PfLoadedMatch *self)
{
  g_clear_pointer (&self->match, pf_match_unref);
  pf_stored_clear (&self->stored);
  g_free (self);
}

PfLoadedMatch *
pf_loaded_match_new (const char *library, const PfMatch *match)
{
  g_autofree char *name = pf_folder_name_file (match);
  PfLoadedMatch *self = g_new0 (PfLoadedMatch, 1);

  self->match = pf_match_ref (match);
  self->stored.path = g_build_filename (library, name, NULL);
  return self;
}

static PfLoadedMatch *
load_in_place (const char *path, GError **error)
{
  g_autoptr (PfLoadedMatch) self = g_new0 (PfLoadedMatch, 1);

  self->stored.path = g_strdup (path);
  self->saved = TRUE;
  self->match = pf_format_load (path, &self->stored.contents, error);
  return self->match != NULL ? g_steal_pointer (&self) : NULL;
}

static gboolean
is_in_library (const char *library, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (library);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_has_parent (file, folder) && g_str_has_suffix (path, PF_FORMAT_SUFFIX);
}

PfLoadedMatch *
pf_loaded_match_load (const char *library, const char *path, GError **error)
{
  g_autoptr (PfLoadedMatch) original = load_in_place (path, error);
  g_autofree char *added = NULL;

  if (original == NULL || is_in_library (library, path))
    return g_steal_pointer (&original);

  /* If the library cannot take it now, autosave says why and keeps trying. */
  added = pf_folder_add (library, original->match, NULL, NULL);
  return added != NULL ? load_in_place (added, error)
                       : pf_loaded_match_new (library, original->match);
}

static GPtrArray *
read_recovery (const char *library, const char *recovery)
{
  GPtrArray *rescued = g_ptr_array_new_with_free_func ((GDestroyNotify) pf_loaded_match_free);
  g_auto (GStrv) names = pf_folder_list (recovery, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (PfLoadedMatch) found = g_new0 (PfLoadedMatch, 1);

      found->match = pf_recovery_load (recovery, names[i], library, &found->stored);
      if (found->match != NULL)
        g_ptr_array_add (rescued, g_steal_pointer (&found));
    }
  return rescued;
}

static PfLoadedMatch *
read_newest (const char *library, GError **error)
{
  g_auto (GStrv) names = pf_folder_list (library, NULL);
  PfLoadedMatch *found = NULL;

  for (guint i = 0; found == NULL && names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (library, names[i], NULL);

      found = load_in_place (path, i == 0 ? error : NULL);
    }
  return found;
}

PfStartupState *
pf_startup_state_read (const char *library, const char *recovery, const char *last_open)
{
  PfStartupState *self = g_new0 (PfStartupState, 1);

  self->rescued = read_recovery (library, recovery);
  self->newest = read_newest (library, &self->error);
  if (*last_open != '\0' && is_in_library (library, last_open))
    self->last_open = load_in_place (last_open, NULL);
  return self;
}

/* A next game that nobody began is no reason to bowl into last week's match. Yesterday's may have
 * run past midnight. */
static gboolean
is_under_way (const PfLoadedMatch *found, const GDate *today)
{
  const PfMatch *match = found != NULL ? found->match : NULL;

  return match != NULL && !pf_match_is_finished (match)
         && (!pf_game_is_empty (match->games[match->n_games - 1])
             || g_date_days_between (&match->date, today) <= 1);
}

const PfLoadedMatch *
pf_startup_state_choose (const PfStartupState *self, const GDate *today)
{
  for (guint i = 0; i < self->rescued->len; i++)
    if (is_under_way (self->rescued->pdata[i], today))
      return self->rescued->pdata[i];

  if (is_under_way (self->last_open, today))
    return self->last_open;
  return is_under_way (self->newest, today) ? self->newest : NULL;
}

void
pf_startup_state_free (PfStartupState *self)
{
  g_ptr_array_unref (self->rescued);
  g_clear_pointer (&self->last_open, pf_loaded_match_free);
  g_clear_pointer (&self->newest, pf_loaded_match_free);
  g_clear_error (&self->error);
  g_free (self);
}
