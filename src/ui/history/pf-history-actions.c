#include "ui/history/pf-history-actions.h"

#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"
#include "ui/history/pf-versions-dialog.h"
#include "ui/pf-toast.h"

typedef struct
{
  AdwToast *toast;   /* the latest; weak */
  gint64 last_click; /* on Delete or Restore */
  char *deleted;     /* the path that Undo restores */
  char *doomed;      /* the path that the question is about */
} State;

static void
free_state (gpointer data)
{
  g_autofree State *state = data;

  g_clear_weak_pointer (&state->toast);
  g_free (state->deleted);
  g_free (state->doomed);
}

static State *
get_state (GtkWidget *page)
{
  if (g_object_get_data (G_OBJECT (page), "history-actions") == NULL)
    g_object_set_data_full (G_OBJECT (page), "history-actions", g_new0 (State, 1), free_state);
  return g_object_get_data (G_OBJECT (page), "history-actions");
}

static void
act (GtkWidget *page, PfFileAction action, const char *path, GAsyncReadyCallback done)
{
  pf_library_act_async (pf_library_page_get_library (PF_LIBRARY_PAGE (page)), action, path, done,
                        g_object_ref (page));
}

/* The outcome; or NULL after telling why there is none, or if the window has closed meanwhile. */
static char *
finish (GtkWidget *page, GObject *library, GAsyncResult *result, const char *failure)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *outcome = pf_library_finish (PF_LIBRARY (library), result, &error);

  if (gtk_widget_get_root (page) == NULL)
    return NULL;
  if (outcome == NULL)
    pf_compat_alert (page, failure, error->message, NULL);
  return g_steal_pointer (&outcome);
}

/* In place of the last one, so that Undo always means the latest deletion. */
static AdwToast *
show_toast (GtkWidget *page, const char *text)
{
  State *state = get_state (page);

  pf_toast_withdraw (&state->toast);
  g_set_weak_pointer (&state->toast, pf_toast_show (page, text));
  return state->toast;
}

static void
on_restored (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autofree char *path = finish (page, library, result, _ ("The Match Was Not Restored"));

  if (path != NULL)
    show_toast (page, _ ("Match restored"));
}

static void
on_undo (GtkWidget *page)
{
  g_autofree char *deleted = g_steal_pointer (&get_state (page)->deleted);

  get_state (page)->last_click = 0;
  if (deleted != NULL)
    act (page, PF_FILE_RESTORE, deleted, on_restored);
}

static void
on_deleted (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  char *path = finish (page, library, result, _ ("The Match Was Not Deleted"));
  AdwToast *toast;

  if (path == NULL)
    return;

  toast = show_toast (page, _ ("Match deleted"));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), page, G_CONNECT_SWAPPED);
  g_free (get_state (page)->deleted);
  get_state (page)->deleted = path;
}

/* The second half of a double click would hit the match that has moved up under the pointer. */
static gboolean
is_double_click (GtkWidget *page)
{
  State *state = get_state (page);
  gint64 previous = state->last_click;
  int milliseconds;

  g_object_get (gtk_widget_get_settings (page), "gtk-double-click-time", &milliseconds, NULL);
  state->last_click = g_get_monotonic_time ();
  return state->last_click - previous < milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void
delete_match (GtkWidget *page, const char *action, GVariant *path)
{
  if (!is_double_click (page))
    act (page, PF_FILE_DELETE, g_variant_get_bytestring (path), on_deleted);
}

static void
restore_match (GtkWidget *page, const char *action, GVariant *path)
{
  if (!is_double_click (page))
    act (page, PF_FILE_RESTORE, g_variant_get_bytestring (path), on_restored);
}

static void
on_erased (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autofree char *outcome = finish (page, library, result, _ ("The Match Was Not Deleted"));

  if (outcome != NULL)
    show_toast (page, _ ("Match deleted for good"));
}

static void
erase (GtkWidget *page)
{
  act (page, PF_FILE_ERASE, get_state (page)->doomed, on_erased);
}

static void
ask_to_erase (GtkWidget *page, const char *action, GVariant *path)
{
  const PfAlertChoice choices[] = {
    { _ ("_Cancel") },
    { _ ("_Delete for Good"), ADW_RESPONSE_DESTRUCTIVE, erase },
    { NULL },
  };

  g_free (get_state (page)->doomed);
  get_state (page)->doomed = g_variant_dup_bytestring (path, NULL);
  pf_compat_alert (page, _ ("Delete for Good?"), _ ("It cannot be restored afterwards."), choices);
}

static void
compare (GtkWidget *page, const char *action, GVariant *path)
{
  PfLibrary *library = pf_library_page_get_library (PF_LIBRARY_PAGE (page));
  PfLibraryItem *item = pf_library_find_file (library, g_variant_get_bytestring (path));

  if (item != NULL && pf_library_item_is_disputed (item) && !is_double_click (page))
    pf_versions_dialog_show (page, library, item);
}

void
pf_history_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "history.delete", "ay", delete_match);
  gtk_widget_class_install_action (widget_class, "history.restore", "ay", restore_match);
  gtk_widget_class_install_action (widget_class, "history.erase", "ay", ask_to_erase);
  gtk_widget_class_install_action (widget_class, "history.compare", "ay", compare);
}
