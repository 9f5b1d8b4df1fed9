#include "config.h"

#include "ui/history/pf-history-page.h"

#include <glib/gi18n.h>

#include "model/library/pf-item-list.h"
#include "ui/compat/pf-compat.h"
#include "ui/history/pf-history-row.h"
#include "ui/pf-toast.h"

/* Rows are added as the end of the list comes near. A GtkListView would build two hundred at once,
 * and on GTK 4.8 it loses its place when scrolled quickly. */
#define ROWS_AT_A_TIME 40

struct _PfHistoryPage
{
  PfLibraryPage parent_instance;

  GtkProgressBar *progress;
  GtkEditable *search;
  GtkLabel *count;
  GtkToggleButton *deleted_button;
  GtkStack *stack;
  GtkScrolledWindow *pane;
  GtkListBox *list;
  GtkLabel *problem;

  GListStore *entries;
  guint limit;
  guint extend_id;
  AdwToast *toast;   /* the latest, until it is dismissed */
  gint64 last_click; /* on Delete or Restore */
};

G_DEFINE_FINAL_TYPE (PfHistoryPage, pf_history_page, PF_TYPE_LIBRARY_PAGE)

static PfLibrary *
get_library (PfHistoryPage *self)
{
  return pf_library_page_get_library (PF_LIBRARY_PAGE (self));
}

static gboolean
has_deleted (PfLibrary *library)
{
  const GPtrArray *entries = pf_library_get_items (library);

  for (guint i = 0; i < entries->len; i++)
    if (pf_library_item_is_deleted (entries->pdata[i]))
      return TRUE;
  return FALSE;
}

static const char *
choose_view (PfHistoryPage *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->entries)) > 0
      || !pf_library_get_loaded (get_library (self)))
    return "list";
  if (pf_library_get_problem (get_library (self)) != NULL)
    return "problem";
  return *gtk_editable_get_text (self->search) != '\0' ? "no-results" : "empty";
}

static void
show_count (PfHistoryPage *self, guint count)
{
  g_autofree char *text =
      g_strdup_printf (gtk_toggle_button_get_active (self->deleted_button)
                           ? ngettext ("%'u deleted match", "%'u deleted matches", count)
                           : ngettext ("%'u match", "%'u matches", count),
                       count);

  gtk_label_set_text (self->count, text);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 0);
}

/* If the row with the focus goes, the one that takes its place gets it. */
static void
update_rows (PfHistoryPage *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  g_autoptr (GtkListBoxRow) row = focus != NULL ? g_object_ref (GTK_LIST_BOX_ROW (focus)) : NULL;
  int index = row != NULL ? gtk_list_box_row_get_index (row) : -1;
  guint count =
      pf_item_list_update (self->entries, get_library (self), gtk_editable_get_text (self->search),
                           gtk_toggle_button_get_active (self->deleted_button), self->limit);
  int last = (int) g_list_model_get_n_items (G_LIST_MODEL (self->entries)) - 1;

  if (row != NULL && gtk_widget_get_parent (GTK_WIDGET (row)) == NULL && last >= 0)
    gtk_widget_grab_focus (
        GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, MIN (index, last))));
  gtk_widget_set_visible (GTK_WIDGET (self->list), last >= 0);
  show_count (self, count);
}

static void
pf_history_page_refresh (PfLibraryPage *page)
{
  PfHistoryPage *self = PF_HISTORY_PAGE (page);
  PfLibrary *library = get_library (self);
  gboolean any_deleted = has_deleted (library);

  gtk_widget_set_visible (GTK_WIDGET (self->deleted_button), any_deleted);
  if (!any_deleted)
    gtk_toggle_button_set_active (self->deleted_button, FALSE);

  update_rows (self);
  if (pf_library_get_problem (library) != NULL)
    gtk_label_set_text (self->problem, pf_library_get_problem (library));
  gtk_stack_set_visible_child_name (self->stack, choose_view (self));
  pf_library_page_show_progress (page, self->progress);
}

static void
extend (gpointer user_data)
{
  PfHistoryPage *self = user_data;

  self->extend_id = 0;
  self->limit += ROWS_AT_A_TIME;
  update_rows (self);
}

/* Scrolling can happen during layout, when rows must not be added. */
static void
on_scrolled (PfHistoryPage *self, GtkAdjustment *position)
{
  double below = gtk_adjustment_get_upper (position) - gtk_adjustment_get_value (position);

  if (below < 2 * gtk_adjustment_get_page_size (position) && self->extend_id == 0
      && g_list_model_get_n_items (G_LIST_MODEL (self->entries)) == self->limit)
    self->extend_id = g_idle_add_once (extend, self);
}

