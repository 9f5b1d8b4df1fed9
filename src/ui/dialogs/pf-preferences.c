#include "config.h"

#include "ui/dialogs/pf-preferences.h"

void
pf_preferences_present (GtkWindow *parent, GSettings *settings)
{
  static const char *const keys[] = { "pin-deck", "celebrations" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PF_RESOURCE_PATH "/ui/pf-preferences.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  /* Each switch is named for its key. */
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (settings, keys[i], gtk_builder_get_object (builder, keys[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
