#include "store/pf-folder.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/pf-date.h"
#include "store/pf-file.h"

#define DATE_LENGTH 10
#define TAG_LENGTH 12
#define OWN_NAME "^\\d{4}-\\d\\d-\\d\\d-\\d{6}-[0-9a-f]{12}\\.pinfall\\.json$"

char *
pf_folder_dup_default (void)
{
  return g_build_filename (g_get_user_data_dir (), "pinfall", "matches", NULL);
}

/* How the name of a file with @id ends. An id comes from outside, so only its hash goes in a name.
 */
static char *
make_ending (const char *id)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);

  return g_strdup_printf ("-%.*s" PF_FORMAT_SUFFIX, TAG_LENGTH, hash);
}

char *
pf_folder_name_file (const PfMatch *match)
{
  g_autofree char *date = pf_date_to_iso (&match->date);
  g_autofree char *ending = make_ending (match->id);

  return g_strdup_printf ("%s-%02u%02u%02u%s", date, match->time / 3600, match->time / 60 % 60,
                          match->time % 60, ending);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;

  if (g_ascii_isdigit (*first) != g_ascii_isdigit (*second))
    return g_ascii_isdigit (*first) ? -1 : 1;
  return strcmp (second, first);
}

GStrv
pf_folder_list (const char *folder, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &problem);
  GPtrArray *names;
  const char *name;

  if (dir == NULL && problem->code != G_FILE_ERROR_NOENT)
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return NULL;
    }

  names = g_ptr_array_new ();
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.' && g_str_has_suffix (name, PF_FORMAT_SUFFIX))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
pf_folder_find (const char *folder, const char *id, PfMatch **match)
{
  g_auto (GStrv) names = pf_folder_list (folder, NULL);
  g_autoptr (GRegex) own_name = g_regex_new (OWN_NAME, G_REGEX_RAW, 0, NULL);
  g_autofree char *ending = make_ending (id);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ending) || !g_regex_match (own_name, names[i], 0, NULL))
      {
        g_autofree char *path = g_build_filename (folder, names[i], NULL);
        g_autoptr (PfMatch) found = pf_format_load (path, NULL, NULL);

        if (found == NULL || !g_str_equal (found->id, id))
          continue;
        if (match != NULL)
          *match = g_steal_pointer (&found);
        return g_steal_pointer (&path);
      }
  return NULL;
}

static PfMatch *
copy_with_new_id (const PfMatch *match)
{
  g_autoptr (GBytes) contents = pf_format_write (match);
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  PfMatch *copy = pf_match_copy (match);

  copy->id = g_intern_string (hash + 32);
  return copy;
}

static char *
add_as_other_version (const char *folder, const PfMatch *match, gboolean *added, GError **error)
{
  g_autoptr (PfMatch) other = copy_with_new_id (match);

  return pf_folder_add (folder, other, added, error);
}

char *
pf_folder_add (const char *folder, const PfMatch *match, gboolean *added, GError **error)
{
  g_autoptr (PfMatch) stored = NULL;
  g_autofree char *found = pf_folder_find (folder, match->id, &stored);
  g_autofree char *name = pf_folder_name_file (match);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  gboolean present = found != NULL && pf_match_equal (stored, match);

  if (added != NULL)
    *added = FALSE;
  if (present)
    return g_steal_pointer (&found);
  if (found != NULL || g_file_test (path, G_FILE_TEST_EXISTS))
    return add_as_other_version (folder, match, added, error);

  if (!pf_file_make_folder (folder, error) || !pf_format_save (path, match, error))
    return NULL;
  if (added != NULL)
    *added = TRUE;
  return g_steal_pointer (&path);
}

void
pf_stored_clear (PfStored *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->contents, g_bytes_unref);
}

/* Keeps @contents, found where @ours belongs. What cannot be read is kept byte for byte. */
static char *
keep_other_version (const char *folder, const PfMatch *ours, GBytes *contents, GError **error)
{
  g_autoptr (PfMatch) theirs = pf_format_read (contents, NULL);
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  g_autoptr (PfMatch) label = pf_match_new (hash, &ours->date, ours->time, ours->rules);
  g_autofree char *name = pf_folder_name_file (label);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (theirs != NULL)
    return add_as_other_version (folder, theirs, NULL, error);
  return pf_file_write (path, contents, error) ? g_steal_pointer (&path) : NULL;
}

/* Renaming after the write, and not writing under the new name, means that a crash never leaves two
 * files or none. If the rename fails the match is safe, only out of order. */
static void
follow_date (PfStored *self, const char *folder, const PfMatch *match)
{
  g_autofree char *old_name = g_path_get_basename (self->path);
  g_autofree char *name = pf_folder_name_file (match);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (strncmp (old_name, name, DATE_LENGTH) != 0 && !g_file_test (path, G_FILE_TEST_EXISTS)
      && g_rename (self->path, path) == 0)
    {
      g_free (self->path);
      self->path = g_steal_pointer (&path);
    }
}

/* An editor or a sync tool may lay a file out anew and change nothing that it says. */
static gboolean
say_the_same (GBytes *a, GBytes *b)
{
  g_autoptr (PfMatch) first = NULL;
  g_autoptr (PfMatch) second = NULL;

  if (b == NULL || g_bytes_equal (a, b))
    return b != NULL;

  first = pf_format_read (a, NULL);
  second = pf_format_read (b, NULL);
  return first != NULL && second != NULL && pf_match_equal (first, second);
}

gboolean
pf_stored_save (PfStored *self, const PfMatch *match, char **kept, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (GBytes) contents = pf_format_write_for (self->path, match, error);
  g_autoptr (GBytes) found = NULL;
  g_autofree char *other = NULL;

  if (contents == NULL || !pf_file_make_folder (folder, error))
    return FALSE;

  if (g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      found = pf_file_read (self->path, PF_FORMAT_MAX_MIB, error);
      if (found == NULL)
        return FALSE;
    }

  if (found != NULL && !say_the_same (found, self->contents) && !say_the_same (found, contents))
    {
      other = keep_other_version (folder, match, found, error);
      if (other == NULL)
        return FALSE;
    }

  if (!pf_file_write (self->path, contents, error))
    return FALSE;

  if (kept != NULL && other != NULL)
    *kept = g_steal_pointer (&other);
  g_clear_pointer (&self->contents, g_bytes_unref);
  self->contents = g_steal_pointer (&contents);
  follow_date (self, folder, match);
  return TRUE;
}
