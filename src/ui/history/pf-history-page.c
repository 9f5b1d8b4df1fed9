#include "config.h"

#include "ui/history/pf-history-page.h"

#include <glib/gi18n.h>

#include "model/library/pf-entry-list.h"
#include "ui/compat/pf-compat.h"
#include "ui/history/pf-entry-row.h"
#include "ui/pf-toast.h"

/* A list view builds about two hundred rows at once, which would hold up the window. So it is shown
 * a few more at a time until it has that many. */
#define ROWS_AT_A_TIME 12
#define ROWS_BUILT 216

struct _PfHistoryPage
{
  PfLibraryPage parent_instance;

  GtkProgressBar *progress;
  GtkEditable *search;
  GtkLabel *count;
  GtkToggleButton *deleted_button;
  GtkStack *stack;
  GtkListView *view;
  GtkLabel *problem;

  GListStore *entries;
  GtkSliceListModel *revealed; /* the first of @entries, or all */
  guint reveal_id;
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
  const GPtrArray *entries = pf_library_get_entries (library);

  for (guint i = 0; i < entries->len; i++)
    if (pf_entry_is_deleted (entries->pdata[i]))
      return TRUE;
  return FALSE;
}

static const char *
choose_view (PfHistoryPage *self, guint count)
{
  if (count > 0 || !pf_library_get_loaded (get_library (self)))
    return "list";
  if (pf_library_get_problem (get_library (self)) != NULL)
    return "problem";
  return *gtk_editable_get_text (self->search) != '\0' ? "no-results" : "empty";
}

/* Files that cannot be read come first, and are no matches. */
static guint
count_matches (GListModel *entries)
{
  guint count = g_list_model_get_n_items (entries);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (PfEntry) entry = g_list_model_get_item (entries, i);

      if (pf_entry_get_summary (entry) != NULL)
        return count - i;
    }
  return 0;
}

static void
show_count (PfHistoryPage *self)
{
  guint count = count_matches (G_LIST_MODEL (self->entries));
  g_autofree char *text =
      g_strdup_printf (gtk_toggle_button_get_active (self->deleted_button)
                           ? ngettext ("%'u deleted match", "%'u deleted matches", count)
                           : ngettext ("%'u match", "%'u matches", count),
                       count);

  gtk_label_set_text (self->count, text);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 0);
}

static gboolean
hides_rows (PfHistoryPage *self)
{
  return gtk_slice_list_model_get_size (self->revealed)
         < g_list_model_get_n_items (G_LIST_MODEL (self->entries));
}

static gboolean
reveal_more (gpointer user_data)
{
  PfHistoryPage *self = user_data;
  guint size = gtk_slice_list_model_get_size (self->revealed) + ROWS_AT_A_TIME;

  gtk_slice_list_model_set_size (self->revealed, size < ROWS_BUILT ? size : G_MAXINT);
  if (!hides_rows (self))
    self->reveal_id = 0;
  return self->reveal_id != 0;
}

static void
scroll_to_top (PfHistoryPage *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->entries)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", 0);
}

static void
pf_history_page_refresh (PfLibraryPage *page)
{
  PfHistoryPage *self = PF_HISTORY_PAGE (page);
  PfLibrary *library = get_library (self);
  gboolean at_top =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view))) < 1;
  gboolean any_deleted = has_deleted (library);
  guint count;

  gtk_widget_set_visible (GTK_WIDGET (self->deleted_button), any_deleted);
  if (!any_deleted)
    gtk_toggle_button_set_active (self->deleted_button, FALSE);

  pf_entry_list_update (self->entries, library, gtk_editable_get_text (self->search),
                        gtk_toggle_button_get_active (self->deleted_button));
  count = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  if (hides_rows (self) && self->reveal_id == 0)
    self->reveal_id = g_idle_add (reveal_more, self);
  /* A list holds on to its first row, which would leave a newer match out of sight above it. */
  if (at_top)
    scroll_to_top (self);

  show_count (self);
  if (pf_library_get_problem (library) != NULL)
    gtk_label_set_text (self->problem, pf_library_get_problem (library));
  gtk_stack_set_visible_child_name (self->stack, choose_view (self, count));
  pf_library_page_show_progress (page, self->progress);
}

static void
on_filter_changed (PfHistoryPage *self)
{
  gtk_slice_list_model_set_size (self->revealed, ROWS_AT_A_TIME);
  pf_history_page_refresh (PF_LIBRARY_PAGE (self));
  scroll_to_top (self);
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
  pf_library_restore_async (get_library (self), g_object_get_data (G_OBJECT (toast), "path"),
                            on_restored, g_object_ref (self));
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
    pf_library_delete_async (get_library (PF_HISTORY_PAGE (widget)),
                             g_variant_get_bytestring (path), on_deleted, g_object_ref (widget));
}

static void
restore_match (GtkWidget *widget, const char *action, GVariant *path)
{
  if (!is_double_click (PF_HISTORY_PAGE (widget)))
    pf_library_restore_async (get_library (PF_HISTORY_PAGE (widget)),
                              g_variant_get_bytestring (path), on_restored, g_object_ref (widget));
}

/* Tab stops on a row's button, but the arrow keys stop on the row itself. */
static void
on_activate (PfHistoryPage *self, guint position)
{
  g_autoptr (PfEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), position);

  if (!pf_entry_is_deleted (entry))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-match", "^ay",
                                pf_entry_get_path (entry));
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, pf_entry_row_new ());
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  pf_entry_row_show (PF_ENTRY_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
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
  g_clear_handle_id (&self->reveal_id, g_source_remove);
  g_clear_object (&self->revealed);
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
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, view);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryPage, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
pf_history_page_init (PfHistoryPage *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_list_store_new (PF_TYPE_ENTRY);
  self->revealed =
      gtk_slice_list_model_new (g_object_ref (G_LIST_MODEL (self->entries)), 0, ROWS_AT_A_TIME);
  model = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->revealed)));
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (model));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
}

GtkWidget *
pf_history_page_new (PfLibrary *library)
{
  return pf_library_page_new (PF_TYPE_HISTORY_PAGE, library);
}
