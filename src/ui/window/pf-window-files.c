#include "ui/window/pf-window-private.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "store/pf-folder.h"
#include "store/pf-format.h"
#include "ui/bowlers/pf-bowlers-page.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-background-task.h"
#include "ui/print/pf-print-dialog.h"
#include "ui/transfer/pf-transfer.h"

static const PfMatch *
get_open_match (PfWindow *self)
{
  PfMatchModel *model = pf_session_get_model (self->session);

  return model != NULL ? pf_match_model_get_shown (model) : NULL;
}

static GtkFileFilter *
new_match_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pinfall Matches"));
  gtk_file_filter_add_suffix (filter, "pinfall");
  gtk_file_filter_add_suffix (filter, "json");
  return filter;
}

static void
on_opened (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (PfWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_realized (data))
    return;
  if (pf_session_open_finish (PF_SESSION (session), result, &error))
    pf_window_show_sheet (self);
  else
    pf_compat_alert (data, _ ("Could Not Open the Match"), error->message, NULL);
}

void
pf_window_open (PfWindow *self, const char *const *paths)
{
  if (paths[1] == NULL && pf_format_is_match_path (paths[0]))
    pf_session_open_async (self->session, paths[0], on_opened, g_object_ref (self));
  else
    pf_transfer_import (GTK_WIDGET (self), self->library, paths);
}

static void
open_match (GSimpleAction *action, GVariant *path, gpointer data)
{
  pf_window_open (data, (const char *[]){ g_variant_get_bytestring (path), NULL });
}

static void
on_open_chosen (GtkWidget *window, const char *const *paths)
{
  pf_window_open (PF_WINDOW (window), paths);
}

static void
choose_and_open (GSimpleAction *action, GVariant *target, gpointer data)
{
  g_autoptr (GtkFileFilter) filter = new_match_filter ();

  pf_compat_choose (data, PF_CHOOSE_FILES, _ ("Open a Match"), NULL, filter, on_open_chosen);
}

static gboolean
on_drop (PfWindow *self, const GValue *value)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
    if (g_file_peek_path (item->data) != NULL)
      g_strv_builder_add (builder, g_file_peek_path (item->data));

  paths = g_strv_builder_end (builder);
  if (paths[0] != NULL)
    pf_window_open (self, (const char *const *) paths);
  return paths[0] != NULL;
}

static char *
write_copy (gpointer data, const char **heading)
{
  const PfStored *file = data;
  g_autoptr (GError) error = NULL;

  if (pf_format_save (file->path, file->match, &error))
    return g_strdup (_ ("Copy saved"));

  *heading = _ ("Could Not Save the Copy");
  return g_strdup (error->message);
}

static void
on_copy_chosen (GtkWidget *window, const char *const *paths)
{
  static const PfBackgroundTask work = { write_copy, (GDestroyNotify) pf_stored_free };

  pf_background_task_start (&work, pf_stored_new (paths[0], PF_WINDOW (window)->to_copy), window,
                            NULL);
}

static void
save_copy_of (PfWindow *self, const PfMatch *match)
{
  g_autofree char *date = pf_date_to_iso (&match->date);
  g_autofree char *name = g_strconcat (date, PF_FORMAT_COPY_SUFFIX, NULL);

  g_clear_pointer (&self->to_copy, pf_match_unref);
  self->to_copy = pf_match_ref (match);
  pf_compat_choose (GTK_WIDGET (self), PF_CHOOSE_SAVE, _ ("Save a Copy"), name, NULL,
                    on_copy_chosen);
}

static void
save_copy (GSimpleAction *action, GVariant *target, gpointer data)
{
  save_copy_of (data, get_open_match (data));
}

static void
rescue (GtkWidget *window)
{
  const PfMatch *match = pf_session_get_unsaved (PF_WINDOW (window)->session);

  if (match != NULL)
    save_copy_of (PF_WINDOW (window), match);
}

static void
save_unsaved (GSimpleAction *action, GVariant *target, gpointer data)
{
  rescue (data);
}

static void
quit_anyway (GtkWidget *window)
{
  g_application_quit (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))));
}

gboolean
pf_window_may_close (PfWindow *self)
{
  const PfAlertChoice choices[] = {
    { _ ("_Cancel") },
    { _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE, quit_anyway },
    { _ ("_Save a Copy…"), ADW_RESPONSE_SUGGESTED, rescue },
    { NULL },
  };

  if (pf_session_flush (self->session))
    return TRUE;

  pf_compat_alert (GTK_WIDGET (self), _ ("The Match Is Not Saved"),
                   pf_session_get_problem (self->session), choices);
  return FALSE;
}

static void
present_print_dialog (PfWindow *self, const PfMatch *match)
{
  PfBests bests = { 0 };

  if (match != NULL && pf_library_get_loaded (self->library))
    pf_library_get_bests (self->library, match, &bests);
  pf_print_dialog_present (GTK_WINDOW (self), self->settings, match, &bests);
}

static void
print (GSimpleAction *action, GVariant *target, gpointer data)
{
  PfWindow *self = data;
  GtkWidget *page = adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages)));

  if (!PF_IS_BOWLERS_PAGE (page) || !pf_bowlers_page_print (PF_BOWLERS_PAGE (page)))
    present_print_dialog (self, get_open_match (self));
}

static char *
read_to_print (gpointer data, const char **heading)
{
  PfStored *file = data;
  g_autoptr (GError) error = NULL;

  file->match = pf_format_load (file->path, NULL, &error);
  if (file->match != NULL)
    return NULL;

  *heading = _ ("Could Not Open the Match");
  return g_strdup (error->message);
}

static void
print_what_was_read (gpointer data, GtkWidget *window)
{
  present_print_dialog (PF_WINDOW (window), ((PfStored *) data)->match);
}

static void
print_match (GSimpleAction *action, GVariant *target, gpointer data)
{
  static const PfBackgroundTask work = { read_to_print, (GDestroyNotify) pf_stored_free,
                                         print_what_was_read };
  const char *path = g_variant_get_bytestring (target);

  if (g_strcmp0 (path, pf_session_get_path (PF_WINDOW (data)->session)) == 0)
    present_print_dialog (data, get_open_match (data));
  else
    pf_background_task_start (&work, pf_stored_new (path, NULL), data, NULL);
}

static void
import_files (GSimpleAction *action, GVariant *target, gpointer data)
{
  pf_transfer_import (data, PF_WINDOW (data)->library, NULL);
}

static void
export_table (GSimpleAction *action, GVariant *target, gpointer data)
{
  pf_transfer_export (data, PF_WINDOW (data)->library);
}

static void
back_up (GSimpleAction *action, GVariant *target, gpointer data)
{
  pf_transfer_back_up (data, PF_WINDOW (data)->library);
}

static void
restore (GSimpleAction *action, GVariant *target, gpointer data)
{
  pf_transfer_restore (data, PF_WINDOW (data)->library);
}

void
pf_window_init_files (PfWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", choose_and_open }, { "open-match", open_match, "ay" },
    { "save-copy", save_copy },  { "save-unsaved", save_unsaved },
    { "print", print },          { "print-match", print_match, "ay" },
    { "import", import_files },  { "export", export_table },
    { "back-up", back_up },      { "restore", restore },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
