#include "store/pf-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/pf-error.h"

void
pf_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  /* Translators: a file's name; a sentence that says what is wrong with it follows. */
  g_prefix_error (error, _ ("“%s”: "), name);
}

static const char *
explain (GFileError code, gboolean writing)
{
  switch (code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full. Free some space, or use another disk.");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return writing ? _ ("The folder is read-only. Change its permissions, or use another folder.")
                     : _ ("You do not have permission to read this file.");
    case G_FILE_ERROR_NOTDIR:
      return writing ? _ ("A file is where the folder should be. Move it, or use another folder.")
                     : _ ("There is no such file.");
    case G_FILE_ERROR_NOENT:
      return writing ? _ ("The folder does not exist. If it is on a removable disk, plug that in.")
                     : _ ("There is no such file.");
    case G_FILE_ERROR_ISDIR:
      return _ ("This is a folder, not a file.");
    default:
      return NULL;
    }
}

static gboolean
fail (GError **error, const char *path, GFileError code, gboolean writing, const char *fallback)
{
  const char *reason = explain (code, writing);

  g_set_error_literal (error, G_FILE_ERROR, code, reason != NULL ? reason : fallback);
  pf_file_prefix_error (error, path);
  return FALSE;
}

gboolean
pf_file_check_link (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS) || g_str_equal (parent, path))
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return pf_file_check_link (parent, error);

  g_set_error_literal (
      error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
      _ ("This link leads to something that is not there. If that is on a removable disk, plug "
         "it in."));
  pf_file_prefix_error (error, path);
  return FALSE;
}

static gboolean
fail_with_errno (GError **error, const char *path, int number, gboolean writing)
{
  return pf_file_check_link (path, error)
         && fail (error, path, g_file_error_from_errno (number), writing, g_strerror (number));
}

gboolean
pf_file_check_size (gsize size, guint max_mib, GError **error)
{
  return size <= (gsize) max_mib << 20
         || pf_fail (error, PF_ERROR_LIMIT, _ ("The file is larger than the limit of %u MiB."),
                     max_mib);
}

GBytes *
pf_file_read (const char *path, guint max_mib, GError **error)
{
  const gsize max_size = (gsize) max_mib << 20;
  g_autoptr (GString) data = g_string_new (NULL);
  FILE *stream = g_fopen (path, "rbe");
  int problem = stream == NULL ? errno : 0;

  while (problem == 0 && !feof (stream) && data->len <= max_size)
    {
      char chunk[16384];

      g_string_append_len (data, chunk, (gssize) fread (chunk, 1, sizeof chunk, stream));
      problem = ferror (stream) ? errno : 0;
    }
  if (stream != NULL)
    (void) fclose (stream);

  if (problem != 0)
    fail_with_errno (error, path, problem, FALSE);
  else if (!pf_file_check_size (data->len, max_mib, error))
    pf_file_prefix_error (error, path);
  else
    return g_string_free_to_bytes (g_steal_pointer (&data));
  return NULL;
}

/* GLib has no code for a quota or a size limit, and its message shows a temporary file's path. */
static gboolean
fail_replacing (GError **error, const char *path, const GError *problem)
{
  const char *cause = g_strrstr (problem->message, ": ");
  gboolean full = strstr (problem->message, g_strerror (EDQUOT)) != NULL
                  || strstr (problem->message, g_strerror (EFBIG)) != NULL;

  return fail (error, path, full ? G_FILE_ERROR_NOSPC : (GFileError) problem->code, TRUE,
               cause != NULL ? cause + 2 : problem->message);
}

/* A pipe or a device such as /dev/stdout is written to, never replaced. */
static gboolean
write_in_place (const char *path, const char *data, gsize size, GError **error)
{
  FILE *stream = g_fopen (path, "wbe");
  int problem;

  if (stream == NULL)
    return fail_with_errno (error, path, errno, TRUE);

  problem = fwrite (data, 1, size, stream) < size ? errno : 0;
  if (fclose (stream) != 0 && problem == 0)
    problem = errno;
  return problem == 0 || fail_with_errno (error, path, problem, TRUE);
}

gboolean
pf_file_write (const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autofree char *target = realpath (path, NULL); /* so that a symbolic link stays one */
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  GStatBuf status = { .st_mode = 0666 };

  if (g_stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return write_in_place (path, data, size, error);

  /* GLib's other ways to replace a file skip the sync, or overwrite in place through a portal. */
  return g_file_set_contents_full (target != NULL ? target : path, size > 0 ? data : "",
                                   (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (status.st_mode & 0777), &problem)
         || fail_replacing (error, path, problem);
}

gboolean
pf_file_make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0777) == 0 || fail_with_errno (error, path, errno, TRUE);
}

gboolean
pf_file_move (const char *path, const char *target, GError **error)
{
  return g_rename (path, target) == 0 || fail_with_errno (error, path, errno, errno != ENOENT);
}

gboolean
pf_file_remove (const char *path, GError **error)
{
  return g_unlink (path) == 0 || fail_with_errno (error, path, errno, errno != ENOENT);
}

gboolean
pf_file_is_in (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder)
         && strrchr (path, G_DIR_SEPARATOR) == path + strlen (folder);
}

void
pf_file_note (GPtrArray *paths, const char *path)
{
  if (paths != NULL)
    g_ptr_array_add (paths, g_strdup (path));
}
