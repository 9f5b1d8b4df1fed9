/* What Pinfall is measured against: an empty libadwaita window, or with any argument one of 88
 * buttons and 88 labels. There a key writes a label and disables some buttons of its row, as a ball
 * does at the least. */

#include <adwaita.h>

#include "probe.h"

#define N_ROWS 8
#define N_COLUMNS 11

static gboolean
on_key (GtkGrid *grid, guint keyval)
{
  static int n_keys;
  int row = n_keys % N_ROWS;
  g_autofree char *text = g_strdup_printf ("%d", ++n_keys);

  gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (grid, n_keys % N_COLUMNS, 2 * row)), text);
  for (int column = 0; column < N_COLUMNS; column++)
    gtk_widget_set_sensitive (gtk_grid_get_child_at (grid, column, 2 * row + 1),
                              column <= n_keys % N_COLUMNS);
  return GDK_EVENT_STOP;
}

static GtkWidget *
new_grid (GtkWidget *window)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE,
                                "vexpand", TRUE, "can-focus", FALSE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (int i = 0; i < N_ROWS * N_COLUMNS; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", i % N_COLUMNS);

      gtk_grid_attach (grid, gtk_label_new (text), i % N_COLUMNS, i / N_COLUMNS * 2, 1, 1);
      gtk_grid_attach (grid, gtk_button_new_with_label (text), i % N_COLUMNS, i / N_COLUMNS * 2 + 1,
                       1, 1);
    }
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), grid);
  gtk_widget_add_controller (window, keys);
  return GTK_WIDGET (grid);
}

static void
on_activate (GtkApplication *application, gpointer filled)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  if (filled != NULL)
    gtk_box_append (GTK_BOX (box), new_grid (window));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), 1366, 736);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("org.example.Baseline", 0);

  probe_keys (GTK_APPLICATION (application));
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), argv[1]);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
