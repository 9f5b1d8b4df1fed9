#include "ui/sheet/pf-pin-row.h"

#include <glib/gi18n.h>

#include "model/match/pf-input.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-columns.h"
#include "ui/sheet/pf-fit-label.h"

struct _PfPinRow
{
  GtkWidget parent_instance;

  PfMatchModel *model;
  guint line;
  const char *name; /* that the buttons' accessible names were made with */
  GtkWidget *buttons[PF_MAX_BUTTONS];
  guint n_buttons;
};

G_DEFINE_FINAL_TYPE (PfPinRow, pf_pin_row, GTK_TYPE_WIDGET)

static char *
describe (const PfMark *face, const char *name)
{
  if (face->foul)
    return g_strdup_printf (_ ("Foul for %s"), name);
  if (face->kind == PF_MARK_STRIKE && !face->helped)
    return g_strdup_printf (_ ("Strike for %s"), name);
  if (face->kind == PF_MARK_SPARE)
    return g_strdup_printf (_ ("Spare for %s"), name);
  /* Translators: read out for the button that enters this count for this bowler. */
  return g_strdup_printf (_ ("%u for %s"), face->pins, name);
}

void
pf_pin_row_update (PfPinRow *self)
{
  const PfMatch *match = pf_match_model_get_match (self->model);
  const char *name =
      pf_match_get_bowler (match, pf_match_model_get_line (self->model, self->line))->name;
  PfPinButton states[PF_MAX_BUTTONS];

  pf_input_get_buttons (self->model, self->line, states);
  for (guint i = 0; i < self->n_buttons; i++)
    {
      GtkWidget *button = self->buttons[i];
      PfFitLabel *label = PF_FIT_LABEL (gtk_button_get_child (GTK_BUTTON (button)));
      const PfMark *face = &states[i].face;

      gtk_widget_set_sensitive (button, states[i].enabled);
      pf_style_toggle (button, "clears", face->kind != PF_MARK_COUNT);
      if (pf_fit_label_set_text (label, face->text, NULL) || name != self->name)
        {
          g_autofree char *description = describe (face, name);

          pf_compat_set_accessible_name (button, description);
        }
    }
  self->name = name;
}

static void
on_clicked (PfPinRow *self, GtkWidget *button)
{
  for (guint i = 0; i < self->n_buttons; i++)
    if (self->buttons[i] == button)
      pf_input_press_button (self->model, self->line, i);
}

static void
pf_pin_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PfPinRow *self = PF_PIN_ROW (widget);
  int count = (int) self->n_buttons;
  int gap = CLAMP (width / 140, 2, 12);

  for (int i = 0; i < count; i++)
    {
      int left = (width + gap) * i / count;
      int right = (width + gap) * (i + 1) / count - gap;

      pf_fit_label_set_max_size (
          PF_FIT_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))),
          MIN (0.55 * width / count, 8 + 0.35 * height));
      pf_place (self->buttons[i], left, 0, right - left, height);
    }
}

static void
pf_pin_row_dispose (GObject *object)
{
  PfPinRow *self = PF_PIN_ROW (object);

  for (guint i = 0; i < self->n_buttons; i++)
    g_clear_pointer (&self->buttons[i], gtk_widget_unparent);

  G_OBJECT_CLASS (pf_pin_row_parent_class)->dispose (object);
}

static void
pf_pin_row_class_init (PfPinRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_pin_row_dispose;
  widget_class->size_allocate = pf_pin_row_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "pinrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pf_pin_row_init (PfPinRow *self)
{
}

GtkWidget *
pf_pin_row_new (PfMatchModel *model, guint line)
{
  PfPinRow *self = g_object_new (PF_TYPE_PIN_ROW, NULL);
  PfPinButton states[PF_MAX_BUTTONS];

  self->model = model;
  self->line = line;
  self->n_buttons = pf_input_get_buttons (model, line, states);

  /* Each button has a key, so Tab need not stop at seventy of them. */
  for (guint i = 0; i < self->n_buttons; i++)
    {
      GtkWidget *face =
          pf_fit_label_new (0.7, PANGO_WEIGHT_BOLD, 0.5F, GTK_ACCESSIBLE_ROLE_PRESENTATION);

      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "css-name", "pinbutton", "child", face,
                                       "focusable", FALSE, NULL);
      gtk_widget_set_parent (self->buttons[i], GTK_WIDGET (self));
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_clicked), self);
    }
  return GTK_WIDGET (self);
}
