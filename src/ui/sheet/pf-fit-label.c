#include "ui/sheet/pf-fit-label.h"

#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-paint.h"

#define LEADING 1.22

struct _PfFitLabel
{
  GtkWidget parent_instance;

  char *text;
  char *small_print;
  double share;
  double max_size;
  PangoWeight weight;
  float xalign;
};

G_DEFINE_FINAL_TYPE (PfFitLabel, pf_fit_label, GTK_TYPE_WIDGET)

static void
pf_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfFitLabel *self = PF_FIT_LABEL (widget);
  g_auto (GStrv) lines = g_strsplit (self->small_print, "\n", -1);
  double height = gtk_widget_get_height (widget);
  PfPen pen = { MIN (height * self->share, self->max_size), self->weight, self->xalign,
                pf_compat_get_color (widget) };
  double small = MAX (MIN (pf_style_get_em (widget) * 0.85, pen.size), pen.size * 0.3);
  guint n_lines = MIN (g_strv_length (lines), (height - pen.size) / (small * LEADING));
  double large = MIN (pen.size * LEADING, height - n_lines * small * LEADING);
  double top = (height - large - n_lines * small * LEADING) / 2;
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (widget), large);

  pf_paint_text (widget, snapshot, &pen, &area, self->text);

  pen.size = small;
  pen.weight = PANGO_WEIGHT_NORMAL;
  for (guint i = 0; i < n_lines; i++)
    {
      area.origin.y += area.size.height;
      area.size.height = (float) (small * LEADING);
      pf_paint_text (widget, snapshot, &pen, &area, lines[i]);
    }
}

gboolean
pf_fit_label_set_text (PfFitLabel *self, const char *text, const char *small_print)
{
  small_print = small_print != NULL ? small_print : "";
  if (g_str_equal (self->text, text) && g_str_equal (self->small_print, small_print))
    return FALSE;

  g_free (self->text);
  g_free (self->small_print);
  self->text = g_strdup (text);
  self->small_print = g_strdup (small_print);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

void
pf_fit_label_set_max_size (PfFitLabel *self, double size)
{
  if (self->max_size != size)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->max_size = size;
}

static void
pf_fit_label_finalize (GObject *object)
{
  PfFitLabel *self = PF_FIT_LABEL (object);

  g_free (self->text);
  g_free (self->small_print);

  G_OBJECT_CLASS (pf_fit_label_parent_class)->finalize (object);
}

static void
pf_fit_label_class_init (PfFitLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pf_fit_label_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pf_fit_label_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "fitlabel");
}

static void
pf_fit_label_init (PfFitLabel *self)
{
  self->text = g_strdup ("");
  self->small_print = g_strdup ("");
  self->max_size = G_MAXINT;
}

GtkWidget *
pf_fit_label_new (double share, PangoWeight weight, float xalign, GtkAccessibleRole role)
{
  PfFitLabel *self =
      g_object_new (PF_TYPE_FIT_LABEL, "accessible-role", role, "can-target", FALSE, NULL);

  self->share = share;
  self->weight = weight;
  self->xalign = xalign;
  return GTK_WIDGET (self);
}
