#include "model/pf-opening.h"

#include <gio/gio.h>

#include "core/pf-turn.h"
#include "store/pf-refuge.h"

void
pf_found_free (PfFound *self)
{
  g_clear_pointer (&self->match, pf_match_unref);
  pf_stored_clear (&self->stored);
  g_free (self);
}

PfFound *
pf_found_new (const char *library, const PfMatch *match)
{
  g_autofree char *name = pf_folder_name_file (match);
  PfFound *self = g_new0 (PfFound, 1);

  self->match = pf_match_ref (match);
  self->stored.path = g_build_filename (library, name, NULL);
  return self;
}

static PfFound *
load_in_place (const char *path, GError **error)
{
  g_autoptr (PfFound) self = g_new0 (PfFound, 1);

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

PfFound *
pf_found_load (const char *library, const char *path, GError **error)
{
  g_autoptr (PfFound) original = load_in_place (path, error);
  g_autofree char *added = NULL;

  if (original == NULL || is_in_library (library, path))
    return g_steal_pointer (&original);

  /* If the library cannot take it now, autosave says why and keeps trying. */
  added = pf_folder_add (library, original->match, NULL, NULL);
  return added != NULL ? load_in_place (added, error) : pf_found_new (library, original->match);
}

static GPtrArray *
read_refuge (const char *library, const char *refuge)
{
  GPtrArray *rescued = g_ptr_array_new_with_free_func ((GDestroyNotify) pf_found_free);
  g_auto (GStrv) names = pf_folder_list (refuge, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (PfFound) found = g_new0 (PfFound, 1);

      found->match = pf_refuge_load (refuge, names[i], library, &found->stored);
      if (found->match != NULL)
        g_ptr_array_add (rescued, g_steal_pointer (&found));
    }
  return rescued;
}

static PfFound *
read_newest (const char *library, GError **error)
{
  g_auto (GStrv) names = pf_folder_list (library, NULL);
  PfFound *found = NULL;

  for (guint i = 0; found == NULL && names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (library, names[i], NULL);

      found = load_in_place (path, i == 0 ? error : NULL);
    }
  return found;
}

PfOpening *
pf_opening_read (const char *library, const char *refuge, const char *last_open)
{
  PfOpening *self = g_new0 (PfOpening, 1);

  self->rescued = read_refuge (library, refuge);
  self->newest = read_newest (library, &self->error);
  if (*last_open != '\0' && is_in_library (library, last_open))
    self->last_open = load_in_place (last_open, NULL);
  return self;
}

/* A next game that nobody began is no reason to bowl into last week's match. Yesterday's may have
 * run past midnight. */
static gboolean
is_under_way (const PfFound *found, const GDate *today)
{
  const PfMatch *match = found != NULL ? found->match : NULL;

  return match != NULL && !pf_match_is_finished (match)
         && (!pf_game_is_empty (match->games[match->n_games - 1])
             || g_date_days_between (&match->date, today) <= 1);
}

const PfFound *
pf_opening_choose (const PfOpening *self, const GDate *today)
{
  for (guint i = 0; i < self->rescued->len; i++)
    if (is_under_way (self->rescued->pdata[i], today))
      return self->rescued->pdata[i];

  if (is_under_way (self->last_open, today))
    return self->last_open;
  return is_under_way (self->newest, today) ? self->newest : NULL;
}

void
pf_opening_free (PfOpening *self)
{
  g_ptr_array_unref (self->rescued);
  g_clear_pointer (&self->last_open, pf_found_free);
  g_clear_pointer (&self->newest, pf_found_free);
  g_clear_error (&self->error);
  g_free (self);
}
