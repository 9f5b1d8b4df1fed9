#include "ui/figures/pf-chart-view.h"

#include "ui/compat/pf-compat.h"

struct _PfChartView
{
  GtkWidget parent_instance;

  PfChart *chart;
  int selected;
};

G_DEFINE_FINAL_TYPE (PfChartView, pf_chart_view, GTK_TYPE_WIDGET)

PfCanvas
pf_canvas_for_widget (GtkWidget *widget)
{
  GdkRGBA ink = pf_compat_get_color (widget);

  return (PfCanvas){ gtk_widget_get_pango_context (widget),
                     gtk_widget_get_width (widget),
                     gtk_widget_get_height (widget),
                     { ink.red, ink.green, ink.blue },
                     adw_style_manager_get_dark (adw_style_manager_get_default ()) };
}

static void
select_point (PfChartView *self, int index)
{
  if (self->selected != index)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->selected = index;
}

static void
select_at (PfChartView *self, double x)
{
  PfCanvas canvas = pf_canvas_for_widget (GTK_WIDGET (self));

  if (self->chart != NULL)
    select_point (self, pf_chart_pick (self->chart, &canvas, x));
}

static void
on_tapped (PfChartView *self, int n_presses, double x)
{
  select_at (self, x);
}

static void
on_left (PfChartView *self)
{
  select_point (self, -1);
}

/* The first step, in either direction, starts from the nearer end. */
static gboolean
step (GtkWidget *widget, GVariant *distance, gpointer user_data)
{
  PfChartView *self = PF_CHART_VIEW (widget);
  int by = g_variant_get_int32 (distance);
  int count;

  if (self->chart == NULL)
    return FALSE;

  count = (int) self->chart->points->len;
  select_point (self,
                CLAMP ((self->selected < 0 && by < 0 ? count : self->selected) + by, 0, count - 1));
  pf_compat_announce (widget, pf_chart_get_point (self->chart, self->selected)->text);
  return TRUE;
}

static void
pf_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfChartView *self = PF_CHART_VIEW (widget);
  PfCanvas canvas = pf_canvas_for_widget (widget);
  cairo_t *cr;

  if (self->chart == NULL)
    return;

  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, canvas.width, canvas.height));
  pf_chart_draw (self->chart, cr, &canvas, self->selected);
  cairo_destroy (cr);
}

static void
pf_chart_view_finalize (GObject *object)
{
  g_clear_pointer (&PF_CHART_VIEW (object)->chart, pf_chart_free);

  G_OBJECT_CLASS (pf_chart_view_parent_class)->finalize (object);
}

static void
pf_chart_view_class_init (PfChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pf_chart_view_finalize;
  widget_class->snapshot = pf_chart_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, step, "i", -G_MAXINT16);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, step, "i", G_MAXINT16);
}

static void
pf_chart_view_init (PfChartView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *tap = gtk_gesture_click_new ();

  self->selected = -1;
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (select_at), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_left), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_left), self);
  g_signal_connect_swapped (tap, "released", G_CALLBACK (on_tapped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (tap));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
pf_chart_view_take_chart (PfChartView *self, PfChart *chart)
{
  g_clear_pointer (&self->chart, pf_chart_free);
  self->chart = chart;
  self->selected = -1;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  chart->caption, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
