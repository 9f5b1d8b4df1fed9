#include "store/pf-backup.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/pf-error.h"
#include "store/pf-file.h"
#include "store/pf-folder.h"

#define PREFIX "pinfall-backup-"
#define UNFINISHED ".unfinished"

/* A file too large to be a match is copied all the same, within reason. */
#define MAX_COPY_MIB 64

static char *
choose_path (const char *folder, GDateTime *now)
{
  g_autofree char *name = g_date_time_format (now, PREFIX "%Y-%m-%d-%H%M%S");
  g_autofree char *stem = g_build_filename (folder, name, NULL);
  char *path = g_strdup (stem);

  for (guint i = 2; g_file_test (path, G_FILE_TEST_EXISTS); i++)
    {
      g_free (path);
      path = g_strdup_printf ("%s-%u", stem, i);
    }
  return path;
}

static gboolean
copy_files (const char *from,
            const char *to,
            GStrv names,
            guint *n_files,
            GPtrArray *problems,
            GError **error)
{
  for (*n_files = 0; *names != NULL; names++)
    {
      g_autofree char *source = g_build_filename (from, *names, NULL);
      g_autofree char *target = g_build_filename (to, *names, NULL);
      g_autoptr (GError) problem = NULL;
      g_autoptr (GBytes) contents = pf_file_read (source, MAX_COPY_MIB, &problem);

      if (contents == NULL)
        g_ptr_array_add (problems, g_strdup (problem->message));
      else if (pf_file_write (target, contents, error))
        ++*n_files;
      else
        return FALSE;
    }
  return *n_files > 0
         || pf_fail (error, PF_ERROR_INVALID, "%s",
                     (const char *) problems->pdata[problems->len - 1]);
}

static void
remove_copies (const char *folder, GStrv names)
{
  for (; *names != NULL; names++)
    {
      g_autofree char *path = g_build_filename (folder, *names, NULL);

      (void) g_remove (path);
    }
  (void) g_rmdir (folder);
}

char *
pf_backup_make (const char *library,
                const char *folder,
                GDateTime *now,
                guint *n_files,
                GPtrArray *problems,
                GError **error)
{
  g_auto (GStrv) names = pf_folder_list (library, error);
  g_autofree char *path = choose_path (folder, now);
  g_autofree char *draft = g_strconcat (path, UNFINISHED, NULL);

  if (names == NULL)
    return NULL;

  if (names[0] == NULL)
    pf_fail (error, PF_ERROR_INVALID, _ ("There are no matches to back up yet."));
  else if (pf_file_make_folder (draft, error)
           && copy_files (library, draft, names, n_files, problems, error)
           && pf_file_move (draft, path, error))
    return g_steal_pointer (&path);

  remove_copies (draft, names);
  return NULL;
}

char *
pf_backup_find_newest (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *newest = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, PREFIX) && strchr (name, '.') == NULL
        && g_strcmp0 (name, newest) > 0)
      {
        g_free (newest);
        newest = g_strdup (name);
      }
  return newest != NULL ? g_build_filename (folder, newest, NULL) : NULL;
}