static void
on_filter_changed (PfHistoryPage *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->pane), 0);
  self->limit = ROWS_AT_A_TIME;
  pf_history_page_refresh (PF_LIBRARY_PAGE (self));
}

static void
on_stop_search (PfHistoryPage *self)
{
  gtk_editable_set_text (self->search, "");
}

/* The file's new path, or NULL after telling why not, or if the window has closed meanwhile. */
static char *
finish_moving (PfHistoryPage *self, GObject *library, GAsyncResult *result, const char *failure)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = pf_library_finish (PF_LIBRARY (library), result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return NULL;
  if (path == NULL)
    pf_compat_alert (GTK_WIDGET (self), failure, error->message, NULL);
  return g_steal_pointer (&path);
}

static void
on_toast_dismissed (PfHistoryPage *self)
{
  self->toast = NULL;
}

/* In place of the last one, so that Undo always means the latest deletion. */
static AdwToast *
show_toast (PfHistoryPage *self, const char *text)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  self->toast = pf_toast_show (GTK_WIDGET (self), text);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  return self->toast;
}

static void
on_restored (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (PfHistoryPage) self = user_data;
  g_autofree char *path = finish_moving (self, library, result, _ ("The Match Was Not Restored"));

  if (path != NULL)
    show_toast (self, _ ("Match restored"));
}

static void
on_undo (PfHistoryPage *self, AdwToast *toast)
{
  self->last_click = 0;
  pf_library_act_async (get_library (self), PF_FILE_RESTORE,
                        g_object_get_data (G_OBJECT (toast), "path"), on_restored,
                        g_object_ref (self));
}

static void
on_deleted (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (PfHistoryPage) self = user_data;
  char *path = finish_moving (self, library, result, _ ("The Match Was Not Deleted"));
  AdwToast *toast;

  if (path == NULL)
    return;

  toast = show_toast (self, _ ("Match deleted"));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), "path", path, g_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), self, G_CONNECT_SWAPPED);
}

/* The second half of a double click would hit the match that has moved up under the pointer. */
static gboolean
is_double_click (PfHistoryPage *self)
{
  gint64 previous = self->last_click;
  int milliseconds;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &milliseconds,
                NULL);
  self->last_click = g_get_monotonic_time ();
  return self->last_click - previous < milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void
delete_match (GtkWidget *widget, const char *action, GVariant *path)
{
  if (!is_double_click (PF_HISTORY_PAGE (widget)))
    pf_library_act_async (get_library (PF_HISTORY_PAGE (widget)), PF_FILE_DELETE,
                          g_variant_get_bytestring (path), on_deleted, g_object_ref (widget));
}

static void
restore_match (GtkWidget *widget, const char *action, GVariant *path)
{
  if (!is_double_click (PF_HISTORY_PAGE (widget)))
    pf_library_act_async (get_library (PF_HISTORY_PAGE (widget)), PF_FILE_RESTORE,
                          g_variant_get_bytestring (path), on_restored, g_object_ref (widget));
}

static GtkWidget *
make_row (gpointer entry, gpointer user_data)
{
  return pf_history_row_new (entry);
}

static gboolean
pf_history_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PF_HISTORY_PAGE (widget)->search));
}

static void
start_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static void
pf_history_page_dispose (GObject *object)
{
  PfHistoryPage *self = PF_HISTORY_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), PF_TYPE_HISTORY_PAGE);
  g_clear_handle_id (&self->extend_id, g_source_remove);
  g_clear_object (&self->entries);

  G_OBJECT_CLASS (pf_history_page_parent_class)->dispose (object);
}

static void
pf_history_page_class_init (PfHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_history_page_dispose;
  widget_class->grab_focus = pf_history_page_grab_focus;
  PF_LIBRARY_PAGE_CLASS (klass)->refresh = pf_history_page_refresh;

  gtk_widget_class_install_action (widget_class, "history.delete", "ay", delete_match);
  gtk_widget_class_install_action (widget_class, "history.restore", "ay", restore_match);
  gtk_widget_class_install_action (widget_class, "history.search", NULL, start_search);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, progress);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, search);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, count);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, deleted_button);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, pane);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
pf_history_page_init (PfHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_list_store_new (PF_TYPE_LIBRARY_ITEM);
  self->limit = ROWS_AT_A_TIME;
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->entries), make_row, NULL, NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->pane), "value-changed",
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}

GtkWidget *
pf_history_page_new (PfLibrary *library)
{
  return pf_library_page_new (PF_TYPE_HISTORY_PAGE, library);
}
