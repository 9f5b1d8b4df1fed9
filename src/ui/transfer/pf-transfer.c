#include "ui/transfer/pf-transfer.h"

#include <glib/gi18n.h>

#include "store/pf-backup.h"
#include "store/pf-export.h"
#include "store/pf-file.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-background-task.h"
#include "ui/pf-toast.h"
#include "ui/transfer/pf-import-dialog.h"

/* The owner carries the library while a file chooser is open. */
#define LIBRARY_KEY "pf-transfer-library"

/* What a worker copies: from the library to a file or a folder. */
typedef struct
{
  char *library;
  char *target;
} Route;

static void
free_route (gpointer data)
{
  Route *route = data;

  g_free (route->library);
  g_free (route->target);
  g_free (route);
}

static void
start_copying (GtkWidget *owner,
               const char *waiting,
               char *(*copy) (gpointer, const char **),
               const char *target)
{
  Route *route = g_new (Route, 1);

  route->library =
      g_strdup (pf_library_get_folder (g_object_get_data (G_OBJECT (owner), LIBRARY_KEY)));
  route->target = g_strdup (target);
  pf_background_task_start (&(PfBackgroundTask){ copy, free_route }, route, owner, waiting);
}

static void
remember_library (GtkWidget *owner, PfLibrary *library)
{
  g_object_set_data_full (G_OBJECT (owner), LIBRARY_KEY, g_object_ref (library), g_object_unref);
}

static GtkFileFilter *
make_filter (const char *name, const char *const *suffixes)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  return filter;
}

static void
preview (GtkWidget *owner, const char *const *paths)
{
  pf_import_dialog_show (owner, g_object_get_data (G_OBJECT (owner), LIBRARY_KEY), paths);
}

void
pf_transfer_import (GtkWidget *owner, PfLibrary *library, const char *const *paths)
{
  /* An old workbook is offered too: choosing it tells how to save it anew. */
  static const char *const suffixes[] = { "csv",  "tsv", "txt", "pinfall", "json",
                                          "xlsx", "xls", "ods", NULL };
  g_autoptr (GtkFileFilter) filter = make_filter (_ ("Spreadsheets, text and matches"), suffixes);

  remember_library (owner, library);
  if (paths != NULL)
    preview (owner, paths);
  else
    pf_compat_choose (owner, PF_CHOOSE_FILES, _ ("Import Scores"), NULL, filter, preview);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) owner = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (owner))
    return;
  if (text != NULL && *text != '\0')
    pf_import_dialog_show_text (owner, g_object_get_data (G_OBJECT (owner), LIBRARY_KEY), text);
  else
    pf_toast_show (owner, _ ("Copy some cells in a spreadsheet first"));
}

void
pf_transfer_paste (GtkWidget *owner, PfLibrary *library)
{
  remember_library (owner, library);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (owner), NULL, on_pasted,
                                 g_object_ref (owner));
}

void
pf_transfer_restore (GtkWidget *owner, PfLibrary *library)
{
  remember_library (owner, library);
  pf_compat_choose (owner, PF_CHOOSE_FOLDER, _ ("Choose the Backup to Restore"), NULL, NULL,
                    preview);
}

static char *
describe_unread (const GPtrArray *problems)
{
  return g_strdup_printf (
      /* Translators: %s says what is wrong with the file, or with the first of them. */
      ngettext ("%u match file could not be read and was left out.\n\n%s",
                "%u match files could not be read and were left out.\n\n%s", problems->len),
      problems->len, (const char *) problems->pdata[0]);
}

static char *
describe_export (const Route *route, guint count, const GPtrArray *problems, const char **heading)
{
  g_autofree char *name = g_filename_display_basename (route->target);

  if (problems->len == 0)
    return g_strdup_printf (
        ngettext ("Exported %u match to “%s”", "Exported %u matches to “%s”", count), count, name);

  *heading = _ ("The Export Is Not Complete");
  return describe_unread (problems);
}

static char *
write_export (gpointer data, const char **heading)
{
  const Route *route = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) matches = pf_export_read_library (route->library, problems, &error);
  g_autoptr (GBytes) csv = matches != NULL ? pf_export_write (matches) : NULL;

  if (csv != NULL && pf_file_write (route->target, csv, &error))
    return describe_export (route, matches->len, problems, heading);

  *heading = _ ("Could Not Export");
  return g_strdup (error->message);
}

static void
export_to (GtkWidget *owner, const char *const *paths)
{
  start_copying (owner, _ ("Exporting…"), write_export, paths[0]);
}

void
pf_transfer_export (GtkWidget *owner, PfLibrary *library)
{
  g_autoptr (GtkFileFilter) filter =
      make_filter (_ ("CSV spreadsheets"), (const char *[]){ "csv", NULL });
  /* Translators: the name suggested for a file. */
  g_autofree char *name = g_strconcat (_ ("Bowling scores"), ".csv", NULL);

  remember_library (owner, library);
  pf_compat_choose (owner, PF_CHOOSE_SAVE, _ ("Export a Spreadsheet"), name, filter, export_to);
}

static char *
write_backup (gpointer data, const char **heading)
{
  const Route *route = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (route->target);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  guint count;
  g_autofree char *path =
      pf_backup_make (route->library, route->target, now, &count, problems, &error);

  if (path != NULL && problems->len > 0)
    {
      *heading = _ ("The Backup Is Not Complete");
      return describe_unread (problems);
    }
  if (path != NULL)
    return g_strdup_printf (
        ngettext ("Backed up %u match to “%s”", "Backed up %u matches to “%s”", count), count,
        name);

  *heading = _ ("Could Not Back Up");
  return g_strdup (error->message);
}

static void
back_up_to (GtkWidget *owner, const char *const *paths)
{
  start_copying (owner, _ ("Backing up…"), write_backup, paths[0]);
}

void
pf_transfer_back_up (GtkWidget *owner, PfLibrary *library)
{
  remember_library (owner, library);
  pf_compat_choose (owner, PF_CHOOSE_FOLDER, _ ("Choose Where to Back Up"), NULL, NULL, back_up_to);
}
