#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"

typedef struct
{
  GWeakRef owner;
  PfChooseMode mode;
  PfChosenFunc chosen;
} Request;

/* Ends @request. @files is NULL or empty if the user cancelled. */
static void
answer (Request *request, GListModel *files)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&request->owner);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint n_files = files != NULL ? g_list_model_get_n_items (files) : 0;

  for (guint i = 0; i < n_files; i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) != NULL)
        g_ptr_array_add (paths, g_file_get_path (file));
    }

  if (n_files > 0 && owner != NULL && gtk_widget_get_root (owner) != NULL)
    {
      if (paths->len == n_files)
        request->chosen (owner, (const char *const *) paths->pdata);
      else
        pf_compat_alert (owner, _ ("Cannot Use This Location"),
                         _ ("Choose a place on this computer, or on a disk that is plugged in."),
                         NULL);
    }
  g_weak_ref_clear (&request->owner);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static GListModel *
finish (GtkFileDialog *dialog, GAsyncResult *result, PfChooseMode mode)
{
  g_autoptr (GFile) file = NULL;
  GListStore *files;

  if (mode == PF_CHOOSE_FILES)
    return gtk_file_dialog_open_multiple_finish (dialog, result, NULL);

  file = mode == PF_CHOOSE_SAVE ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                : gtk_file_dialog_select_folder_finish (dialog, result, NULL);
  files = g_list_store_new (G_TYPE_FILE);
  if (file != NULL)
    g_list_store_append (files, file);
  return G_LIST_MODEL (files);
}

static void
on_finished (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GListModel) files = finish (GTK_FILE_DIALOG (dialog), result, request->mode);

  answer (request, files);
}

static void
ask (
    Request *request, GtkWindow *parent, const char *title, const char *name, GtkFileFilter *filter)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  if (filter != NULL)
    {
      g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

      /* A default filter that is in no list crashes xdg-desktop-portal-gtk 1.14. */
      g_list_store_append (filters, filter);
      gtk_file_dialog_set_filters (dialog, G_LIST_MODEL (filters));
    }

  if (request->mode == PF_CHOOSE_FILES)
    gtk_file_dialog_open_multiple (dialog, parent, NULL, on_finished, request);
  else if (request->mode == PF_CHOOSE_SAVE)
    gtk_file_dialog_save (dialog, parent, NULL, on_finished, request);
  else
    gtk_file_dialog_select_folder (dialog, parent, NULL, on_finished, request);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GListModel) files = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    files = gtk_file_chooser_get_files (chooser);
  answer (request, files);
  g_object_unref (chooser);
}

static void
ask (
    Request *request, GtkWindow *parent, const char *title, const char *name, GtkFileFilter *filter)
{
  static const GtkFileChooserAction actions[] = {
    [PF_CHOOSE_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [PF_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [PF_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (title, parent, actions[request->mode], NULL, NULL));

  gtk_file_chooser_set_select_multiple (chooser, request->mode == PF_CHOOSE_FILES);
  if (name != NULL && request->mode == PF_CHOOSE_SAVE)
    gtk_file_chooser_set_current_name (chooser, name);
  if (filter != NULL)
    gtk_file_chooser_add_filter (chooser, filter);

  g_signal_connect (chooser, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
pf_compat_choose (GtkWidget *owner,
                  PfChooseMode mode,
                  const char *title,
                  const char *name,
                  GtkFileFilter *filter,
                  PfChosenFunc chosen)
{
  Request *request = g_new0 (Request, 1);

  g_weak_ref_init (&request->owner, owner);
  request->mode = mode;
  request->chosen = chosen;
  ask (request, GTK_WINDOW (gtk_widget_get_root (owner)), title, name, filter);
}
