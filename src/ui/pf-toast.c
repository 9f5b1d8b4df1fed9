#include "ui/pf-toast.h"

#define OVERLAY_KEY "pf-overlay" /* until the toast is dismissed */
#define ENTRANCE_MS 400

/* When a toast may last have begun to slide in: on being added, or as the one before it went. */
static gint64 last_entrance;

static void
on_dismissed (GObject *toast)
{
  g_object_set_data (toast, OVERLAY_KEY, NULL);
  last_entrance = g_get_monotonic_time ();
}

static GtkWidget *
find_overlay (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (overlay == NULL && window != NULL)
    {
      g_autoptr (GtkWidget) content = NULL;

      if (ADW_IS_APPLICATION_WINDOW (window) || ADW_IS_WINDOW (window))
        g_object_get (window, "content", &content, NULL);
      overlay = content;
      while (overlay != NULL && !ADW_IS_TOAST_OVERLAY (overlay))
        overlay = gtk_widget_get_first_child (overlay);
      window = gtk_window_get_transient_for (window);
    }
  return overlay;
}

AdwToast *
pf_toast_show (GtkWidget *widget, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  GtkWidget *overlay = find_overlay (widget);
  AdwToast *toast;

  g_return_val_if_fail (overlay != NULL, NULL);

  toast = adw_toast_new (markup);
  g_object_set_data (G_OBJECT (toast), OVERLAY_KEY, overlay);
  g_signal_connect (toast, "dismissed", G_CALLBACK (on_dismissed), NULL);
  last_entrance = g_get_monotonic_time ();
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  return toast;
}

/* libadwaita 1.2 uses freed memory if a toast's entrance and exit end in the same frame. */
static gboolean
dismiss_at_rest (GtkWidget *overlay, GdkFrameClock *clock, gpointer toast)
{
  if (g_get_monotonic_time () - last_entrance < ENTRANCE_MS * G_TIME_SPAN_MILLISECOND)
    return G_SOURCE_CONTINUE;
  if (g_object_get_data (toast, OVERLAY_KEY) != NULL)
    adw_toast_dismiss (toast);
  return G_SOURCE_REMOVE;
}

void
pf_toast_withdraw (AdwToast **toast)
{
  GtkWidget *overlay = *toast != NULL ? g_object_get_data (G_OBJECT (*toast), OVERLAY_KEY) : NULL;

  if (overlay != NULL)
    {
      adw_toast_set_button_label (*toast, NULL);
      gtk_widget_add_tick_callback (overlay, dismiss_at_rest, g_object_ref (*toast),
                                    g_object_unref);
    }
  g_clear_weak_pointer (toast);
}
