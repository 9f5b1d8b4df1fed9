#include "ui/pf-clicks.h"

#include <math.h>

/* An unsteady hand or a finger moves further between two presses than GTK allows. */
#define REACH 12

typedef struct
{
  PfClickFunc handle;
  guint32 time; /* of the last press */
  double x;
  double y;
} Watch;

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Watch *watch)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GdkEventType type = gdk_event_get_event_type (event);
  double x, y, left, top;
  int interval;
  PfClick click;

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
      || gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (window)))
    return FALSE;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);
  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &interval, NULL);
  click.target = gtk_widget_pick (window, x - left, y - top, GTK_PICK_INSENSITIVE);
  click.repeated = gdk_event_get_time (event) - watch->time < (guint32) interval
                   && hypot (x - watch->x, y - watch->y) <= REACH;
  *watch = (Watch){ watch->handle, gdk_event_get_time (event), x, y };
  return click.target != NULL && watch->handle (GTK_WINDOW (window), &click);
}

void
pf_clicks_watch (GtkWindow *window, PfClickFunc handle)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Watch *watch = g_new0 (Watch, 1);

  watch->handle = handle;
  g_object_set_data_full (G_OBJECT (controller), "watch", watch, g_free);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), watch);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

gboolean
pf_click_is_in (const PfClick *click, GtkWidget *widget)
{
  return widget != NULL
         && (click->target == widget || gtk_widget_is_ancestor (click->target, widget));
}
