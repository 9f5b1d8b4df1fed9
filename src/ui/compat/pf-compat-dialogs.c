#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#else
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#endif

static void
present (gpointer dialog, GtkWidget *owner)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  if (ADW_IS_DIALOG (dialog))
    {
      adw_dialog_present (dialog, owner);
      return;
    }
#endif
  g_object_set (dialog, "transient-for", gtk_widget_get_root (owner), "modal", TRUE,
                "destroy-with-parent", TRUE, NULL);
  gtk_window_present (dialog);
}

static void
on_response (GObject *alert, const char *response, GtkWidget *owner)
{
  void (*activate) (GtkWidget *) = g_object_get_data (alert, response);

  if (activate != NULL && gtk_widget_get_root (owner) != NULL)
    activate (owner);
}

/* A choice's label is its response id as well. */
static void
add_choice (gpointer alert, const PfAlertChoice *choice)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_alert_dialog_add_response (alert, choice->label, choice->label);
  adw_alert_dialog_set_response_appearance (alert, choice->label, choice->appearance);
#else
  adw_message_dialog_add_response (alert, choice->label, choice->label);
  adw_message_dialog_set_response_appearance (alert, choice->label, choice->appearance);
#endif
  g_object_set_data (alert, choice->label, choice->activate);
}

void
pf_compat_alert (GtkWidget *owner,
                 const char *heading,
                 const char *body,
                 const PfAlertChoice *choices)
{
  const PfAlertChoice only_close[] = { { _ ("_Close") }, { NULL } };
  const PfAlertChoice *choice = choices != NULL ? choices : only_close;
  GObject *alert = g_object_new (ALERT_TYPE, "heading", heading, "body", body, "close-response",
                                 choice->label, NULL);

  for (; choice->label != NULL; choice++)
    add_choice (alert, choice);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), owner, 0);
  present (alert, owner);
}

void
pf_compat_show_about (GtkWidget *owner, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, properties), owner);
  va_end (properties);
}

#if ADW_CHECK_VERSION(1, 8, 0)

static gpointer
build_shortcuts (const PfShortcut *row)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  while (row->title != NULL)
    {
      AdwShortcutsSection *section = adw_shortcuts_section_new (_ (row->title));

      for (row++; row->keys != NULL; row++)
        adw_shortcuts_section_add (section, adw_shortcuts_item_new (_ (row->title), row->keys));
      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
    }
  return dialog;
}

#else

static GtkWidget *
new_shortcut_row (const PfShortcut *row)
{
  GtkWidget *widget = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (row->title), NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (widget),
                             g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", row->keys,
                                           "valign", GTK_ALIGN_CENTER, NULL));
  return widget;
}

/* The same list as above. GtkShortcutsWindow does not scroll, and warns when it has two pages. */
static gpointer
build_shortcuts (const PfShortcut *row)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, NULL);
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "child", page, "titlebar",
                    gtk_header_bar_new (), "default-width", 520, "default-height", 600, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  while (row->title != NULL)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (row->title), NULL);

      for (row++; row->keys != NULL; row++)
        adw_preferences_group_add (group, new_shortcut_row (row));
      adw_preferences_page_add (page, group);
    }
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, keys);
  return window;
}

#endif

void
pf_compat_show_shortcuts (GtkWidget *owner, const PfShortcut *shortcuts)
{
  present (build_shortcuts (shortcuts), owner);
}
