#include "probe.h"

static gint64 pressed_at;

static gboolean
on_key (void)
{
  pressed_at = g_get_monotonic_time ();
  return GDK_EVENT_PROPAGATE;
}

static void
on_painted (void)
{
  if (pressed_at != 0)
    g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time () - pressed_at);
  pressed_at = 0;
}

/* The controller that is added last sees a key first. */
static void
on_map (GtkWidget *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), NULL);
  gtk_widget_add_controller (window, keys);
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", on_painted, NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_map), NULL);
}

void
probe_keys (GtkApplication *application)
{
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}
