#include "store/pf-trash.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/pf-file.h"
#include "store/pf-folder.h"

char *
pf_trash_dup_folder (const char *folder)
{
  return g_build_filename (folder, "deleted", NULL);
}

static gboolean
add_paths (GPtrArray *paths, const char *folder, GError **error)
{
  g_auto (GStrv) names = pf_folder_list (folder, error);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    g_ptr_array_add (paths, g_build_filename (folder, names[i], NULL));
  return names != NULL;
}

gboolean
pf_trash_list_all (const char *folder, GPtrArray *paths, guint *n_kept, GError **error)
{
  g_autofree char *trash = pf_trash_dup_folder (folder);

  if (!add_paths (paths, folder, error))
    return FALSE;

  if (n_kept != NULL)
    *n_kept = paths->len;
  add_paths (paths, trash, NULL);
  return TRUE;
}

static char *
fail_to_move (const char *path, GError **error)
{
  int number = errno;

  /* Translators: %s is the system's reason, such as “Permission denied”. */
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number),
               _ ("The file could not be moved: %s"), g_strerror (number));
  pf_file_prefix_error (error, path);
  return NULL;
}

char *
pf_trash_put (const char *folder, const char *path, GError **error)
{
  g_autofree char *trash = pf_trash_dup_folder (folder);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = g_build_filename (trash, name, NULL);

  if (!pf_file_make_folder (trash, error))
    return NULL;

  for (guint copy = 2; g_file_test (target, G_FILE_TEST_EXISTS); copy++)
    {
      g_free (target);
      target = g_strdup_printf ("%s/%u-%s", trash, copy, name);
    }
  return g_rename (path, target) == 0 ? g_steal_pointer (&target) : fail_to_move (path, error);
}

char *
pf_trash_restore (const char *folder, const char *path, GError **error)
{
  g_autoptr (PfMatch) match = pf_format_load (path, NULL, error);
  g_autofree char *restored = match != NULL ? pf_folder_add (folder, match, NULL, error) : NULL;

  if (restored == NULL)
    return NULL;
  return g_unlink (path) == 0 ? g_steal_pointer (&restored) : fail_to_move (path, error);
}
